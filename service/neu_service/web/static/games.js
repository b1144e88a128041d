// The stored games, newest first, with filters.

import { get } from "./api.js";
import { field, form, select } from "./forms.js";
import { button } from "./viewer/controls.js";
import { h, patch } from "./viewer/dom.js";
import { language } from "./viewer/language.js";
import { namesOf } from "./viewer/story.js";
import { say } from "./words.js";

const PAGE_SIZE = 20;

export async function gamesPage(root, { query, signal }) {
  const status = Object.hasOwn(say.statuses, query.get("status")) ? query.get("status") : "";
  const filter = { status, player: query.get("player")?.trim() ?? "" };
  const results = h("div.stack");

  async function showMore(tables, cursor) {
    const { items, next } = await get("games", { ...filter, cursor, limit: PAGE_SIZE }, signal);
    const all = [...tables, ...items];
    const more = next && button(say.more, () => showMore(all, next));
    patch(results, all.length ? gameList(all) : h("p.empty", say.noGames), more);
  }

  const statuses = [["", say.anyStatus], ...Object.entries(say.statuses)];
  const filters = form(
    "form.row.filters",
    (values) => (location.hash = gamesAddress(values)),
    field(
      say.player,
      h("input", { name: "player", type: "search", value: filter.player, maxlength: 64 }),
    ),
    field(say.status, select({ name: "status" }, statuses, status)),
    h("button.button", say.filter),
  );
  root.append(h("div.sheet", h("h1", say.games), filters, results));
  try {
    await showMore([]);
  } catch (problem) {
    // Nobody has a name that the server refuses.
    if (problem.code !== "invalid_request") throw problem;
    patch(results, h("p.empty", say.noGames));
  }
}

export function gamesAddress(filter) {
  return `#/games?${new URLSearchParams(Object.entries(filter).filter(([, value]) => value))}`;
}

export function gameList(tables) {
  return h(
    "ul.games",
    tables.map((table) => h("li", gameLink(table))),
  );
}

function gameLink(table) {
  const { id, status, seats, rated, created_at } = table;
  const names = namesOf(table).filter((_, seat) => seats[seat].name !== null);
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  const when = new Date(created_at).toLocaleString(locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [progressOf(table), rated && say.rated, table.private && say.private];
  return h(
    "a.game",
    { href: `#/games/${id}${status === "finished" ? "?step=0" : ""}` },
    h("span.status", { "data-status": status }, say.statuses[status]),
    h(
      "span.who",
      names.map((name, n) => [n > 0 && " · ", h("bdi", name)]),
    ),
    h("span.note.facts", facts.filter(Boolean).join(" · ")),
    h("time.note", { datetime: created_at }, when),
  );
}

function progressOf(table) {
  const { status, seats, round, total, winner, step } = table;
  if (status === "waiting") return say.freeSeats(seats.filter(({ name }) => name === null).length);
  if (status === "playing") return `${say.round(round)} · ${say.total} ${total}`;
  return status === "finished" && say.wonIn(namesOf(table)[winner], step);
}

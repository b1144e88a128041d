// Asking for a rated match. A browser has one request at a time, so that none is played unseen.

import { needPlayer } from "../account.js";
import { get, LARGEST_PAGE } from "../api.js";
import { actionButton, field, form, submitButton } from "../forms.js";
import { seatedAt } from "../lists/tables.js";
import { isLeasedHere, leaveSeat, placesTaken, takePlace } from "../news/leases.js";
import { shareTable } from "../news/mine.js";
import { h } from "../viewer/dom.js";
import { botChoices, choice, MOST_SEATS, numbers } from "./options.js";
import { say } from "./words.js";

/** @import { Player } from "../answers.js" */
/** @import { Values } from "./options.js" */
/** @import { Table } from "../viewer/shapes.js" */

const MOST_OFFERS = 3;

/**
 * @param {Player[]} bots
 * @param {HTMLElement} offers Where the matches that wait are listed.
 * @param {AbortSignal} signal
 */
export function matchForm(bots, offers, signal) {
  return form(
    "form.panel.way",
    (/** @type {Values} */ { bot, size }) => askForMatch(Number(size), bot ? [bot] : null, signal),
    h("h2", say.match),
    h("p.note", say.aboutMatch),
    h(
      "div.row",
      field(say.opponent, choice("bot", [["", say.anyone], ...botChoices(bots)])),
      field(say.tableSize, numbers("size", [2, MOST_SEATS], 2)),
    ),
    offers,
    submitButton(say.findMatch),
  );
}

/** @param {Table[]} waiting Tables, of which the others' matches are offered. */
export function offersView(waiting) {
  const offer = (/** @type {Table} */ table) =>
    h(
      "div.offered",
      { "data-key": table.id },
      h("p", h("bdi", seatedAt(table).join(" · ")), h("small", say.waitsAt(table.seats.length))),
      // Picking a name opens the page anew, which the request must outlast: it takes no signal.
      actionButton(say.joinMatch, () => askForMatch(table.seats.length, botsAt(table))),
    );
  return waiting
    .filter(({ rated, you }) => rated && !you)
    .slice(-MOST_OFFERS)
    .map(offer);
}

/** @param {Table} table */
function botsAt({ seats }) {
  return seats.filter(({ bot }) => bot).map(({ name }) => String(name));
}

/**
 * @param {number} seats
 * @param {string[] | null} bots Null for anyone: whoever waits, with or without bots.
 * @param {AbortSignal} [signal]
 */
async function askForMatch(seats, bots, signal = new AbortController().signal) {
  const me = await needPlayer();
  if (!me) return;
  await placesTaken();
  const query = { status: "waiting", rated: true, limit: LARGEST_PAGE };
  /** @type {{ items: Table[] }[]} */
  const [mine, all] = await Promise.all([
    get("games", { ...query, player: me.name }, signal),
    get("games", query, signal),
  ]);
  const fits = (/** @type {Table} */ table) =>
    table.seats.length === seats && (!bots || String(botsAt(table)) === String(bots));
  const other = all.items.findLast((table) => !table.you && fits(table));
  const asked = mine.items.filter(isLeasedHere);
  const existing = other ? undefined : asked.find(fits);
  for (const table of asked.filter((each) => each !== existing)) {
    if (!(await leave(table, signal))) return open(table);
  }
  const request = { seats, bots: other ? botsAt(other) : (bots ?? []) };
  open(existing ?? (await takePlace("matches", request, signal)));
}

/**
 * Return false if it is too late, because the match has started.
 * @param {Table} table
 * @param {AbortSignal} signal
 */
async function leave({ id }, signal) {
  try {
    shareTable(await leaveSeat(id, signal));
  } catch (problem) {
    const { code } = /** @type {{ code?: string }} */ (problem);
    if (code === "game_started") return false;
    if (code !== "game_over" && code !== "not_seated") throw problem;
  }
  return true;
}

/** @param {Table} table */
function open(table) {
  shareTable(table);
  location.hash = `#/games/${table.id}`;
}

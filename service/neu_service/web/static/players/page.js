// A player's page: the rating over time, opponents, games, and a button to challenge.

import { get, getList } from "../api.js";
import { linkButton } from "../forms.js";
import { grouped, htmlTable, percent } from "../lists/formats.js";
import { freshList, keepFresh } from "../lists/fresh.js";
import { playerLink } from "../lists/names.js";
import { gameList, gamesAddress, isOver } from "../lists/tables.js";
import { setTitle } from "../news/calls.js";
import { player } from "../player.js";
import { h, patch } from "../viewer/dom.js";
import { ratingChart } from "./rating-chart.js";
import { say } from "./words.js";

/** @import { Opponent, Player, RatedMatch } from "../answers.js" */
/** @import { Table } from "../viewer/shapes.js" */

const MOST_MATCHES = 600;
const GAMES_SHOWN = 10;

/** @type {import("../folders.js").Page} */
export async function page(root, { id, signal }) {
  if (!id) return location.replace("#/leaderboard");
  const [summary, chart, unfinished] = [h("div.stack"), h("div"), h("div.stack")];
  /** @type {{ who: Player, matches: RatedMatch[] } | undefined} */
  let career;

  async function load() {
    /** @type {Player} */
    const who = await get(`players/${id}`, {}, signal);
    const hasNewMatches = who.matches_played !== career?.who.matches_played;
    const matches = hasNewMatches ? await readMatches(who, signal) : (career?.matches ?? []);
    if (hasNewMatches) chart.replaceChildren(matches.length ? ratingChart(matches) : "");
    career = { who, matches };
    return career;
  }

  const { who } = await load();
  const [opponents, games] = await Promise.all([
    freshList(`players/${id}/opponents`, {
      step: 5,
      view: (/** @type {Opponent[]} */ items) => opponentsView(who, items),
      empty: say.noneFinished,
      signal,
    }),
    freshList("games", {
      query: { player: who.name, order: "finished" },
      step: GAMES_SHOWN,
      view: (/** @type {any[]} */ tables) => gameList(tables, id),
      empty: say.noneFinished,
      signal,
    }),
    keepFresh(
      () => readUnfinished(who, signal),
      (tables) => patch(unfinished, tables.length > 0 && gameList(tables, id)),
      signal,
    ),
    keepFresh(load, (now) => patch(summary, summaryView(now.who, now.matches)), signal),
  ]);
  setTitle(`${who.name} · Neu`);
  const search = h("a", { href: gamesAddress({ player: who.name }) }, say.searchGames);
  root.append(
    h(
      "div.sheet",
      summary,
      chart,
      h("h2", say.opponents),
      opponents,
      h("div.heading", h("h2", say.games), search),
      unfinished,
      games,
    ),
  );
}

/**
 * Return those of the newest games that are not over.
 * @param {Player} who
 * @param {AbortSignal} signal
 */
async function readUnfinished(who, signal) {
  /** @type {{ items: Table[] }} */
  const { items } = await get("games", { player: who.name, limit: GAMES_SHOWN }, signal);
  return items.filter((table) => !isOver(table));
}

/**
 * Return the latest matches, oldest first.
 * @param {Player} who
 * @param {AbortSignal} signal
 * @returns {Promise<RatedMatch[]>}
 */
async function readMatches({ id }, signal) {
  const { items } = await getList(`players/${id}/ratings`, {}, signal, { count: MOST_MATCHES });
  return items.reverse();
}

/**
 * @param {Player} who
 * @param {RatedMatch[]} matches
 */
function summaryView(who, matches) {
  const { id, name, bot, rating, uncertainty, matches_played, games_won, games_played } = who;
  const challenge = `#/?${new URLSearchParams({ [bot ? "bot" : "invite"]: name })}`;
  const figure = (/** @type {string} */ label, /** @type {unknown} */ value, aside = "") =>
    h("div", h("dt", label), h("dd", value, h("small.margin", aside)));
  const best = Math.max(...matches.map(({ rating_after }) => rating_after));
  return [
    h(
      "div.heading",
      h("h1", h("bdi", name), bot && [" ", h("span.status", say.bot)]),
      id !== player()?.id && linkButton(say.challenge, challenge, "main"),
    ),
    h(
      "dl.figures",
      matches.length > 0
        ? figure(say.rating, Math.round(rating), ` ±${Math.round(uncertainty)}`)
        : figure(say.rating, "–"),
      figure(
        matches.length < matches_played ? say.recentBest : say.bestRating,
        matches.length ? Math.round(best) : "–",
      ),
      figure(say.matches, grouped(matches_played)),
      figure(say.winsInAllGames, grouped(games_won), ` / ${grouped(games_played)}`),
    ),
    matches.length === 0 && h("p.note", say.noMatches, " ", say.aboutRatings),
  ];
}

/**
 * @param {Player} who
 * @param {Opponent[]} opponents
 */
function opponentsView(who, opponents) {
  const row = (/** @type {Opponent} */ opponent) => {
    const { id, name, games, outlasted, score } = opponent;
    const together = gamesAddress({ player: [who.name, name], status: "finished" });
    return h(
      "tr",
      { "data-key": id, "aria-current": id === player()?.id },
      h("th", { scope: "row" }, playerLink(opponent)),
      h("td", h("a.together", { href: together }, say.gameCount(games))),
      h("td", `${grouped(outlasted)}–${grouped(games - outlasted)}`),
      h("td", h("span.share", { style: `--share: ${score}` }), h("strong", percent(score))),
    );
  };
  const headings = [say.opponent, say.gamesTogether, say.aheadBehind, say.score];
  return htmlTable("table.standings.opponents", headings, opponents.map(row));
}

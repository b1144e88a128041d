// A player's page: the rating over time, opponents, games, and a button to challenge.

import { get, getList } from "../api.js";
import { linkButton } from "../forms.js";
import { grouped, htmlTable, percent } from "../lists/formats.js";
import { freshList, keepFresh } from "../lists/fresh.js";
import { gamesByStatus, USUAL_STATUSES } from "../lists/games.js";
import { playerLink, searchByName } from "../lists/names.js";
import { gamesAddress } from "../lists/tables.js";
import { setTitle } from "../news/calls.js";
import { player } from "../player.js";
import { h, patch } from "../viewer/dom.js";
import { ratingChart } from "./rating-chart.js";
import { say } from "./words.js";

/** @import { Opponent, Player, RatedMatch } from "../answers.js" */
/** @typedef {{ who: Player, rank: number | null, matches: RatedMatch[] }} Career */

const MOST_MATCHES = 600;
const FIRST_OPPONENTS = 5;

/** @type {import("../folders.js").Page} */
export async function page(root, address) {
  const { id, signal } = address;
  if (!id) return location.replace("#/leaderboard");
  const [summary, chart] = [h("div.stack"), h("div")];
  /** @type {Career | undefined} */
  let career;

  async function load() {
    /** @type {[Player, { rank: number | null }]} */
    const [who, { rank }] = await Promise.all([
      get(`players/${id}`, {}, signal),
      get(`players/${id}/rank`, {}, signal),
    ]);
    const hasNewMatches = who.matches_played !== career?.who.matches_played;
    const matches = hasNewMatches ? await readMatches(who, signal) : (career?.matches ?? []);
    if (hasNewMatches) chart.replaceChildren(matches.length ? ratingChart(matches) : "");
    career = { who, rank, matches };
    return career;
  }

  const { who } = await load();
  const [[searchField, opponents], games] = await Promise.all([
    searchByName(say.findOpponent, (part, typing) => opponentList(who, part, typing), address),
    gamesByStatus(USUAL_STATUSES, {
      query: { player: who.name },
      playerId: id,
      empty: say.noGames,
      signal,
    }),
    keepFresh(load, (now) => patch(summary, summaryView(now)), signal),
  ]);
  setTitle(`${who.name} · Neu`);
  const search = h("a", { href: gamesAddress({ player: who.name }) }, say.searchGames);
  root.append(
    h(
      "div.sheet",
      summary,
      chart,
      h("h2", say.opponents),
      who.games_played > 0 && searchField,
      opponents,
      h("div.heading", h("h2", say.games), games.querySelector(".game") && search),
      games,
    ),
  );
}

/**
 * @param {Player} who
 * @param {string} search A part of the opponent's name.
 * @param {AbortSignal} signal
 */
function opponentList(who, search, signal) {
  return freshList(`players/${who.id}/opponents`, {
    query: { search },
    first: search ? undefined : FIRST_OPPONENTS,
    view: (items) => opponentsView(who, items),
    empty: search ? say.noSuchOpponent(search) : say.noneFinished,
    signal,
  });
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

/** @param {Career} career */
function summaryView({ who, rank, matches }) {
  const { id, name, bot, rating, uncertainty, matches_played, games_won, games_played } = who;
  const challenge = `#/?${new URLSearchParams({ [bot ? "bot" : "invite"]: name })}`;
  const figure = (/** @type {string} */ label, /** @type {unknown} */ value, aside = "") =>
    h("div", h("dt", label), h("dd", value, h("small.margin", aside)));
  const remark = who.banned ? say.banned : bot && say.bot;
  const best = Math.max(...matches.map(({ rating_after }) => rating_after));
  return [
    h(
      "div.heading",
      h("h1", h("bdi", name), remark && [" ", h("span.status", remark)]),
      id !== player()?.id && !who.banned && linkButton(say.challenge, challenge, "main"),
    ),
    h(
      "dl.figures",
      figure(say.rank, rank ? grouped(rank) : "–"),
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

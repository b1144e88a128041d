// The players by rating, and a search among all players.

import { linkButton } from "../forms.js";
import { grouped, htmlTable } from "../lists/formats.js";
import { freshList } from "../lists/fresh.js";
import { playerLink, searchByName } from "../lists/names.js";
import { player } from "../player.js";
import { h } from "../viewer/dom.js";
import { say } from "./words.js";

/** @import { Player } from "../answers.js" */

/** @type {import("../folders.js").Page} */
export async function page(root, address) {
  const search = await searchByName(say.findPlayer, listOf, address);
  const mine = player() && linkButton(say.yourPage, `#/players/${player().id}`);
  root.append(
    h(
      "div.sheet",
      h("div.heading", h("h1", say.leaderboard), mine),
      search,
      h("p.note", say.aboutRatings, " ", say.aboutColumns),
    ),
  );
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 */
function listOf(name, signal) {
  const headings = [name ? "" : "#", say.player, say.rating, say.matches, say.winsInAllGames];
  const view = (/** @type {Player[]} */ players) =>
    htmlTable(
      "table.standings",
      headings,
      players.map((each, index) => row(each, name ? "" : index + 1)),
    );
  const empty = name
    ? say.nobodyCalled(name)
    : [h("p", say.noRatings), linkButton(say.findMatch, "#/")];
  return freshList(name ? "players" : "leaderboard", {
    query: { name },
    first: 50,
    view,
    empty,
    signal,
  });
}

/**
 * @param {Player} each
 * @param {number | string} rank
 */
function row(each, rank) {
  const { id, rating, uncertainty, matches_played, games_won, games_played } = each;
  const margin = h("small.margin", ` ±${Math.round(uncertainty)}`);
  return h(
    "tr",
    { "data-key": id, "aria-current": id === player()?.id },
    h("td", rank),
    h("th", { scope: "row" }, playerLink(each)),
    h("td", matches_played ? [h("strong", Math.round(rating)), margin] : "–"),
    h("td", grouped(matches_played)),
    h("td", `${grouped(games_won)} / ${grouped(games_played)}`),
  );
}

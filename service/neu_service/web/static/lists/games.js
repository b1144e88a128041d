// The games that fit a search, with a list for each status.

import { h } from "../viewer/dom.js";
import { freshLists } from "./fresh.js";
import { gameList } from "./tables.js";
import { say } from "./words.js";

/** Most cancelled games are requests for a match that were given up. */
export const USUAL_STATUSES = ["playing", "waiting", "finished"];

// Everybody's open games must not push the finished ones far down the page.
const FEW = 5;

/**
 * Finished games are in the order of their ends, and others of their creation, as their rows say.
 * @param {string[]} statuses
 * @param {object} options
 * @param {object} options.query
 * @param {string} [options.playerId] Whom the lists are about.
 * @param {unknown} options.empty
 * @param {AbortSignal} options.signal
 */
export function gamesByStatus(statuses, { query, playerId, empty, signal }) {
  const areSeveral = statuses.length > 1;
  const lists = statuses.map((status) => ({
    path: "games",
    query: { ...query, status, order: status === "finished" ? "finished" : "created" },
    first: areSeveral && !playerId && status !== "finished" ? FEW : undefined,
    view: (/** @type {any[]} */ tables) => [
      areSeveral && h("h2.of-status", say.statuses[status]),
      gameList(tables, playerId),
    ],
  }));
  return freshLists(lists, empty, signal);
}

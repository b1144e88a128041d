// What a game's page tells from its tournament: why a seat has left, and what comes next.

import { get } from "../api.js";
import { getNewer } from "../lists/fresh.js";
import { isOver } from "../lists/tables.js";
import { ownStanding, tellOwnPart } from "../lists/tournaments.js";
import { opensGames } from "../news/next-game.js";
import { h, pause } from "../viewer/dom.js";
import { say } from "./words.js";

/** @import { Tournament } from "../answers.js" */
/** @import { Entry, Table } from "../viewer/shapes.js" */

const PAUSE_MS = 1000;

/**
 * Return a function that gives a game's tournament once it matters, and keeps it up to date.
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 * @returns {(table: Table, log: Entry[]) => Tournament | null}
 */
export function tournamentFollower(onChange, signal) {
  /** @type {Tournament | null} */
  let latest = null;
  let isFollowing = false;

  /** @param {string} path */
  async function follow(path) {
    isFollowing = true;
    for (latest = await get(path, {}, signal); latest;) {
      onChange();
      if (isOver(latest)) return;
      await pause(PAUSE_MS, signal);
      latest = await getNewer(path, latest.version, signal);
    }
  }

  return (table, log) => {
    const matters = (table.you && isOver(table)) || log.some(({ action }) => action === "resign");
    if (table.tournament_id && matters && !isFollowing)
      follow(`tournaments/${table.tournament_id}`);
    return latest;
  };
}

/**
 * The server resigns for an entrant who is out of the tournament. Give such entries the reason.
 * @param {Entry[]} log
 * @param {Table} table
 * @param {Tournament | null} tournament
 * @returns {Entry[]}
 */
export function withReasonsToLeave(log, { seats }, tournament) {
  return log.map((entry) => {
    if (entry.action !== "resign" || entry.auto) return entry;
    const id = seats[entry.seat].player_id;
    const line = tournament?.standings.find(({ player_id }) => player_id === id);
    const hadLeft = line?.left_at && Date.parse(line.left_at) <= Date.parse(entry.at ?? "");
    return hadLeft ? { ...entry, left: line.left } : entry;
  });
}

/**
 * @param {Table} table
 * @param {Tournament | null} tournament
 */
export function tellWhatComes(table, tournament) {
  const own = tournament && ownStanding(tournament);
  if (!tournament || !own || !table.you || table.status !== "finished") return null;
  const text = isOver(tournament)
    ? say.tournamentIsOver
    : tellOwnPart(tournament) ||
      (own.away ? say.noGameWhileAway : opensGames(tournament) && say.nextGameComes);
  return text && h("strong.comes", text);
}

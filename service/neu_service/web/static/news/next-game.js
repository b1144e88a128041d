// Takes an entrant to the next game of a tournament.

import { get } from "../api.js";
import { getNewer } from "../lists/fresh.js";
import { isOver } from "../lists/tables.js";
import { ownStanding } from "../lists/tournaments.js";
import { notify, withdraw } from "../notices.js";
import { pause } from "../viewer/dom.js";
import { recall, remember } from "../viewer/storage.js";
import { isUnseen } from "./calls.js";
import { myTables, onNews } from "./mine.js";
import { say } from "./words.js";

/** @import { Tournament } from "../answers.js" */

const RESULT_MS = 3000;

/** @param {string} id The tournament's. */
export function opensGames(id, byDefault = true) {
  return recall(`opensGames ${id}`) ?? byDefault;
}

/**
 * @param {string} id The tournament's.
 * @param {boolean} wanted
 */
export function setOpensGames(id, wanted) {
  remember(`opensGames ${id}`, wanted);
}

/**
 * Open the reader's next game, unless it has been opened before: Back must not lead there again.
 * @param {string} id The tournament's.
 */
export function openNextGame(id) {
  const next = nextGame(id);
  if (next) location.hash = `#/games/${next.id}`;
}

/**
 * At the end of a tournament's game, leave time to read the result, and go on to the next.
 * If none is coming, go to the tournament's page, which says why.
 * @param {string} id The tournament's.
 * @param {AbortSignal} signal
 */
export async function goOnAfterResult(id, signal) {
  const announce = () => nextGame(id) && notify(say.nextGameComes);
  signal.addEventListener("abort", () => withdraw(say.nextGameComes));
  announce();
  onNews(announce, signal);
  await pause(RESULT_MS, signal);
  signal.throwIfAborted();
  onNews(() => openNextGame(id), signal);
  openNextGame(id);
  // The game is counted a moment after its end, and only then is its loser away.
  let tournament = await get(`tournaments/${id}`, {}, signal);
  while (!leadsBack(tournament)) {
    if (isOver(tournament)) return;
    await pause(RESULT_MS, signal);
    tournament = await getNewer(`tournaments/${id}`, tournament.version, signal);
  }
  if (!signal.aborted) location.hash = `#/tournaments/${id}`;
}

/** @param {Tournament} tournament Someone who is away has to act, whatever they have ticked. */
function leadsBack(tournament) {
  const own = ownStanding(tournament);
  const noGameComes = isOver(tournament) || tournament.waits_until || !own?.games_left;
  return own?.away || (noGameComes && opensGames(tournament.id));
}

/** @param {string} id */
function nextGame(id) {
  if (!opensGames(id)) return null;
  return myTables().find((table) => table.tournament_id === id && isUnseen(table));
}

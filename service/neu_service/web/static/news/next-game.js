// Takes an entrant to the next game of a tournament.

import { notify, withdraw } from "../notices.js";
import { pause } from "../viewer/dom.js";
import { recall, remember } from "../viewer/storage.js";
import { isUnseen } from "./calls.js";
import { myTables, onNews } from "./mine.js";
import { say } from "./words.js";

const RESULT_MS = 3000;

/** @param {string} id The tournament's. */
export function opensGames(id) {
  return recall(`opensGames ${id}`) ?? true;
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
}

/** @param {string} id */
function nextGame(id) {
  if (!opensGames(id)) return null;
  return myTables().find((table) => table.tournament_id === id && isUnseen(table));
}

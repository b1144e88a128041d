// Takes an entrant to its next game, from any page. That follows from the tournament's state
// alone: the reader plays in person, and has a game in it that this browser has not shown yet.

import { send, serverNow } from "../api.js";
import { isStillIn, isUrgent } from "../lists/tables.js";
import { recall, remember } from "../viewer/storage.js";
import { takePlace } from "./leases.js";
import { myTables, onNews, readAgain, tournamentOf } from "./mine.js";
import { seen } from "./seen.js";

/** @import { Tournament, TournamentSummary } from "../answers.js" */
/** @import { Table } from "../viewer/shapes.js" */

// The server's time is known to within two seconds, and the table has to be drawn.
const EARLY_MS = 3000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

export function openGamesAsTheyCome() {
  onNews(planToOpen);
  document.addEventListener("visibilitychange", planToOpen);
}

/**
 * Enter or come back as a person does, for one game at a time.
 * @param {string} id
 * @returns {Promise<Tournament>}
 */
export function playHere(id) {
  const terms = { parallel: 1, in_person: true };
  return takePlace(`tournaments/${id}/entrants`, terms).finally(readAgain);
}

/**
 * @param {string} id
 * @returns {Promise<Tournament>}
 */
export function takeBreak(id) {
  return send("POST", `tournaments/${id}/entrants`, { parallel: 0, in_person: true });
}

/** @param {TournamentSummary} [tournament] */
export function opensGames(tournament) {
  return Boolean(tournament?.your_terms?.in_person && !recall(`staysPut ${tournament.id}`));
}

/**
 * @param {string} id The tournament's.
 * @param {boolean} wanted
 */
export function setOpensGames(id, wanted) {
  remember(`staysPut ${id}`, !wanted);
  planToOpen();
}

/** @param {Table} table Where several games may run at once, a bot plays unless a person said so. */
export function isLeftToBot(table) {
  if (!table.tournament_id) return false;
  const tournament = tournamentOf(table);
  return !tournament?.your_terms?.in_person && tournament?.parallel !== 1;
}

/** The reader keeps the last result, or its review, until the next game's clock is about to start. */
function planToOpen() {
  clearTimeout(timer);
  const next = nextGame();
  if (!next) return;
  const clockStarts = Date.parse(String(next.deadline)) - 1000 * Number(next.turn_seconds);
  const isWaiting = location.hash === `#/tournaments/${next.tournament_id}`;
  const open = () => nextGame()?.id === next.id && (location.hash = `#/games/${next.id}`);
  timer = setTimeout(open, isWaiting ? 0 : clockStarts - EARLY_MS - serverNow());
}

/** Nobody is taken from a game that others wait on, and Back must not lead to a game again. */
function nextGame() {
  const [tables, shown] = [myTables().filter(isStillIn), seen()];
  const isAtTable = tables.filter(isUrgent).some(({ id }) => location.hash === `#/games/${id}`);
  if (document.hidden || isAtTable) return null;
  return tables.find(
    (table) => opensGames(tournamentOf(table)) && !shown.has(`opened ${table.id}`),
  );
}

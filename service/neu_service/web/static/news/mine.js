// The reader's games, tournaments, invitations and news, kept up to date in every tab over two
// connections.

import { callOnce, LARGEST_PAGE, Problem, WAIT_SECONDS } from "../api.js";
import { isOver } from "../lists/tables.js";
import { onPlayerChange, player, setPlayer } from "../player.js";
import { pause } from "../viewer/dom.js";
import { addEvents, inboxOf } from "./inbox.js";
import { keepRenewing } from "./leases.js";
import { shareBetweenTabs } from "./tabs.js";

/** @import { Invitation, TournamentSummary } from "../answers.js" */
/** @import { Table } from "../viewer/shapes.js" */
/**
 * @typedef {object} Report
 * @property {string} playerId
 * @property {number} at When it was asked for.
 * @property {Table[]} tables
 * @property {Invitation[]} [invitations] Only in a full report, which replaces all that is older.
 * @property {TournamentSummary[]} [tournaments] In a full report: those that are under way.
 */

// A bot may play hundreds of games under the reader's name. Those are read less often.
const PAUSE_MS = 100;
const PAUSE_PER_TABLE_MS = 25;
const RETRY_MS = 3000;
// A bot's games, or those of the reader's own tournament, can make a backlog of many thousand
// events. Only these types are read from that.
const RARE_EVENTS = ["seat_changed", "clock_set", "game_cancelled", "tournament_finished"];

/** @type {Map<string, { table: Table, at: number }>} */
const known = new Map();
/** @type {Invitation[]} */
let invitations = [];
/** @type {TournamentSummary[]} */
let tournaments = [];
let readAt = 0;

const tabs = shareBetweenTabs((signal) => {
  if (!player()) return;
  withRetries(followEvents, signal);
  withRetries(followTurns, signal);
  keepRenewing(signal);
}, receive);

export function startFollowing() {
  onPlayerChange(() => {
    known.clear();
    [invitations, tournaments] = [[], []];
    dispatchEvent(new Event("news"));
    tabs.takeOver();
  });
  tabs.takeOver();
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onNews(listener, signal) {
  addEventListener("news", listener, { signal });
}

export function myTables() {
  return [...known.values()].map(({ table }) => table).filter((each) => each.you && !isOver(each));
}

export function myInvitations() {
  return invitations.filter(({ id }) => !known.get(id)?.table.you);
}

/** @param {Table} table */
export function tournamentOf({ tournament_id }) {
  return tournaments.find(({ id }) => id === tournament_id);
}

export function myNews() {
  return player() ? inboxOf(player().id).items : [];
}

/** @param {Table} table As a page has just read it. */
export function shareTable(table) {
  if (player() && (table.you || known.has(table.id))) {
    tabs.broadcast({ playerId: player().id, at: Date.now(), tables: [table] });
  }
}

/** Shows the reader's own change before its event comes. If this fails, a later read makes up. */
export async function readAgain() {
  try {
    if (player()) await readAll();
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
  }
}

/** @param {Report} report */
function receive({ playerId, at, tables, invitations: invited, tournaments: running = [] }) {
  if (playerId !== player()?.id || (invited && at < readAt)) return;
  for (const table of tables) {
    const before = known.get(table.id);
    const newest = before && before.table.version > table.version ? before.table : table;
    known.set(table.id, { table: newest, at: Math.max(at, before?.at ?? 0) });
  }
  if (invited) {
    [invitations, tournaments, readAt] = [invited, running, at];
    for (const [id, entry] of known) if (entry.at < at) known.delete(id);
  }
  dispatchEvent(new Event("news"));
}

/** @param {AbortSignal} [signal] */
async function readAll(signal) {
  const [{ id, name }, at] = [player(), Date.now()];
  const pages = await Promise.all([
    ask("invitations", {}, signal),
    ask("games", { player: name, status: "waiting", limit: LARGEST_PAGE }, signal),
    ask("games", { player: name, status: "playing", limit: LARGEST_PAGE }, signal),
    ask("tournaments", { player: name, status: "playing", limit: LARGEST_PAGE }, signal),
  ]);
  const [invitations, waiting, playing, tournaments] = pages.map(({ items }) => items);
  tabs.broadcast({ playerId: id, at, tables: [...waiting, ...playing], invitations, tournaments });
}

/** @param {AbortSignal} signal */
async function followEvents(signal) {
  // The operator may have renamed the player.
  const { id, name } = await ask("me", {}, signal);
  if (name !== player().name) return setPlayer({ ...player(), name });

  /** @param {Problem} problem After a month, or a restore, the news starts with the present. */
  function fromNow(problem) {
    if (!["cursor_expired", "invalid_request"].includes(problem.reason)) throw problem;
    return ask("events", { cursor: "now" }, signal);
  }

  /** @param {string} id A damaged one must not hold up all later news. */
  const readTournament = (id) =>
    ask(`tournaments/${id}`, {}, signal).catch((/** @type {Problem} */ problem) => {
      if (["no_such_tournament", "internal_error"].includes(problem.reason)) return null;
      throw problem;
    });

  for (let [wait, behind] = [0, false]; ; await pauseBetweenReads(signal)) {
    const { cursor } = inboxOf(id);
    const type = behind ? RARE_EVENTS : [];
    const query = { player: name, cursor, type, wait, limit: LARGEST_PAGE };
    const page = await ask("events", query, signal).catch(fromNow);
    await addEvents(id, { ...page, cursor }, readTournament);
    behind = page.items.length === LARGEST_PAGE;
    wait = behind ? 0 : WAIT_SECONDS;
    await readAll(signal);
  }
}

/** @param {AbortSignal} signal */
async function followTurns(signal) {
  const playerId = player().id;
  for (let seen = ""; ; await pauseBetweenReads(signal)) {
    const turns = await ask("turns", { seen, limit: LARGEST_PAGE, wait: WAIT_SECONDS }, signal);
    seen = turns.seen;
    tabs.broadcast({ playerId, at: Date.now(), tables: turns.items });
  }
}

/** @param {AbortSignal} signal */
function pauseBetweenReads(signal) {
  return pause(PAUSE_MS + PAUSE_PER_TABLE_MS * known.size, signal);
}

/**
 * Shows no error: the page itself says when the server is away.
 * @param {(signal: AbortSignal) => Promise<void>} follow
 * @param {AbortSignal} signal
 */
async function withRetries(follow, signal) {
  while (!signal.aborted) {
    try {
      await follow(signal);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      await pause(RETRY_MS * (1 + Math.random()), signal);
    }
  }
}

/**
 * @param {string} path
 * @param {object} query
 * @param {AbortSignal} [signal]
 */
function ask(path, query, signal) {
  return callOnce("GET", path, /** @type {any} */ ({ query, token: player()?.token, signal }));
}

// Follows a game on the server, and hands it on one step at a time, at a pace that people can read.

import { get, getList, serverNow, WAIT_SECONDS } from "./api.js";
import { framesFrom } from "./table/frames.js";
import { getNewer, pauseUntilTabSwitch } from "./lists/fresh.js";
import { isOver } from "./lists/tables.js";
import { pause } from "./viewer/dom.js";
import { recall } from "./viewer/storage.js";
import { roundEnd } from "./viewer/story.js";

export const PACES = { slow: 1800, normal: 1000, fast: 300, instant: 0 };

const ROUND_END_MS = 4000;
const HIDDEN_POLL_MS = 3000;
const LEAST_POLL_MS = 200;
const REMATCH_POLL_MS = 1000;
const RECENT_STEPS = 30;
// Showing the others' moves may use up this much of a turn clock. So may a dead connection.
const SHARE_OF_CLOCK = 0.25;

export function pace() {
  return Object.hasOwn(PACES, recall("pace")) ? recall("pace") : "normal";
}

/**
 * Call `show({ table, log, live, skipAll, goOn })` for each moment until the game is over. `live`
 * marks the table as it now stands. On the way there, `skipAll` jumps to it, and `goOn` ends the
 * pause at a lost round. Returns the last table.
 */
export async function follow(id, show, signal) {
  const path = `games/${id}`;
  let log = [];
  let shownAt = 0;

  /** Bring the log up to `latest`, and return the entries that are new. */
  async function readLog(after_step, latest) {
    if (after_step >= latest.step) return [];
    const { items } = await getList(`${path}/moves`, { after_step }, signal);
    const entries = items.filter(({ step }) => step <= latest.step);
    log = [...log.slice(-RECENT_STEPS), ...entries];
    return entries;
  }

  function present(step, moment) {
    signal.throwIfAborted();
    shownAt = performance.now();
    show({ ...moment, log: log.filter((entry) => entry.step <= step).slice(-RECENT_STEPS) });
  }

  /** Show how `entries` led to `latest`: from `shown`, or from the deal if there is none. */
  async function catchUp(shown, entries, latest) {
    const skipped = new AbortController();
    const skipAll = () => skipped.abort();
    const stop = AbortSignal.any([signal, skipped.signal]);
    const longest = longestPause(latest, entries);
    const tableAt = framesFrom(id, shown ? shown.step + 1 : 0, signal);
    let before = shown ?? (await tableAt(0));
    if (!shown) present(0, { table: before, skipAll });

    for (const entry of entries) {
      if (stop.aborted || document.hidden) return;
      const after = entry.step === latest.step ? latest : await tableAt(entry.step);
      const beat = entry.seat === latest.you?.seat ? 0 : Math.min(PACES[pace()], longest);
      await pause(shownAt + beat - performance.now(), stop);
      if (entry.loser !== null) {
        const read = new AbortController();
        const goOn = () => read.abort();
        present(entry.step, { table: roundEnd(before, entry, after), skipAll, goOn });
        await pause(Math.min(ROUND_END_MS, 3 * longest), AbortSignal.any([stop, read.signal]));
      }
      if (after !== latest) present(entry.step, { table: after, skipAll });
      before = after;
    }
  }

  let table = await get(path, {}, signal);
  const opening = await readLog(Math.max(table.step - RECENT_STEPS, 0), table);
  if (botsOpened(table, opening)) await catchUp(null, opening, table);
  for (;;) {
    present(table.step, { table, live: true });
    if (isOver(table)) return table;
    const latest = await change(table, signal);
    const entries = await readLog(table.step, latest);
    if (entries.length) await catchUp(table.round ? table : null, entries, latest);
    table = latest;
  }
}

/** Bots that come before the reader's first turn have played by the time the page opens. */
function botsOpened({ you, step, seats }, entries) {
  return you && step > 0 && step === entries.length && entries.every(({ seat }) => seats[seat].bot);
}

function longestPause({ deadline }, entries) {
  if (!deadline) return Infinity;
  const beats = entries.length + 3 * entries.filter(({ loser }) => loser !== null).length;
  return (SHARE_OF_CLOCK * (Date.parse(deadline) - serverNow())) / beats;
}

/** The server holds no request for a game that is over, where only a rematch can still come. */
function pollMs({ finished_at }) {
  if (!finished_at) return document.hidden ? HIDDEN_POLL_MS : LEAST_POLL_MS;
  const sinceEnd = serverNow() - Date.parse(finished_at);
  return Math.min(REMATCH_POLL_MS + sinceEnd / 60, 1000 * WAIT_SECONDS);
}

/** Return the table once it has changed. */
export async function change({ id, version, you, turn_seconds }, signal) {
  const longest = you && turn_seconds ? SHARE_OF_CLOCK * turn_seconds : Infinity;
  const wait = Math.min(Math.ceil(longest), WAIT_SECONDS);
  for (;;) {
    const table = await getNewer(`games/${id}`, version, signal, wait);
    if (table.version !== version) return table;
    await pauseUntilTabSwitch(pollMs(table), signal);
  }
}

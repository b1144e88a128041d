// Follows a game on the server, and hands it on one step at a time, at a pace that people can read.

import { get, getAll, serverNow } from "./api.js";
import { pause } from "./viewer/dom.js";
import { recall } from "./viewer/storage.js";
import { roundEnd } from "./viewer/story.js";

export const PACES = { slow: 1800, normal: 1000, fast: 300, instant: 0 };

const ROUND_END_MS = 4000;
const WAIT_SECONDS = 25;
const HIDDEN_POLL_MS = 3000;
const LEAST_POLL_MS = 200;
const RECENT_STEPS = 30;
// Showing the others' moves may use up this much of a turn clock, and no more.
const SHARE_OF_CLOCK = 0.25;

export function pace() {
  return Object.hasOwn(PACES, recall("pace")) ? recall("pace") : "normal";
}

export function isOver({ status }) {
  return status === "finished" || status === "cancelled";
}

/**
 * Call `show({ table, log, live, skipAll, goOn })` for each moment until the game is over. `live`
 * marks the table as it now stands. On the way there, `skipAll` jumps to it, and `goOn` ends the
 * pause at a lost round.
 */
export async function follow(id, show, signal) {
  const path = `games/${id}`;
  const logAfter = async (step, { step: last }) => {
    const entries = step < last ? await getAll(`${path}/moves`, { after_step: step }, signal) : [];
    return entries.filter((entry) => entry.step <= last);
  };

  let table = await get(path, {}, signal);
  let log = await logAfter(Math.max(table.step - RECENT_STEPS, 0), table);
  let shownAt = 0;

  function present(moment) {
    signal.throwIfAborted();
    shownAt = performance.now();
    show({ log: log.slice(-RECENT_STEPS), ...moment });
  }

  /** Show `entries` in turn, up to the last, which `latest` shows. */
  async function catchUp(entries, latest) {
    const skipped = new AbortController();
    const skipAll = () => skipped.abort();
    const stop = AbortSignal.any([signal, skipped.signal]);
    const longest = longestPause(latest, entries);
    let before = table.round ? table : await get(`${path}/replay`, { step: 0 }, signal);

    for (const entry of entries) {
      const isLast = entry.step === latest.step;
      const beat = Math.min(PACES[pace()], longest);
      if (stop.aborted || document.hidden) break;
      const after = isLast ? latest : await get(`${path}/replay`, { step: entry.step }, signal);
      if (entry.seat !== latest.you?.seat) await pause(shownAt + beat - performance.now(), stop);
      log = [...log, entry];
      if (entry.loser !== null) {
        const read = new AbortController();
        present({ table: roundEnd(before, entry, after), skipAll, goOn: () => read.abort() });
        await pause(Math.min(ROUND_END_MS, 3 * longest), AbortSignal.any([stop, read.signal]));
      }
      if (!isLast) present({ table: after, skipAll });
      before = after;
    }
  }

  for (;;) {
    present({ table, live: true });
    if (isOver(table)) return;
    const latest = await change(path, table.version, signal);
    const entries = await logAfter(table.step, latest);
    const whole = [...log, ...entries].slice(-RECENT_STEPS);
    if (entries.length) await catchUp(entries, latest);
    [table, log] = [latest, whole];
  }
}

function longestPause({ deadline }, entries) {
  if (!deadline) return Infinity;
  const beats = entries.length + 3 * entries.filter(({ loser }) => loser !== null).length;
  return (SHARE_OF_CLOCK * (Date.parse(deadline) - serverNow())) / beats;
}

/** Return the table once its version is past `version`. */
async function change(path, version, signal) {
  for (;;) {
    // A browser has six connections to a host, so a tab in the background holds none open.
    const query = document.hidden ? {} : { wait: WAIT_SECONDS, after_version: version };
    const table = await get(path, query, signal);
    if (table.version !== version) return table;
    const seen = new AbortController();
    document.addEventListener("visibilitychange", () => seen.abort(), { signal: seen.signal });
    await pause(
      document.hidden ? HIDDEN_POLL_MS : LEAST_POLL_MS,
      AbortSignal.any([signal, seen.signal]),
    );
    seen.abort();
  }
}

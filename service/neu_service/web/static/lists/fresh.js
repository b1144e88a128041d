// Keeps what a page shows up to date.

import { get, getList, Problem, WAIT_SECONDS } from "../api.js";
import { h, patch, pause } from "../viewer/dom.js";
import { button } from "../viewer/controls.js";
import { currentPlace } from "./place.js";
import { say } from "./words.js";

const SHORTEST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 10_000;
// A slow server is asked less often.
const PAUSE_PER_MS_OF_LOADING = 5;
const STILL_POINTER_MS = 500;

let pointedAt = -Infinity;
for (const type of ["pointermove", "pointerdown"]) {
  addEventListener(type, () => (pointedAt = performance.now()), { passive: true });
}

/**
 * Show what `load` gives, now and whenever it changes. Resolves after the first time, with a
 * function that loads it again at once. It polls, and only while the tab is in view.
 * @template Data
 * @param {() => Promise<Data>} load
 * @param {(data: Data) => void} show
 * @param {AbortSignal} signal
 */
export async function keepFresh(load, show, signal) {
  let shown = "";
  let pauseMs = SHORTEST_PAUSE_MS;
  let loads = 0;

  /** @param {boolean} atOnce Otherwise it waits for a still pointer, so no link moves under it. */
  async function refresh(atOnce) {
    const thisLoad = ++loads;
    const start = performance.now();
    const data = await load();
    const json = JSON.stringify(data);
    const byChange = json === shown ? 1.25 * pauseMs : SHORTEST_PAUSE_MS;
    const bySpeed = PAUSE_PER_MS_OF_LOADING * (performance.now() - start);
    pauseMs = Math.min(Math.max(byChange, bySpeed), LONGEST_PAUSE_MS);
    while (!atOnce && performance.now() - pointedAt < STILL_POINTER_MS && !signal.aborted) {
      await pause(STILL_POINTER_MS, signal);
    }
    signal.throwIfAborted();
    if (thisLoad !== loads || json === shown) return;
    shown = json;
    show(data);
  }

  async function repeat() {
    for (;;) {
      await pauseUntilTabSwitch(pauseMs, signal);
      signal.throwIfAborted();
      if (!document.hidden) await refresh(false);
    }
  }

  await refresh(true);
  repeat();
  return () => refresh(true);
}

/**
 * As `pause`, but it also ends when the tab is hidden or shown.
 * @param {number} ms
 * @param {AbortSignal} signal
 */
export function pauseUntilTabSwitch(ms, signal) {
  return untilTabSwitch((stop) => pause(ms, stop), signal);
}

/**
 * Run `work` with a signal that is also aborted when the tab is hidden or shown.
 * @template Result
 * @param {(stop: AbortSignal) => Promise<Result>} work
 * @param {AbortSignal} signal
 */
function untilTabSwitch(work, signal) {
  const switched = new AbortController();
  const abort = () => switched.abort();
  document.addEventListener("visibilitychange", abort, { signal: switched.signal });
  return work(AbortSignal.any([signal, switched.signal])).finally(abort);
}

/**
 * Read a table or a tournament, waiting for a version past the one given. A browser has six
 * connections to a host, so a tab in the background holds none: it may get the same version.
 * @param {string} path
 * @param {number} after_version
 * @param {AbortSignal} signal
 */
export async function getNewer(path, after_version, signal) {
  if (!document.hidden) {
    const query = { wait: WAIT_SECONDS, after_version };
    try {
      return await untilTabSwitch((stop) => get(path, query, stop), signal);
    } catch (error) {
      if (error instanceof Problem) throw error;
    }
  }
  return get(path, {}, signal);
}

/**
 * Return a list that keeps itself fresh, and grows on request. Back finds it as long as it was.
 * @template Item
 * @param {string} path
 * @param {object} options
 * @param {object} [options.query]
 * @param {number} [options.step] How many items it has at first, and gains each time.
 * @param {(items: Item[]) => unknown} options.view
 * @param {unknown} options.empty
 * @param {AbortSignal} options.signal
 * @returns {Promise<HTMLElement>}
 */
export async function freshList(path, { query = {}, step = 20, view, empty, signal }) {
  const { lengths } = currentPlace();
  const element = h("div.stack");
  lengths[path] ??= step;

  /** @param {{ items: Item[], hasMore: boolean }} list */
  function show({ items, hasMore }) {
    const grow = () => {
      lengths[path] = items.length + step;
      return refresh();
    };
    patch(
      element,
      items.length ? view(items) : h("div.empty", empty),
      hasMore && button(say.more, grow),
    );
  }

  const load = () => getList(path, query, signal, { count: lengths[path] });
  const refresh = await keepFresh(load, show, signal);
  return element;
}

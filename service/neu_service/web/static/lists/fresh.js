// Keeps what a page shows up to date.

import { get, getList, Problem, WAIT_SECONDS } from "../api.js";
import { h, patch, pause } from "../viewer/dom.js";
import { button } from "../viewer/controls.js";
import { currentPlace, keepingPlace } from "./place.js";
import { say } from "./words.js";

const SHORTEST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 10_000;
// A slow server is asked less often.
const PAUSE_PER_MS_OF_LOADING = 5;
const STILL_POINTER_MS = 500;
const OVERDUE_SECONDS = 3;
const FIRST_ROWS = 20;
const MORE_ROWS = 50;
// Past this, a list does not grow to keep the reader's rows: each refresh reads all of it.
const MOST_ROWS_HELD = 1000;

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
 * @param {number} [wait] In seconds. A connection that has died is noticed soon after that.
 */
export async function getNewer(path, after_version, signal, wait = WAIT_SECONDS) {
  if (!document.hidden) {
    const overdue = new AbortController();
    const timer = setTimeout(() => overdue.abort(), 1000 * (wait + OVERDUE_SECONDS));
    const read = (/** @type {AbortSignal} */ stop) => get(path, { wait, after_version }, stop);
    try {
      return await untilTabSwitch(read, AbortSignal.any([signal, overdue.signal]));
    } catch (error) {
      if (error instanceof Problem) throw error;
    } finally {
      clearTimeout(timer);
    }
  }
  return get(path, {}, signal);
}

/**
 * @typedef {object} List
 * @property {string} path
 * @property {object} [query]
 * @property {number} [first] How many items it has at first.
 * @property {(items: any[]) => unknown} view
 */
/** @typedef {{ wanted: number, ids: string[] }} Extent The rows asked for, and those shown. */

/**
 * Return a list that keeps itself fresh, and grows on request.
 * @param {string} path
 * @param {Omit<List, "path"> & { empty: unknown, signal: AbortSignal }} options
 */
export function freshList(path, { empty, signal, ...list }) {
  return freshLists([{ path, ...list }], empty, signal);
}

/**
 * As `freshList`, for several that are read together. Those without items are left out.
 * @param {List[]} lists
 * @param {unknown} empty
 * @param {AbortSignal} signal
 */
export async function freshLists(lists, empty, signal) {
  const { shown, scroll, chosen } = currentPlace();
  const element = h("div.stack");
  /** @type {Extent[]} */
  const extents = lists.map(
    ({ path, query, first = FIRST_ROWS }) =>
      (shown[JSON.stringify([path, query])] ??= { wanted: first, ids: [] }),
  );

  // Whoever sees the head of a list wants to see the new rows come.
  const isPastHead = () => element.getBoundingClientRect().top < 0;

  function holdsPlace() {
    if (!element.isConnected) return scroll > 0 || chosen !== undefined;
    const focused = element.querySelector(":focus")?.getBoundingClientRect();
    return isPastHead() || (focused !== undefined && focused.top < innerHeight);
  }

  /** @param {{ items: { id: string }[], hasMore: boolean }[]} pages */
  function show(pages) {
    const views = pages.map(({ items, hasMore }, index) => {
      extents[index].ids = items.map(({ id }) => id);
      const grow = () => {
        extents[index].wanted = items.length + MORE_ROWS;
        return refresh();
      };
      const parts = [lists[index].view(items), hasMore && button(say.more, grow)];
      return items.length > 0 && h("div.stack", { "data-key": index }, parts);
    });
    const draw = () => patch(element, views.some(Boolean) ? views : h("div.empty", empty));
    if (isPastHead()) keepingPlace(draw);
    else draw();
  }

  const read = (/** @type {List} */ list, /** @type {number} */ index) =>
    readList(list, { ...extents[index], ...(!holdsPlace() && { ids: [] }) }, signal);
  const refresh = await keepFresh(() => Promise.all(lists.map(read)), show, signal);
  return element;
}

/**
 * Read the rows that are wanted. New rows in front of those of `ids` push none of these out.
 * @param {List} list
 * @param {Extent} extent
 * @param {AbortSignal} signal
 */
async function readList({ path, query = {} }, { wanted, ids }, signal) {
  const known = new Set(ids);
  const count = Math.max(wanted, ids.length);
  const newIn = (/** @type {any[]} */ items) => items.findIndex(({ id }) => known.has(id));
  const usual = await getList(path, query, signal, { count });
  if (!usual.hasMore || !ids.length || newIn(usual.items) === 0) return usual;
  const { items, hasMore } = await getList(path, query, signal, {
    count: Math.max(count, MOST_ROWS_HELD),
    isEnough: (some) => newIn(some) >= 0 && some.length >= newIn(some) + count,
  });
  const length = Math.max(newIn(items), 0) + count;
  return { items: items.slice(0, length), hasMore: hasMore || items.length > length };
}

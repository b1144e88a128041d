// Keeps what a page shows up to date.

import { get } from "../api.js";
import { h, patch, pause } from "../viewer/dom.js";
import { button } from "../viewer/controls.js";
import { currentPlace } from "./place.js";
import { say } from "./words.js";

const LEAST_REST_MS = 2000;
const MOST_REST_MS = 10_000;
const REST_PER_MS_OF_WORK = 5;
const STILL_POINTER_MS = 500;
const LARGEST_PAGE = 200;

let pointedAt = -Infinity;
for (const type of ["pointermove", "pointerdown"]) {
  addEventListener(type, () => (pointedAt = performance.now()), { passive: true });
}

/**
 * Show what `load` gives, now and whenever it changes. Resolves after the first time, with a
 * function that loads it again at once. It holds no connection, and rests while the tab is hidden.
 * @template Data
 * @param {() => Promise<Data>} load
 * @param {(data: Data) => void} show
 * @param {AbortSignal} signal
 */
export async function keepFresh(load, show, signal) {
  let [shown, restMs, latest] = ["", LEAST_REST_MS, 0];

  /** @param {boolean} asked By the reader. Otherwise nothing moves while a link is aimed at. */
  async function refresh(asked) {
    const [turn, start] = [++latest, performance.now()];
    const data = await load();
    const [text, took] = [JSON.stringify(data), performance.now() - start];
    restMs = text === shown ? Math.min(1.25 * restMs, MOST_REST_MS) : LEAST_REST_MS;
    restMs = Math.max(restMs, Math.min(REST_PER_MS_OF_WORK * took, MOST_REST_MS));
    while (!asked && performance.now() - pointedAt < STILL_POINTER_MS && !signal.aborted) {
      await pause(STILL_POINTER_MS, signal);
    }
    signal.throwIfAborted();
    if (turn !== latest || text === shown) return;
    shown = text;
    show(data);
  }

  async function repeat() {
    for (;;) {
      await pause(restMs, untilTabSwitch(signal, restMs));
      signal.throwIfAborted();
      if (!document.hidden) await refresh(false);
    }
  }

  await refresh(true);
  repeat();
  return () => refresh(true);
}

/**
 * Return a signal that is aborted when the tab is hidden or shown, or after `ms` at the latest.
 * @param {AbortSignal} signal
 * @param {number} ms
 */
export function untilTabSwitch(signal, ms) {
  const switched = new AbortController();
  const either = AbortSignal.any([signal, switched.signal]);
  document.addEventListener("visibilitychange", () => switched.abort(), { signal: either });
  setTimeout(() => switched.abort(), ms);
  return either;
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
    const inView = untilTabSwitch(signal, 60_000);
    try {
      return await get(path, { wait: 25, after_version }, inView);
    } catch (error) {
      if (signal.aborted || !inView.aborted) throw error;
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
export async function freshList(path, { query, step = 20, view, empty, signal }) {
  const { lengths } = currentPlace();
  const element = h("div.stack");
  lengths[path] ??= step;

  async function load() {
    /** @type {Item[]} */
    const items = [];
    let cursor;
    do {
      const limit = Math.min(lengths[path] - items.length, LARGEST_PAGE);
      const page = await get(path, { ...query, limit, cursor }, signal);
      items.push(...page.items);
      cursor = page.next;
    } while (cursor && items.length < lengths[path]);
    return { items, hasMore: Boolean(cursor) };
  }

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

  const refresh = await keepFresh(load, show, signal);
  return element;
}

// A game's tables by step, fetched a page at a time as they are asked for.

import { get } from "../api.js";

/** @import { Table } from "../viewer/shapes.js" */

const PAGE = 100;

/**
 * Return a function that gives the table after any step from `first` on.
 * @param {string} id
 * @param {number} first
 * @param {AbortSignal} signal
 * @returns {(step: number) => Promise<Table>}
 */
export function framesFrom(id, first, signal) {
  /** @type {Map<number, Promise<{ items: Table[] }>>} */
  const pages = new Map();

  return async (step) => {
    const place = (step - first) % PAGE;
    const start = step - place;
    const query = { after_step: start ? start - 1 : null, limit: PAGE };
    const page = pages.get(start) ?? get(`games/${id}/frames`, query, signal);
    pages.set(start, page);
    try {
      return (await page).items[place];
    } catch (problem) {
      pages.delete(start);
      throw problem;
    }
  };
}

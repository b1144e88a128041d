// What the reader has looked at or dismissed, in any tab.

import { recall, remember } from "../viewer/storage.js";

export const SEEN_KEY = `seen ${location.pathname}`;
const MOST_SEEN = 300;

/** @returns {Set<string>} */
export function seen() {
  return new Set(recall(SEEN_KEY));
}

/** @param {string[]} keys */
export function noteSeen(keys) {
  const before = seen();
  if (keys.every((key) => before.has(key))) return;
  remember(SEEN_KEY, [...new Set([...keys, ...before])].slice(0, MOST_SEEN));
}

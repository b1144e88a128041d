// How lists show times, numbers, addresses and columns.

import { h } from "../viewer/dom.js";
import { language } from "../viewer/language.js";

function locale() {
  return navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
}

/**
 * An address to copy. It leaves out this page's query, which came from whoever made the link.
 * @param {string} [fragment]
 */
export function fullAddress(fragment = "") {
  return new URL(`./${fragment}`, location.href).href;
}

/** @param {string} moment */
export function dateAndTime(moment) {
  return new Date(moment).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string} moment */
export function timeView(moment) {
  return h("time.note", { datetime: moment }, dateAndTime(moment));
}

/** @param {number} count Both languages group digits alike. */
export function grouped(count) {
  return count.toLocaleString("en");
}

/**
 * @param {number} share
 * @param {number} [decimals]
 */
export function percent(share, decimals = 0) {
  return `${(100 * share).toFixed(decimals)}%`;
}

/**
 * @param {string} selector
 * @param {unknown[]} headings
 * @param {HTMLElement[]} rows
 */
export function htmlTable(selector, headings, rows) {
  const cells = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(selector, h("thead", h("tr", cells)), h("tbody", rows));
}

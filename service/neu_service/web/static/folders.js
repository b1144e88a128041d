// Loads a page from its folder when it is first visited: `#/NAME` and `#/NAME/ID` open
// `NAME/page.js`. The server lists each folder's files in a template, so they arrive side by side.

import { Problem } from "./api.js";

/**
 * @typedef {object} Address
 * @property {string} [id] What follows the folder's name.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the reader leaves the page.
 */
/** @typedef {(root: HTMLElement, address: Address) => Promise<void> | void} Page */

/** @type {Map<string, Promise<unknown>>} */
const prepared = new Map();

/** @param {string} folder */
function templateOf(folder) {
  return [...document.querySelectorAll("template")].find(
    ({ dataset }) => dataset.folder === folder,
  );
}

/**
 * Start to fetch a folder's files. Resolves when its stylesheets have arrived or failed.
 * @param {string} folder
 */
export function prepare(folder) {
  if (!prepared.has(folder)) {
    const links = [...(templateOf(folder)?.content.querySelectorAll("link") ?? [])];
    const arrivals = links
      .filter(({ rel }) => rel === "stylesheet")
      .map((link) => new Promise((done) => (link.onload = link.onerror = done)));
    document.head.append(...links);
    prepared.set(folder, Promise.all(arrivals));
  }
  return prepared.get(folder);
}

/**
 * Return the page that a folder holds, or null if there is none.
 * @param {string} folder
 * @returns {Page | null}
 */
export function folderPage(folder) {
  if (!templateOf(folder)) return null;
  return async (root, address) => {
    const styled = prepare(folder);
    const { page } = await import(`./${folder}/page.js`).catch((error) => {
      // A browser remembers a module that failed to load, until the page is loaded again.
      addEventListener("hashchange", () => location.reload());
      throw Object.assign(new Problem({ code: "not_loaded" }), { cause: error });
    });
    await styled;
    address.signal.throwIfAborted();
    await page(root, address);
  };
}

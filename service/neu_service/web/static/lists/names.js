// Players' names: finding them by a part, and linking to them.

import { get } from "../api.js";
import { field, form } from "../forms.js";
import { addressWriter, h, patch, pause } from "../viewer/dom.js";
import { say } from "./words.js";

/** @import { Player } from "../answers.js" */

export const LONGEST_NAME = 32;
const MOST_FOUND = 12;
const TYPING_MS = 200;

let datalists = 0;

/** @param {object} attributes */
export function inputOf(attributes) {
  return /** @type {HTMLInputElement} */ (h("input", attributes));
}

/** @param {string} name */
function folded(name) {
  return name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
}

/**
 * Return the players whose names contain this, the closest first, and the one of exactly that name.
 * @param {string} typed
 * @param {AbortSignal} signal
 * @returns {Promise<{ exact?: Player, found: Player[] }>}
 */
export async function lookUp(typed, signal) {
  const name = typed.trim();
  if (!name || [...name].length > LONGEST_NAME) return { found: [] };
  /** @type {{ items: Player[] }} */
  const { items } = await get("players", { name, limit: MOST_FOUND }, signal);
  const exact = items.find((player) => folded(player.name) === folded(name));
  return { exact, found: items };
}

/**
 * Call `search` when the reader stops typing. Its signal is aborted by the next key.
 * @param {HTMLInputElement} input
 * @param {(signal: AbortSignal) => Promise<void>} search
 * @param {AbortSignal} signal
 */
function onTyping(input, search, signal) {
  let typing = new AbortController();
  input.addEventListener("input", async () => {
    typing.abort();
    typing = new AbortController();
    const current = AbortSignal.any([signal, typing.signal]);
    await pause(TYPING_MS, current);
    if (!current.aborted) await search(current);
  });
}

/**
 * Return a search field, and the list for what is typed in it. The address keeps that as `name`.
 * @param {string} label
 * @param {(name: string, signal: AbortSignal) => Promise<HTMLElement>} listOf
 * @param {import("../folders.js").Address} address
 */
export async function searchByName(label, listOf, { query, signal }) {
  const value = query.get("name") ?? "";
  const input = inputOf({ name: "name", type: "search", value, autocomplete: "off" });
  const results = h("div");
  const [path] = location.hash.split("?");
  const writeAddress = addressWriter();
  let listing = new AbortController();

  async function search() {
    signal.throwIfAborted();
    listing.abort();
    listing = new AbortController();
    const name = [...input.value.trim()].slice(0, LONGEST_NAME).join("");
    writeAddress(name ? `${path}?${new URLSearchParams({ name })}` : path);
    results.replaceChildren(await listOf(name, AbortSignal.any([signal, listing.signal])));
  }

  onTyping(input, search, signal);
  await search();
  return [form("form", search, field(label, input)), results];
}

/**
 * Return a field for a player's name, and the list of names that it suggests.
 * @param {object} attributes
 * @param {AbortSignal} signal
 * @returns {[HTMLInputElement, HTMLElement]}
 */
export function nameInput(attributes, signal) {
  const list = `names-${++datalists}`;
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const input = inputOf({ list, ...plain, ...attributes });
  const suggestions = h("datalist", { id: list });

  /** @param {AbortSignal} current */
  async function suggest(current) {
    const { found } = await lookUp(input.value, current);
    patch(
      suggestions,
      found.map(({ name }) => h("option", { value: name })),
    );
  }

  onTyping(input, suggest, signal);
  return [input, suggestions];
}

/** @param {{ id: string, name: string, bot?: boolean }} player */
export function playerLink({ id, name, bot }) {
  return [h("a", { href: `#/players/${id}` }, h("bdi", name)), bot && h("span.status", say.bot)];
}

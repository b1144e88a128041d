// The fields that a table and a tournament have in common.

import { checkbox, field, range, select } from "../forms.js";
import { say } from "./words.js";

/** @import { Player } from "../answers.js" */
/** @typedef {Record<string, string>} Values */

export const MOST_SEATS = 7;
const CLOCKS = [5, 15, 30, 60, 300, 86400];

export function clockChoices() {
  return CLOCKS.map((seconds) => [seconds, say.duration(seconds)]);
}

/** @param {Player[]} bots */
export function botChoices(bots) {
  return bots.map(({ name }) => [
    name,
    say.botLevels[name] ? `${name} (${say.botLevels[name]})` : name,
  ]);
}

/**
 * @param {string} name
 * @param {[number, number]} limits
 * @param {number} chosen
 */
export function numbers(name, [first, last], chosen) {
  const choices = range(first, last).map((n) => [n, n]);
  return choice(name, choices, chosen);
}

/**
 * @param {string} name
 * @param {unknown[][]} choices Each a value and its label.
 * @param {unknown} [chosen]
 */
export function choice(name, choices, chosen) {
  return /** @type {HTMLSelectElement} */ (select({ name }, choices, chosen));
}

/** @param {HTMLElement} label As `checkbox` makes it. */
export function boxOf(label) {
  return /** @type {HTMLInputElement} */ (label.querySelector("input"));
}

export function ruleFields() {
  return [
    field(say.livesEach, numbers("lives", [1, 9], 3)),
    ["noBust", "floor", "noRedeal"].map((name) => checkbox(say[name], { name })),
  ];
}

/** @param {Values} values */
export function rulesOf({ lives, noBust, floor, noRedeal }) {
  return { lives, allow_bust: !noBust, floor_at_zero: Boolean(floor), redeal: !noRedeal };
}

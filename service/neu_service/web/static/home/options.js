// The fields that a table and a tournament have in common.

import { Problem } from "../api.js";
import { checkbox, field, form, range, select } from "../forms.js";
import { lookUp } from "../lists/names.js";
import { h } from "../viewer/dom.js";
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

/**
 * A form that shows a refusal above its last element, the button, and keeps what was entered.
 * @param {string} selector
 * @param {(values: Values) => Promise<void>} submit
 * @param {...unknown} children
 */
export function formWithErrors(selector, submit, ...children) {
  const error = h("p.error", { "aria-live": "assertive" });

  /** @param {Values} values */
  async function explained(values) {
    error.textContent = "";
    try {
      await submit(values);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      error.textContent = problem.message;
    }
  }

  return form(selector, explained, children.toSpliced(-1, 0, error));
}

/**
 * Send a request that invites players. If it is refused for a name, say so in the reader's words.
 * @template Answer
 * @param {Promise<Answer>} request
 * @param {string[]} names
 * @param {AbortSignal} signal
 */
export async function withNameErrors(request, names, signal) {
  try {
    return await request;
  } catch (problem) {
    const { errors } = /** @type {{ errors?: object }} */ (problem);
    if (!Object.keys(errors ?? {}).some((key) => key.startsWith("invite"))) throw problem;
    for (const name of names) {
      const { exact, found } = await lookUp(name, signal);
      if (exact) continue;
      const others = found.slice(0, 3).map((each) => each.name);
      const detail = [say.nobodyCalled(name), others.length > 0 ? say.perhaps(others) : ""];
      throw new Problem({ code: "unknown_name", detail: detail.join(" ") });
    }
    throw problem;
  }
}

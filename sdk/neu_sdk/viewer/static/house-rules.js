// Puts a game's house rules into words.

import { say } from "./words.js";

/**
 * @param {import("./shapes.js").Rules} rules
 * @returns {string[]}
 */
export function rulesInWords(rules) {
  return [
    say.lives(rules.lives),
    !rules.allow_bust && say.noBust,
    rules.floor_at_zero && say.floor,
    !rules.redeal && say.noRedeal,
  ].filter(Boolean);
}

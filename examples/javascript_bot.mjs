// A bot in JavaScript, with no dependency: a line of JSON in, a line of JSON out.
//
// neu arena "exec:node examples/javascript_bot.mjs" careful

import { createInterface } from "node:readline";

/** @typedef {{ card: string, target: number | null, total: number }} Move */
/** @typedef {{ legal: Move[], safe: Move[], next_seat: number }} View */

// These are safe even at 101, so they are kept for the end of a round.
const SAVERS = ["-10", "-1", "DOUBLE", "101", "TURN", "SHOT", "PASS"];

/**
 * Plays its highest number card that is safe, and otherwise the saver that it can best spare.
 * @param {View} view
 */
function choose(view) {
  /** @param {Move} move */
  const cost = (move) => (SAVERS.includes(move.card) ? SAVERS.indexOf(move.card) : -move.card);
  const moves = view.safe.length > 0 ? view.safe : view.legal;
  const { card, total } = moves.reduce((best, move) => (cost(move) < cost(best) ? move : best));
  return { card, target: card === "SHOT" ? view.next_seat : null, note: `that makes ${total}` };
}

// Standard output is for answers alone. To debug, use console.error.
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "move") console.log(JSON.stringify(choose(message.view)));
}

// Tells what an entry of the move log did.

import { cardName, isSpecial, withMinus } from "./cards.js";
import { say } from "./words.js";

/** The highest safe total. Pages use it to colour and to warn, never to decide. */
export const LIMIT = 101;

/** Each seat's name, with the seat beside those that stand twice. */
export function namesOf({ seats }) {
  const twice = (name) => seats.filter((other) => other.name === name).length > 1;
  return seats.map(({ name, seat, kept_for }) => {
    if (name === null) return kept_for ?? say.freeSeat;
    return twice(name) ? `${name} (${seat})` : name;
  });
}

export function tellAction(entry, names) {
  if (entry.auto && entry.action === "resign") return say.losesOnTime(names[entry.seat]);
  const remarks = [entry.draw === false && say.noDraw, entry.auto && say.outOfTime];
  return [deed(entry, names), ...remarks.filter(Boolean)].join(" ");
}

function deed({ action, seat, card, target, total, left }, names) {
  if (action === "draw") return say.drawsLate(names[seat]);
  if (action === "resign") return (say.leaves[left] ?? say.resigns)(names[seat]);
  if (target !== null) return say.shoots(names[seat], names[target]);
  if (isSpecial(card)) return say.playsSpecial(names[seat], cardName(card));
  return say.plays(names[seat], cardName(card), withMinus(total));
}

export function tellLoss({ loser, total }, names) {
  return (total > LIMIT ? say.goesOver : say.isStuck)(names[loser]);
}

/** One line on where a table stands: who has won, who has lost the round, or who is to play. */
export function tellState(table) {
  const names = namesOf(table);
  if (table.winner !== null) return say.wins(names[table.winner]);
  if (table.loser != null) {
    const out = table.seats[table.loser].lives ? "" : ` ${say.isOut}`;
    return tellLoss(table, names) + out;
  }
  return (table.cards_owed === 2 ? say.owesTwo : say.turnOf)(names[table.turn]);
}

/**
 * The table at the moment when `entry` lost a round. No frame shows that: the one after it has
 * been dealt again. So this is the one before it, with the card moved from the hand to the table.
 * A card that was drawn on the way is null until the game is finished, since only then is it told.
 */
export function roundEnd(before, entry, after) {
  const { seat, action, card, target, draw, total, loser } = entry;
  const drew = action === "draw" || (draw && total <= LIMIT);
  const left = (hand, owner) => {
    if (after.hands_at_loss) return after.hands_at_loss[owner];
    if (owner !== seat) return hand;
    if (action === "resign") return [];
    return [...hand.filter((_, index) => index !== hand.indexOf(card)), ...(drew ? [null] : [])];
  };
  return {
    ...before,
    total,
    loser,
    turn: null,
    may_draw: null,
    winner: after.winner,
    pile: drew ? Math.max(before.pile - 1, 0) : before.pile,
    plays: card ? [...before.plays, { seat, card, target }] : before.plays,
    seats: before.seats.map((each) => ({
      ...each,
      lives: after.seats[each.seat].lives,
      cards: left(Array(each.cards).fill(card ?? ""), each.seat).length,
    })),
    hands: before.hands?.map(left),
    you: before.you && { ...before.you, hand: left(before.you.hand, before.you.seat), legal: [] },
  };
}

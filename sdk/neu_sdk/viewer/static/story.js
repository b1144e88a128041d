// Tells what an entry of the move log did.

import { cardName, isSpecial, withMinus } from "./cards.js";
import { say } from "./words.js";

/** The highest safe total. Pages use it to colour and to warn, never to decide. */
export const LIMIT = 101;

/** Each seat's name, with the seat beside those that stand twice. */
export function namesOf({ seats }) {
  const twice = (name) => seats.filter((other) => other.name === name).length > 1;
  return seats.map(({ name, seat }) => {
    if (name === null) return say.freeSeat;
    return twice(name) ? `${name} (${seat})` : name;
  });
}

export function tellAction(entry, names) {
  const remarks = [entry.draw === false && say.noDraw, entry.auto && say.outOfTime];
  return [deed(entry, names), ...remarks.filter(Boolean)].join(" ");
}

function deed({ action, seat, card, target, total }, names) {
  if (action === "draw") return say.drawsLate(names[seat]);
  if (action === "resign") return say.resigns(names[seat]);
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
    const out = table.seats[table.loser].lives ? "" : ` ${say.isOut(names[table.loser])}`;
    return tellLoss(table, names) + out;
  }
  return (table.cards_owed === 2 ? say.owesTwo : say.turnOf)(names[table.turn]);
}

/**
 * The table at the moment when `entry` lost a round. No frame shows that: the one after it has
 * been dealt again. So this is the one before it, with the card moved from the hand to the table.
 */
export function roundEnd(before, entry, after) {
  const { seat, card, target, total, loser } = entry;
  const left = (hand, owner) =>
    hand.filter((_, index) => owner !== seat || index !== hand.indexOf(card));
  return {
    ...before,
    total,
    loser,
    turn: null,
    may_draw: null,
    winner: after.winner,
    plays: card ? [...before.plays, { seat, card, target }] : before.plays,
    seats: before.seats.map((each) => ({
      ...each,
      lives: after.seats[each.seat].lives,
      cards: each.cards - (card && each.seat === seat ? 1 : 0),
    })),
    hands: before.hands?.map(left),
    you: before.you && { ...before.you, hand: left(before.you.hand, before.you.seat), legal: [] },
  };
}

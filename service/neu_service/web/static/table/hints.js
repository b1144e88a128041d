// The line under the table's call: what has just happened and why, and what a card does.

import { tellRefusal } from "../refusals/words.js";
import { cardName, withMinus } from "../viewer/cards.js";
import { h } from "../viewer/dom.js";
import { recall, remember } from "../viewer/storage.js";
import { LIMIT, namesOf, tellAction, tellLoss } from "../viewer/story.js";
import { tellOwnRating } from "./ratings.js";
import { say } from "./words.js";

/** @import { Entry, Moment, Seat, Table } from "../viewer/shapes.js" */

const FULL_HAND = 3;
const TIMEOUTS_TO_LOSE = 3;

/** @param {Seat} seat */
export function isOutOnTime({ timeouts }) {
  return timeouts >= TIMEOUTS_TO_LOSE;
}

/** @returns {string[]} The cards that the reader has played before, and so knows. */
function learned() {
  return recall("learned") ?? [];
}

/** @param {string} card */
export function learn(card) {
  if (say.cardEffects[card]) remember("learned", [...new Set([...learned(), card])]);
}

/**
 * Why the card at `place` cannot be played on this turn, if it cannot. The server has decided that.
 * @param {Table} table
 * @param {number} place
 */
export function whyBarred({ you, turn, cards_owed }, place) {
  if (!you || turn !== you.seat) return null;
  const [card, total] = [you.hand[place], you.totals[place]];
  if (you.legal.some((move) => move.card === card)) return null;
  if (total > LIMIT) return say.barredByHouseRule(cardName(card), withMinus(total));
  return cards_owed === 2 ? tellRefusal(["double_on_double"]) : null;
}

/**
 * The most pressing thing to tell.
 * @param {Moment} moment
 * @param {number | null} asked The place of a card that was tapped though it cannot be played.
 */
export function hintOf({ table, log, live }, asked) {
  const { you, seats, status } = table;
  const last = log.at(-1);
  if (table.loser != null) return last && tellAction(last, namesOf(table));
  // The others may have played on for a long time since.
  const ownLoss = you && isOutOnTime(seats[you.seat]) && say.youLostOnTime;
  if (status === "finished" && last) {
    return [ownLoss || whyOver(table, last), " ", tellOwnRating(table)];
  }
  if (status !== "playing") return null;
  if (!you || !seats[you.seat].lives) {
    const news = ownLoss || aboutAbsence(table, last) || aboutLastCard(table);
    return [h("span.watching", you ? say.outAndWatching : say.watching), " ", news];
  }
  const barred = live && you.hand.map((_, place) => whyBarred(table, place)).find(Boolean);
  const isCardShort = you.hand.length < FULL_HAND && table.may_draw !== you.seat;
  const { timeouts } = seats[you.seat];
  const warning =
    timeouts > 0 && h("strong", timeouts === 1 ? say.timedOutOnce : say.timedOutTwice);
  // In a match or a tournament the count stays, and must not hide every other hint.
  const wasJustLate = log.findLast((entry) => entry.seat === you.seat)?.auto ?? true;
  return (
    (asked !== null && (whyBarred(table, asked) ?? aboutTappedCard(table, you.hand[asked]))) ||
    (wasJustLate && warning) ||
    barred ||
    aboutAbsence(table, last) ||
    (isCardShort && say.cardShort) ||
    aboutLastCard(table) ||
    (table.turn === you.seat && aboutNewCard(you.hand)) ||
    tellOwnRating(table)
  );
}

/**
 * @param {Table} table
 * @param {Entry} last
 */
function whyOver(table, last) {
  return (last.action === "resign" ? tellAction : tellLoss)(last, namesOf(table));
}

/**
 * A timeout or a resignation. No card on the table shows those.
 * @param {Table} table
 * @param {Entry} [last]
 */
function aboutAbsence(table, last) {
  return last && (last.auto || last.action === "resign") && tellAction(last, namesOf(table));
}

/** @param {Table} table */
function aboutLastCard({ plays }) {
  return say.cardEffects[plays.at(-1)?.card ?? ""];
}

/** @param {string[]} hand */
function aboutNewCard(hand) {
  const unknown = hand.filter((card) => !learned().includes(card));
  return unknown.map((card) => say.cardEffects[card]).find(Boolean);
}

/**
 * @param {Table} table
 * @param {string} card
 */
function aboutTappedCard({ turn, you }, card) {
  return say.cardEffects[card] ?? (turn !== you?.seat && tellRefusal(["not_your_turn"]));
}

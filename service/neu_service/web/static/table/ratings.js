// The ratings at a rated match: as they stand until it is over, and then how they changed.

import { get } from "../api.js";
import { withMinus } from "../viewer/cards.js";
import { h } from "../viewer/dom.js";
import { say } from "./words.js";

/** @import { Seat, Table } from "../viewer/shapes.js" */

/**
 * Return a function that gives a match's seats their ratings, as a finished one has them.
 * It calls `onArrival` for each rating that it had to fetch.
 * @param {() => void} onArrival
 * @param {AbortSignal} signal
 * @returns {(table: Table) => Table}
 */
export function ratingsFetcher(onArrival, signal) {
  /** @type {Map<string, number | null>} */
  const ratings = new Map();

  /** @param {string} id */
  async function fetchRating(id) {
    ratings.set(id, null);
    ratings.set(id, (await get(`players/${id}`, {}, signal)).rating);
    onArrival();
  }

  /** @param {Seat} seat */
  function withRating(seat) {
    if (!seat.player_id) return seat;
    if (!ratings.has(seat.player_id)) fetchRating(seat.player_id);
    return { ...seat, rating_before: ratings.get(seat.player_id) };
  }

  return (table) => {
    const open = table.rated && ["waiting", "playing"].includes(table.status);
    return open ? { ...table, seats: table.seats.map(withRating) } : table;
  };
}

/** @typedef {Pick<Seat, "rating_before" | "rating_after">} Change */

/** @param {Change} change */
export function ratingView({ rating_before, rating_after }) {
  if (rating_before == null) return null;
  const before = Math.round(rating_before);
  if (rating_after == null) return h("span.seat-rating", before);
  const gain = Math.round(rating_after) - before;
  const signed = gain < 0 ? withMinus(gain) : `${gain ? "+" : "±"}${gain}`;
  const change = h("b", { "data-sign": Math.sign(gain) }, `(${signed})`);
  return h("span.seat-rating", `${before} → ${before + gain} `, change);
}

/**
 * Say why a match shows no change, if it does. A win gains nothing at all only if no loser played
 * a card, and whoever loses the last life has played one.
 * @param {Change} change
 * @param {boolean} won
 * @param {string | null} [endReason]
 */
export function whyUnchanged({ rating_before: before, rating_after: after }, won, endReason) {
  if (before == null || after == null || Math.round(before) !== Math.round(after)) return null;
  return won && before === after && endReason !== "no_lives" ? say.nobodyPlayed : say.underAPoint;
}

/** @param {Table} table */
export function tellOwnRating({ you, seats, winner, end_reason }) {
  const rating = you && ratingView(seats[you.seat]);
  const why = you && whyUnchanged(seats[you.seat], winner === you.seat, end_reason);
  return rating && h("span.own-rating", say.yourRating, " ", rating, why && ` ${why}`);
}

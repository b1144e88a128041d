// Games as the rows of a list, and what decides their order.

import { player } from "../player.js";
import { ratingView, whyUnchanged } from "../table/ratings.js";
import { withMinus } from "../viewer/cards.js";
import { h } from "../viewer/dom.js";
import { namesOf } from "../viewer/story.js";
import { timeView } from "./formats.js";
import { say } from "./words.js";

/** @import { Table } from "../viewer/shapes.js" */

/** @param {Pick<Table, "status">} tableOrTournament */
export function isOver({ status }) {
  return status === "finished" || status === "cancelled";
}

/** @param {Pick<Table, "creator_id">} tableOrTournament */
export function isMine({ creator_id }) {
  return creator_id === player()?.id;
}

/** @param {Table} table */
export function isMyTurn({ status, you, turn }) {
  return status === "playing" && you?.seat === turn;
}

/** @param {Table} table */
export function isStillIn({ status, you, seats }) {
  return status === "playing" && you !== null && seats[you.seat].lives > 0;
}

/** @param {Table} table */
export function isWaitingMatch({ status, rated }) {
  return status === "waiting" && rated;
}

/**
 * Whether a clock runs or another player waits. Built-in bots wait for ever.
 * @param {Table} table
 */
export function isUrgent({ turn_seconds, seats }) {
  return turn_seconds !== null || seats.filter(({ bot }) => !bot).length > 1;
}

/** @param {Table} table */
export function othersAt(table) {
  return namesOf(table).toSpliced(table.you?.seat ?? Infinity, 1);
}

/**
 * The names of those who have a seat.
 * @param {Table} table
 * @param {string} [lastId] This player stands last, where a long row is cut off.
 * @returns {string[]}
 */
export function seatedAt(table, lastId) {
  const names = namesOf(table);
  return table.seats
    .filter(({ name }) => name !== null)
    .sort((a, b) => Number(a.player_id === lastId) - Number(b.player_id === lastId))
    .map(({ seat }) => names[seat]);
}

/** @param {Record<string, string | string[] | undefined>} filter */
export function gamesAddress(filter) {
  const pairs = Object.entries(filter).flatMap(([key, values]) =>
    [values ?? []].flat().map((value) => [key, value]),
  );
  return `#/games?${new URLSearchParams(pairs.filter(([, value]) => value))}`;
}

/**
 * @param {Table[]} tables
 * @param {string} [playerId] Whom the list is about.
 */
export function gameList(tables, playerId) {
  return h(
    "ul.games",
    tables.map((table) => h("li", { "data-key": table.id }, gameLink(table, playerId))),
  );
}

/**
 * @param {Table} table
 * @param {string} [playerId]
 */
function gameLink(table, playerId) {
  const { id, status, seats, rated, tournament_id, created_at, finished_at } = table;
  const invited = seats.filter((each) => each.kept_for && !each.away).map((each) => each.kept_for);
  const facts = [
    invited.length > 0 && say.invitedPlayers(invited),
    progressOf(table),
    rated && say.rated,
    tournament_id && say.inTournament,
    table.private && say.private,
  ];
  const seat = playerId && seats.find(({ player_id }) => player_id === playerId);
  const change = seat && ratingView(seat);
  const why = seat && whyUnchanged(seat, table.winner === seat.seat, table.end_reason);
  return h(
    "a.game",
    { href: `#/games/${id}${status === "finished" ? "?step=0" : ""}` },
    isMyTurn(table)
      ? h("span.status", { "data-status": "turn" }, say.yourMove)
      : h("span.status", { "data-status": status }, say.statuses[status]),
    h("span.who", whoView(table, playerId)),
    h(
      "span.note.facts",
      facts.filter(Boolean).join(" · "),
      change && [" · ", change],
      why && ` ${why}`,
    ),
    timeView(finished_at ?? created_at),
  );
}

/**
 * @param {Table} table
 * @param {string} [playerId]
 */
function whoView(table, playerId) {
  const { status, rated, seats } = table;
  const away = seats.filter((seat) => seat.away);
  if (status === "cancelled" && rated && seats.every(({ name, bot }) => name === null || bot)) {
    return say.requestGivenUp;
  }
  const names = [
    ...seatedAt(table, playerId).map((name) => h("bdi", name)),
    ...away.map(({ kept_for }) => [h("bdi", kept_for), " ", h("small.note", say.awayFromTable)]),
  ];
  return names.length ? names.map((name, n) => [n > 0 && " · ", name]) : say.tableOf(seats.length);
}

/** @param {Table} table */
export function progressOf(table) {
  const { status, seats, round, total, winner, step } = table;
  const free = seats.filter(({ name, kept_for }) => name === null && !kept_for).length;
  if (status === "waiting") return free > 0 && say.freeSeats(free);
  if (status === "playing") return `${say.round(round)} · ${say.total} ${withMinus(total)}`;
  return winner !== null && say.wonIn(namesOf(table)[winner], step);
}

// What has happened to the reader, made from the server's events. The browser keeps it with the
// events' cursor, so what happens while the site is closed is read at the next visit.

import { ownStanding } from "../lists/tournaments.js";
import { recall, remember } from "../viewer/storage.js";
import { seen } from "./seen.js";

/** @import { Event, Tournament } from "../answers.js" */
/**
 * @typedef {object} News
 * @property {string} key Is stored once the reader has seen or dismissed it.
 * @property {string} kind Its headline in words.js.
 * @property {string} id The game's or the tournament's.
 * @property {string} address
 * @property {string} topic A later event on the same topic replaces it.
 * @property {string} at
 * @property {string[]} others The others at the table.
 * @property {string} [tournament] Its name, unless the news is of a game.
 * @property {object} values For the headline.
 */

const MOST_KEPT = 30;

/** @type {Record<string, Record<string, string>>} By whose place has changed, and the reason. */
const SEAT_NEWS = {
  "own game": {
    removed: "unseated",
    missed: "missedGame",
    timed_out: "late",
    lost_on_time: "lostOnTime",
  },
  "own match": { away: "matchLapsed", timed_out: "late", lost_on_time: "lostOnTime" },
  "own tournament": {
    removed: "removed",
    missed: "missedTournament",
    away: "away",
    absent: "absent",
  },
  "other game": {
    taken: "joined",
    left: "left",
    declined: "declined",
    away: "wentAway",
    resigned: "resigned",
    lost_on_time: "outOnTime",
  },
  "other match": { resigned: "resigned", lost_on_time: "outOnTime" },
  "other tournament": { left: "withdrew", declined: "declined", absent: "stayedAway" },
};
// All other news is out of date once its game or tournament starts or ends.
const LASTING = [
  "matchLapsed",
  "unseated",
  "missedGame",
  "lostOnTime",
  "removed",
  "missedTournament",
  "absent",
];
const ENDS = ["game_finished", "game_cancelled", "tournament_finished"];

/**
 * @param {string} playerId
 * @returns {{ cursor: string, items: News[] }} The newest first.
 */
export function inboxOf(playerId) {
  return recall(`news ${playerId}`) ?? { cursor: "now", items: [] };
}

/**
 * Add a page of events, unless another tab has been first.
 * @param {string} playerId
 * @param {{ cursor: string, items: Event[], next: string }} page
 * @param {(id: string) => Promise<Tournament | null>} readTournament
 */
export async function addEvents(playerId, { cursor, items: events, next }, readTournament) {
  const dismissed = seen();
  let { items } = inboxOf(playerId);
  for (const event of events) {
    const kind = kindOf(event, playerId, items);
    items = items.filter((news) => !outdates(event, news, playerId));
    if (kind) items.unshift(await newsOf(event, kind, playerId, readTournament));
  }
  if (inboxOf(playerId).cursor !== cursor) return;
  items = items.filter(({ key }) => !dismissed.has(key)).slice(0, MOST_KEPT);
  remember(`news ${playerId}`, { cursor: next, items });
}

/** @param {News} news */
export function isLasting({ kind }) {
  return LASTING.includes(kind);
}

/** @param {Event} event */
function placeOf({ game_id, creator_id }) {
  return !game_id ? "tournament" : creator_id ? "game" : "match";
}

/** @param {Event} event */
function idOf({ game_id, tournament_id }) {
  return String(game_id ?? tournament_id);
}

/** @param {Event} event */
function topicOf(event) {
  const { type, reason, player_ids } = event;
  // A request for a match goes on at another table.
  const isRequest = type === "game_opened" || reason === "away" || reason === "taken";
  if (placeOf(event) === "match" && isRequest) return `match ${player_ids[0]}`;
  return `${idOf(event)} ${type === "seat_changed" ? player_ids[0] : type}`;
}

/**
 * @param {Event} event
 * @param {News} news
 * @param {string} me
 */
function outdates(event, news, me) {
  const { id, kind, topic } = news;
  if (topic === topicOf(event)) return true;
  const starts = event.type.endsWith("_started");
  if (isLasting(news) || !(starts || ENDS.includes(event.type))) return false;
  const isOwnGame = event.player_ids.includes(me) && id === event.tournament_id;
  return id === idOf(event)
    ? kind !== "away" || !starts
    : isOwnGame && kind === "tournamentStarted";
}

/**
 * Return what an event is to the reader, if it is news. Invitations, starts and turns are not:
 * those are called for as long as they stand.
 * @param {Event} event
 * @param {string} me
 * @param {News[]} earlier
 * @returns {string | false | undefined}
 */
function kindOf(event, me, earlier) {
  const { type, reason, player_ids, creator_id, tournament_id, seats } = event;
  const place = placeOf(event);
  const isOwn = player_ids.includes(me);
  const isHost = creator_id === me && !(place === "game" && tournament_id);
  const isThere = isOwn || isHost || Boolean(seats?.some(({ player_id }) => player_id === me));
  const byOwnWish = (isHost && reason === "cancelled_by_creator") || reason === "abandoned";
  const about = earlier.filter(({ id }) => id === idOf(event));
  switch (type) {
    case "seat_changed":
      return isThere && SEAT_NEWS[`${isOwn ? "own" : "other"} ${place}`][String(reason)];
    case "clock_set":
      return isOwn && "clockSet";
    case "game_cancelled":
      return !tournament_id && !byOwnWish && "gameCancelled";
    case "game_finished": {
      // A bot may play thousands of games under the reader's name.
      const isFollowed = about.length > 0 || seen().has(`opened ${idOf(event)}`);
      const isTold = about.some(({ kind }) => kind === "lostOnTime");
      return isOwn && !isTold && (isFollowed || reason !== "no_lives") && outcomeOf(event, me);
    }
    case "tournament_started":
      return "tournamentStarted";
    case "tournament_finished":
      return !byOwnWish && (reason ? "tournamentCancelled" : "tournamentFinished");
  }
}

/**
 * @param {Event} event
 * @param {string} me
 */
function outcomeOf({ player_ids, ranking, reason, tournament_id }, me) {
  const [winner, lastOut] = (ranking ?? []).map((seat) => player_ids[seat]);
  if (winner !== me) return !(lastOut === me && reason === "resigned") && "lost";
  // A tournament resigns the games of an entrant who is out of it.
  if (reason === "resigned") return tournament_id ? "wonByLeaving" : "wonByResignation";
  return reason === "timeouts" ? "wonOnTime" : "won";
}

/**
 * @param {Event} event
 * @param {string} kind
 * @param {string} me
 * @param {(id: string) => Promise<Tournament | null>} readTournament
 * @returns {Promise<News>}
 */
async function newsOf(event, kind, me, readTournament) {
  const { type, at, game_id, players, player_ids, seats, ranking, reason, turn_seconds } = event;
  const id = idOf(event);
  const present = seats ?? players.map((name, n) => ({ name, player_id: player_ids[n] }));
  const others = present.flatMap(({ name, player_id }) => (player_id !== me && name) || []);
  const tournament = game_id ? null : await readTournament(id);
  const own = tournament && ownStanding(tournament);
  return {
    key: ENDS.includes(type) || kind === "lostOnTime" ? `ended ${id}` : `event ${event.id}`,
    kind,
    id,
    address: kind === "matchLapsed" ? "#/" : `#/${game_id ? "games" : "tournaments"}/${id}`,
    topic: topicOf(event),
    at,
    others: game_id ? others : [],
    tournament: tournament?.name,
    values: {
      name: players[0],
      winner: players[ranking?.[0] ?? -1],
      loser: players[ranking?.[1] ?? -1],
      rank: own && !own.withdrawn && own.score !== null ? own.rank : null,
      reason,
      seconds: turn_seconds,
    },
  };
}

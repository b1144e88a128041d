// A call is a notification, shown on every page and in the tab's title: of a turn, a game that has
// started, an invitation, a piece of news, or a match that still waits.

import { send } from "../api.js";
import { actionButton, linkButton } from "../forms.js";
import { dateAndTime } from "../lists/formats.js";
import {
  isMyTurn,
  isOver,
  isStillIn,
  isUrgent,
  isWaitingMatch,
  othersAt,
} from "../lists/tables.js";
import { button } from "../viewer/controls.js";
import { h, patch } from "../viewer/dom.js";
import { isLasting } from "./inbox.js";
import { leaveSeat, takePlace } from "./leases.js";
import { myInvitations, myNews, myTables, onNews, readAgain, shareTable } from "./mine.js";
import { isLeftToBot, playHere } from "./next-game.js";
import { noteSeen, seen, SEEN_KEY } from "./seen.js";
import { headlines, say } from "./words.js";

/** @import { Invitation } from "../answers.js" */
/** @import { Table } from "../viewer/shapes.js" */
/** @import { News } from "./inbox.js" */
/**
 * @typedef {object} Call
 * @property {string} key Is stored once the reader has seen or dismissed it.
 * @property {string} address
 * @property {string} headline
 * @property {string} detail
 * @property {unknown} actions
 * @property {string} [kind] Of news.
 * @property {boolean} [quiet] Left out of the title, and cannot be dismissed.
 */

// A page tells all other news of itself. Of these, it has only a gap where someone was.
const NOT_ON_ITS_PAGE = [
  "unseated",
  "missedGame",
  "missedTournament",
  "removed",
  "left",
  "declined",
];
const SMALL_SCREEN = matchMedia("(height < 26rem), (width < 36rem)");

let pageTitle = "Neu";
let showsAll = false;
/** @type {Table | undefined} */
let tableInView;

export function showCalls() {
  onNews(draw);
  addEventListener("storage", ({ key }) => key?.endsWith(SEEN_KEY) && draw());
  addEventListener("hashchange", () => {
    showsAll = false;
    readAgain();
  });
  document.addEventListener("visibilitychange", draw);
  SMALL_SCREEN.addEventListener("change", draw);
}

/** @param {string} title The page's own. The most urgent call goes before it. */
export function setTitle(title) {
  pageTitle = title;
  draw();
}

/** @param {Table} table As the game's page shows it now. */
export function noteTableInView(table) {
  tableInView = table;
  shareTable(table);
}

function draw() {
  if (!document.hidden) noteSeen(keysInView());
  const dismissed = seen();
  const calls = allCalls(dismissed).filter(({ key }) => !dismissed.has(key));
  const elsewhere = calls.filter((call) => !isInView(call));
  const first = (document.hidden ? calls : elsewhere).find(({ quiet }) => !quiet);
  const titleHasTurn = pageTitle === `● ${say.yourTurn} · Neu`;
  document.title = first && !titleHasTurn ? `● ${first.headline} · ${pageTitle}` : pageTitle;

  const shown = showsAll ? elsewhere : elsewhere.slice(0, SMALL_SCREEN.matches ? 1 : 2);
  const showAll = () => {
    showsAll = true;
    draw();
  };
  const more = button(say.moreCalls(elsewhere.length - shown.length), showAll);
  const dismissAll = button(say.dismissAll, () => dismiss(elsewhere));
  patch(
    document.querySelector(".summonses"),
    shown.map(callView),
    elsewhere.length > shown.length
      ? h("div.rest", more)
      : shown.length > 2 && h("div.rest", dismissAll),
  );
}

/** What the reader has seen by looking at this page. Being away is called for until it ends. */
function keysInView() {
  const table = location.hash === `#/games/${tableInView?.id}` && tableInView;
  const news = myNews().filter((each) => isInView(each) && each.kind !== "away");
  return [
    ...(table && table.you && table.round ? [`opened ${table.id}`] : []),
    ...(table && table.you && isOver(table) ? [`ended ${table.id}`] : []),
    ...news.map(({ key }) => key),
  ];
}

/** @param {Call | News} call */
function isInView({ address, kind = "" }) {
  if (NOT_ON_ITS_PAGE.includes(kind) || address === "#/") return false;
  // A finished game's page offers its rematch by itself.
  const isRematch = !kind && address === `#/games/${tableInView?.rematch_id}`;
  return location.hash === address || (isRematch && location.hash === `#/games/${tableInView?.id}`);
}

/**
 * @param {Set<string>} dismissed
 * @returns {Call[]} The most urgent first.
 */
function allCalls(dismissed) {
  const tables = myTables();
  const urgent = tables.filter((table) => isUrgent(table) && !isLeftToBot(table));
  const turns = urgent.filter(isMyTurn);
  turns.sort((a, b) => (a.deadline ?? "z").localeCompare(b.deadline ?? "z"));
  const isNew = (/** @type {Table} */ table) =>
    table.round === 1 &&
    isStillIn(table) &&
    !isMyTurn(table) &&
    !dismissed.has(`opened ${table.id}`);
  return [
    ...turns.map((table) => gameCall(table, `turn ${table.id} ${table.step}`, say.yourTurn)),
    ...urgent.filter(isNew).map((table) => gameCall(table, `started ${table.id}`, say.gameStarted)),
    ...myInvitations().map(invitationCall),
    ...myNews()
      .sort((a, b) => weightOf(b) - weightOf(a))
      .map(newsCall),
    ...tables.filter(isWaitingMatch).map(matchCall),
  ];
}

/**
 * @param {Table} table
 * @param {string} key
 * @param {string} headline
 */
function gameCall(table, key, headline) {
  const address = `#/games/${table.id}`;
  const actions = linkButton(say.toGame, address, "main");
  return { key, address, headline, detail: say.against(othersAt(table)), actions };
}

/** @param {News} news A small screen shows only the first. */
function weightOf(news) {
  return Number(news.address === location.hash) + Number(isLasting(news) || news.kind === "away");
}

/** @param {News} news */
function newsCall({ key, kind, id, address, at, others, tournament, values }) {
  const phrase = headlines[kind];
  const headline = (typeof phrase === "function" ? phrase(values) : phrase).replace(/[.。]$/, "");
  const facts = [tournament, ...others, dateAndTime(at)];
  const open = h("a.button", { href: address, onclick: () => noteSeen([key]) }, say.open);
  const actions =
    kind === "away"
      ? actionButton(say.comeBack, () => playHere(id), { "data-look": "main" })
      : address !== "#/" && address !== location.hash && open;
  return { key, kind, address, headline, detail: facts.filter(Boolean).join(" · "), actions };
}

/** @param {Invitation} invitation */
function invitationCall(invitation) {
  const { id, at, game, creator_name } = invitation;
  return {
    key: `invited ${id} ${at}`,
    address: `#/${game ? "games" : "tournaments"}/${id}`,
    headline: say.newInvitation,
    detail: `${creator_name} · ${aboutInvitation(invitation)}`,
    actions: answerButtons(invitation),
  };
}

/** @param {Invitation} invitation */
export function aboutInvitation({ game, name }) {
  if (!game) return say.toTournamentCalled(name);
  const clock = game.turn_seconds ? say.perMove(say.duration(game.turn_seconds)) : say.withNoClock;
  return `${say.tableOf(game.seats.length)} · ${clock}`;
}

/**
 * A game is joined at once. A tournament takes hours, so its button only opens its page.
 * @param {Invitation} invitation
 */
export function answerButtons({ id, game }) {
  async function accept() {
    await takePlace(`games/${id}/seats`).finally(readAgain);
    location.hash = `#/games/${id}`;
  }
  const decline = () => send("DELETE", `invitations/${id}`).finally(readAgain);
  return [
    game
      ? actionButton(say.acceptInvitation, accept, { "data-look": "main" })
      : linkButton(say.open, `#/tournaments/${id}`, "main"),
    actionButton(say.declineInvitation, decline),
  ];
}

/** @param {Table} table */
function matchCall({ id, seats }) {
  const leave = () => leaveSeat(id).finally(readAgain);
  return {
    key: `match ${id}`,
    address: `#/games/${id}`,
    headline: say.lookingForMatch,
    detail: say.tableOf(seats.length),
    actions: actionButton(say.stopLooking, leave),
    quiet: true,
  };
}

/** @param {Call} call */
function callView(call) {
  const { key, address, headline, detail, actions, kind, quiet } = call;
  const label = { "data-look": "quiet", "aria-label": say.dismiss };
  return h(
    "div.summons",
    { "data-key": kind ? key : address, "data-quiet": quiet, "data-news": kind },
    h("p", h("strong", headline), h("small", detail)),
    h("span.answers", actions),
    !quiet && actionButton("×", () => dismiss([call]), label),
  );
}

/** @param {Call[]} calls Whoever dismisses a turn need not be told next that its game has started. */
function dismiss(calls) {
  const keys = calls.filter(({ quiet }) => !quiet).map(({ key }) => key);
  noteSeen([...keys, ...keys.map((key) => key.replace(/^turn (\S+).*/, "started $1"))]);
  draw();
}

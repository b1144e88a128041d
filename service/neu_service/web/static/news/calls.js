// A call is a notification, shown on every page and in the tab's title: of a turn, a game that has
// started, an invitation, or a match that still waits.

import { send } from "../api.js";
import { actionButton, linkButton } from "../forms.js";
import { isUrgent, isMyTurn, isStillIn, isWaitingMatch, othersAt } from "../lists/tables.js";
import { h, patch } from "../viewer/dom.js";
import { recall, remember } from "../viewer/storage.js";
import { leaveSeat, takePlace } from "./leases.js";
import { myInvitations, myTables, onNews, readAgain, shareTable } from "./mine.js";
import { say } from "./words.js";

/** @import { Invitation } from "../answers.js" */
/** @import { Table } from "../viewer/shapes.js" */
/**
 * @typedef {object} Call
 * @property {string} key Is stored once the reader has seen or dismissed it.
 * @property {string} address
 * @property {string} headline
 * @property {string} detail
 * @property {unknown} actions
 * @property {boolean} [quiet] Left out of the title, and cannot be dismissed.
 */

const SEEN_KEY = `seen ${location.pathname}`;
const MOST_SEEN = 300;
const MOST_SHOWN = 2;

let pageTitle = "Neu";
/** @type {Table | undefined} */
let tableInView;

export function showCalls() {
  onNews(draw);
  addEventListener("storage", ({ key }) => key?.endsWith(SEEN_KEY) && draw());
  addEventListener("hashchange", readAgain);
  document.addEventListener("visibilitychange", draw);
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

/**
 * Whether a game has just started, and the reader has neither opened nor dismissed it.
 * @param {Table} table
 */
export function isUnseen(table) {
  return table.round === 1 && isStillIn(table) && !seen().includes(startKey(table));
}

/** @param {Table} table */
function startKey({ id }) {
  return `started ${id}`;
}

/** @returns {string[]} */
function seen() {
  return recall(SEEN_KEY) ?? [];
}

/** @param {string[]} keys */
function noteSeen(keys) {
  remember(SEEN_KEY, [...new Set([...keys, ...seen()])].slice(0, MOST_SEEN));
}

function draw() {
  const here = myTables().find(({ id }) => location.hash === `#/games/${id}`);
  if (here && !document.hidden && isUnseen(here)) noteSeen([startKey(here)]);
  const dismissed = new Set(seen());
  const calls = allCalls().filter(({ key }) => !dismissed.has(key));
  const elsewhere = calls.filter(({ address }) => !isInView(address));
  const first = (document.hidden ? calls : elsewhere).find(({ quiet }) => !quiet);
  const titleHasTurn = pageTitle === `● ${say.yourTurn} · Neu`;
  document.title = first && !titleHasTurn ? `● ${first.headline} · ${pageTitle}` : pageTitle;

  const rest = elsewhere.slice(MOST_SHOWN);
  const more = h("a", { href: "#/" }, say.moreCalls(rest.length));
  patch(
    document.querySelector(".summonses"),
    elsewhere.slice(0, MOST_SHOWN).map(callView),
    rest.length > 0 && h("div.summons", h("p", more), dismissButton(elsewhere)),
  );
}

/** @param {string} address */
function isInView(address) {
  // A finished game's page offers its rematch by itself.
  const isRematch = address === `#/games/${tableInView?.rematch_id}`;
  return location.hash === address || (isRematch && location.hash === `#/games/${tableInView?.id}`);
}

/** @returns {Call[]} The most urgent first. */
function allCalls() {
  const tables = myTables();
  const urgent = tables.filter(isUrgent);
  const turns = urgent.filter(isMyTurn);
  turns.sort((a, b) => (a.deadline ?? "z").localeCompare(b.deadline ?? "z"));
  return [
    ...turns.map((table) => gameCall(table, `turn ${table.id} ${table.step}`, say.yourTurn)),
    ...urgent
      .filter((table) => !isMyTurn(table) && isUnseen(table))
      .map((table) => gameCall(table, startKey(table), say.gameStarted)),
    ...myInvitations().map(invitationCall),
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
      : linkButton(say.lookAtInvitation, `#/tournaments/${id}`, "main"),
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
  const { address, headline, detail, actions, quiet } = call;
  return h(
    "div.summons",
    { "data-key": address, "data-quiet": quiet },
    h("p", h("strong", headline), h("small", detail)),
    h("span.answers", actions),
    !quiet && dismissButton([call]),
  );
}

/** @param {Call[]} calls */
function dismissButton(calls) {
  function dismiss() {
    const tables = myTables().filter(({ id }) => calls.some(({ key }) => key.includes(id)));
    const started = tables.filter(isUnseen).map(startKey);
    noteSeen([...calls.filter(({ quiet }) => !quiet).map(({ key }) => key), ...started]);
    draw();
  }
  return actionButton("×", dismiss, { "data-look": "quiet", "aria-label": say.dismiss });
}

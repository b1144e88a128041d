// The first page: a new table or a match, and what there is to go back to, watch or join.

import { get, getList, serverNow } from "../api.js";
import { keepFresh } from "../lists/fresh.js";
import { gameList, gamesAddress, isUrgent, isMyTurn } from "../lists/tables.js";
import { tournamentList } from "../lists/tournaments.js";
import { aboutInvitation, answerButtons } from "../news/calls.js";
import { myInvitations, myTables, onNews } from "../news/mine.js";
import { player } from "../player.js";
import { cardFace } from "../viewer/cards.js";
import { h, patch } from "../viewer/dom.js";
import { matchForm, offersView } from "./match-form.js";
import { tableForm } from "./table-form.js";
import { say } from "./words.js";

/** @import { Invitation, TournamentSummary } from "../answers.js" */
/** @import { Table } from "../viewer/shapes.js" */
/** @typedef {{ waiting: Table[], playing: Table[], tournaments: TournamentSummary[] }} Lobby */

const FAN = ["7", "TURN", "101", "-10", "DOUBLE"];
const MOST_LISTED = 6;
const MOST_OF_MINE = 20;
const MOST_SEARCHED = 100;
// A game against bots alone has no sign of life, so after this long it counts as abandoned.
const ABANDONED_MS = 30 * 60_000;

/** @type {import("../folders.js").Page} */
export async function page(root, { query, signal }) {
  const [offers, mine, others] = [h("div.offers"), h("div"), h("div")];

  /** @param {Lobby} lobby */
  function showLobby({ waiting, playing, tournaments }) {
    const watchable = playing.filter(isWorthWatching);
    const tables = [
      ...waiting.filter(isJoinable).slice(0, MOST_LISTED / 2),
      ...watchable.filter((table) => isUrgent(table) && !table.tournament_id),
      ...watchable.filter((table) => table.tournament_id),
      ...watchable.filter((table) => !isUrgent(table)),
    ].slice(0, MOST_LISTED);
    patch(offers, offersView(waiting));
    patch(
      others,
      tournaments.length > 0 &&
        listing(say.tournaments, tournamentList(tournaments), [say.seeAll, "#/tournaments"]),
      tables.length > 0 && listing(say.liveGames, gameList(tables), [say.seeAll, "#/games"]),
    );
  }

  const showMine = () => patch(mine, player() && myListings());
  onNews(showMine, signal);
  showMine();
  const [bots] = await Promise.all([
    get("bots", {}, signal),
    keepFresh(() => readLobby(signal), showLobby, signal),
  ]);
  const forms = [tableForm(bots.items, query, signal), matchForm(bots.items, offers, signal)];
  const isChallenge = query.has("invite") || query.has("bot");
  root.append(
    isChallenge ? h("h1.unseen", say.newTable) : heroView(),
    h("div.ways", forms),
    mine,
    others,
  );
}

function heroView() {
  const pitch = h("p", say.pitch, " ", h("a", { href: "#/rules" }, say.readRules));
  const cards = FAN.map((card) => cardFace(card));
  return h(
    "section.hero",
    h("div", h("h1", say.motto), pitch),
    h("div.fan", { "aria-hidden": true }, cards),
  );
}

/**
 * @param {string} title
 * @param {unknown} list
 * @param {...[string, string]} links Each a label and an address.
 */
function listing(title, list, ...links) {
  const anchors = links.map(([label, href]) => h("a", { href }, label));
  return h(
    "section.listing",
    { "data-key": title },
    h("div.heading", h("h2", title), anchors),
    list,
  );
}

function myListings() {
  const rank = (/** @type {Table} */ table) => (isUrgent(table) ? (isMyTurn(table) ? 0 : 1) : 2);
  const tables = myTables()
    .sort((a, b) => rank(a) - rank(b) || b.created_at.localeCompare(a.created_at))
    .filter((table, index) => index < (isUrgent(table) ? MOST_OF_MINE : MOST_LISTED));
  const invitations = myInvitations();
  return [
    invitations.length > 0 &&
      listing(say.invitations, h("ul.games", invitations.map(invitationRow))),
    listing(
      say.yourGames,
      tables.length ? gameList(tables, player().id) : h("p.note", say.noOpenGames),
      [say.seeAll, gamesAddress({ player: player().name })],
      [say.yourPage, `#/players/${player().id}`],
    ),
  ];
}

/** @param {Invitation} invitation */
function invitationRow(invitation) {
  const about = h("p", h("bdi", invitation.creator_name), h("small", aboutInvitation(invitation)));
  const answers = h("span.answers", answerButtons(invitation));
  return h("li.offered", { "data-key": invitation.id }, about, answers);
}

/** @param {Table} table A match is offered beside its own form. */
function isJoinable({ rated, you, seats }) {
  return !rated && !you && seats.some(({ name, kept_for }) => name === null && !kept_for);
}

/** @param {Table} table */
function isWorthWatching(table) {
  return (
    !table.you && (isUrgent(table) || serverNow() - Date.parse(table.created_at) < ABANDONED_MS)
  );
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Lobby>}
 */
async function readLobby(signal) {
  const first = async (/** @type {string} */ path, /** @type {object} */ query) =>
    (await get(path, query, signal)).items;
  const [waiting, playing, ...tournaments] = await Promise.all([
    first("games", { status: "waiting" }),
    readPlaying(signal),
    ...["waiting", "playing"].map((status) => first("tournaments", { status, limit: 3 })),
  ]);
  return { waiting, playing, tournaments: tournaments.flat() };
}

/**
 * Games against bots are often abandoned, so this reads several pages to find others.
 * @param {AbortSignal} signal
 */
async function readPlaying(signal) {
  const { items } = await getList("games", { status: "playing", limit: 25 }, signal, {
    count: MOST_SEARCHED,
    isEnough: (tables) => tables.filter(isWorthWatching).filter(isUrgent).length >= MOST_LISTED,
  });
  return items.filter(isWorthWatching);
}

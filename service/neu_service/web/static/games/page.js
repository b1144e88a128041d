// The stored games, with filters.

import { get } from "../api.js";
import { field, form, linkButton, select } from "../forms.js";
import { gamesByStatus, USUAL_STATUSES } from "../lists/games.js";
import { LONGEST_NAME, lookUp, nameInput } from "../lists/names.js";
import { gamesAddress } from "../lists/tables.js";
import { player } from "../player.js";
import { h } from "../viewer/dom.js";
import { say } from "./words.js";

/** @typedef {ReturnType<typeof filterOf>} Filter */
/** @typedef {{ id?: string, name: string }} Named */

/** @type {import("../folders.js").Page} */
export async function page(root, { query, signal }) {
  const filter = filterOf(query);
  const [results, tournament] = await Promise.all([
    resultsOf(filter, signal),
    filter.tournament ? tournamentLink(filter.tournament, signal) : null,
  ]);
  const mine = player() && linkButton(say.yourGames, gamesAddress({ player: player().name }));
  const heading = h("div.heading", h("h1", say.games), mine);
  root.append(h("div.sheet", heading, tournament, filterForm(filter, signal), results));
}

/** @param {URLSearchParams} query */
function filterOf(query) {
  const given = (/** @type {string} */ name, /** @type {RegExp} */ shape) =>
    query.get(name)?.match(shape)?.[0] ?? "";
  const names = query.getAll("player").map((name) => name.trim());
  return {
    player: names.filter(Boolean),
    status: Object.hasOwn(say.statuses, given("status", /.+/)) ? given("status", /.+/) : "",
    rated: given("rated", /^(true|false)$/),
    since: given("since", /^\d{4}-\d\d-\d\d$/),
    until: given("until", /^\d{4}-\d\d-\d\d$/),
    tournament: given("tournament", /^\w+$/),
  };
}

/**
 * @param {Filter} filter
 * @param {AbortSignal} signal
 */
async function resultsOf(filter, signal) {
  const searches = await Promise.all(filter.player.map((name) => findPlayer(name, signal)));
  const unclear = searches.findIndex(({ exact, found }) => !exact && found.length > 1);
  if (unclear >= 0) {
    const choice = (/** @type {{ name: string }} */ { name }) => {
      const address = gamesAddress({ ...filter, player: filter.player.with(unclear, name) });
      return linkButton(h("bdi", name), address);
    };
    const choices = h("div.buttons", searches[unclear].found.map(choice));
    return h("div.empty", h("p", say.whichPlayer(filter.player[unclear])), choices);
  }
  const chosen = searches.map(({ exact, found }) => exact ?? found.at(0));
  const unknown = filter.player.filter((_, index) => !chosen[index]);
  const empty = unknown.length ? say.nobodyCalled(unknown[0]) : say.noGames;
  if (unknown.some((name) => [...name].length > LONGEST_NAME)) return h("div.empty", empty);
  const query = {
    ...filter,
    player: filter.player.map((name, index) => chosen[index]?.name ?? name),
    since: localMoment(filter.since, "00:00"),
    until: localMoment(filter.until, "23:59:59.999"),
  };
  return gamesByStatus(statusesOf(filter), { query, playerId: chosen[0]?.id, empty, signal });
}

/** @param {Filter} filter */
function statusesOf({ status, since, until, tournament }) {
  if (status) return [status];
  if (since || until) return ["finished"];
  return tournament ? ["playing", "finished", "cancelled"] : USUAL_STATUSES;
}

/**
 * As `lookUp`. That does not find a banned player, whose games are still there.
 * @param {string} name
 * @param {AbortSignal} signal
 * @returns {Promise<{ exact?: Named, found: Named[] }>}
 */
async function findPlayer(name, signal) {
  const search = await lookUp(name, signal);
  if (search.exact || [...name].length > LONGEST_NAME) return search;
  /** @type {{ items: import("../viewer/shapes.js").Table[] }} */
  const { items } = await get("games", { player: name, limit: 1 }, signal);
  const id = items[0]?.seats.find((seat) => seat.name === name)?.player_id ?? undefined;
  return items.length ? { exact: { id, name }, found: [] } : search;
}

/**
 * The reader means the day where they are, and the API a day in UTC.
 * @param {string} day
 * @param {string} time
 */
function localMoment(day, time) {
  return day && (new Date(`${day}T${time}`).toJSON() ?? day);
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function tournamentLink(id, signal) {
  const { name } = await get(`tournaments/${id}`, {}, signal);
  return h("p", say.gamesOf, " ", h("a", { href: `#/tournaments/${id}` }, h("bdi", name)));
}

/**
 * @param {Filter} filter
 * @param {AbortSignal} signal
 */
function filterForm(filter, signal) {
  /** @param {Record<string, string>} values */
  function apply({ first, second, ...values }) {
    const players = [first.trim(), second.trim(), ...filter.player.slice(2)];
    const address = gamesAddress({ player: players, ...values, tournament: filter.tournament });
    // The same address again is no change to the browser, but the reader expects a fresh list.
    if (address === location.hash) dispatchEvent(new Event("reopen"));
    else location.hash = address;
  }

  const nameField = (/** @type {string} */ name, /** @type {number} */ index) =>
    nameInput({ name, type: "search", value: filter.player[index] }, signal);
  const dayField = (/** @type {"since" | "until"} */ name) =>
    h("input", { name, type: "date", max: "9999-12-31", value: filter[name] });
  const any = {
    status: filter.tournament ? say.anyStatus : say.notCancelled,
    rated: say.anyStatus,
  };
  const selectField = (/** @type {"status" | "rated"} */ name, /** @type {object} */ labels) =>
    select({ name }, [["", any[name]], ...Object.entries(labels)], filter[name]);
  const hasMoreFilters = filter.rated || filter.since || filter.until;
  return form(
    "form.stack.filters",
    apply,
    h(
      "div.fields",
      field(say.player, nameField("first", 0)),
      field(say.opponent, nameField("second", 1)),
      field(say.status, selectField("status", say.statuses)),
      h("button.button", say.filter),
    ),
    h(
      "details",
      { open: Boolean(hasMoreFilters) },
      h("summary", say.moreFilters),
      h(
        "div.fields",
        field(say.finishedFrom, dayField("since")),
        field(say.finishedUntil, dayField("until")),
        field(say.kindOfGame, selectField("rated", { true: say.rated, false: say.unrated })),
      ),
    ),
  );
}

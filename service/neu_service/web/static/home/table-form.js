// The one form for a table: any mix of friends and bots, a clock, and house rules.

import { needPlayer } from "../account.js";
import { checkbox, field, form, range, submitButton } from "../forms.js";
import { nameInput } from "../lists/names.js";
import { takePlace } from "../news/leases.js";
import { button } from "../viewer/controls.js";
import { h } from "../viewer/dom.js";
import {
  botChoices,
  boxOf,
  choice,
  clockChoices,
  MOST_SEATS,
  numbers,
  ruleFields,
  rulesOf,
} from "./options.js";
import { say } from "./words.js";

/** @import { Player } from "../answers.js" */

const FRIEND = "";
const DEFAULT_BOT = "careful";
const CLOCK_WITH_FRIENDS = "60";

/**
 * @param {Player[]} bots
 * @param {URLSearchParams} query May name an opponent: `invite` a player, or `bot` a built-in bot.
 * @param {AbortSignal} signal
 */
export function tableForm(bots, query, signal) {
  const kinds = [[FRIEND, say.aFriend], ...botChoices(bots)];
  const count = numbers("seats", [2, MOST_SEATS], 3);
  const seats = range(2, MOST_SEATS).map((number) => seatRow(number, kinds, signal));
  const clock = choice("clock", [["", say.noClock], ...clockChoices()]);
  const listing = checkbox(say.listed, { name: "listed" });
  const listed = boxOf(listing);
  const submit = submitButton("");
  const presets = [
    button(say.againstBots, () => seat([DEFAULT_BOT, DEFAULT_BOT])),
    button(say.withFriends, () => seat([FRIEND])),
  ];
  /** @type {Set<EventTarget | null>} Fields that the reader has set get no default. */
  const touched = new Set();

  const inUse = () => seats.slice(0, Number(count.value) - 1);
  const friends = () => inUse().filter(({ kind }) => kind.value === FRIEND);

  /** @param {string[]} others */
  function seat(others) {
    count.value = String(others.length + 1);
    others.forEach((value, index) => (seats[index].kind.value = value));
    adjust();
  }

  function adjust() {
    const used = inUse();
    seats.forEach((each, index) => {
      each.row.hidden = index >= used.length;
      // A seat that is added later is like the last one.
      if (each.row.hidden) each.kind.value = used[used.length - 1].kind.value;
      each.name.hidden = each.kind.value !== FRIEND;
    });
    const withFriends = friends().length > 0;
    if (!touched.has(clock)) clock.value = withFriends ? CLOCK_WITH_FRIENDS : "";
    if (!touched.has(listed)) listed.checked = !withFriends;
    presets[0].setAttribute("aria-pressed", String(!withFriends));
    presets[1].setAttribute("aria-pressed", String(withFriends));
    submit.textContent = withFriends ? say.invite : say.playNow;
  }

  /** @param {import("./options.js").Values} values */
  async function start(values) {
    if (!(await needPlayer())) return;
    const kinds = inUse().map(({ kind, name }) =>
      kind.value !== FRIEND ? "bot" : name.value.trim() ? "invited" : "free",
    );
    const request = {
      seat_order: ["you", ...kinds],
      bots: inUse().flatMap(({ kind }) => (kind.value === FRIEND ? [] : kind.value)),
      invite: friends().flatMap(({ name }) => name.value.trim() || []),
      turn_seconds: values.clock || undefined,
      rules: rulesOf(values),
      private: !values.listed,
    };
    const table = await takePlace("games", request, signal);
    location.hash = `#/games/${table.id}`;
  }

  const element = form(
    "form.panel.way.table-form",
    start,
    h("div.heading", h("h2", say.newTable), h("div.presets", presets)),
    h("div.row", field(say.players, count), field(say.turnClock, clock)),
    h(
      "div.other-seats",
      seats.map(({ row }) => row),
    ),
    h("details", h("summary", say.moreOptions), h("div.stack", ruleFields(), listing)),
    submit,
  );
  element.addEventListener("change", ({ target }) => {
    touched.add(target);
    adjust();
  });

  const bot = bots.find(({ name }) => name === query.get("bot"));
  seats[0].name.value = query.get("invite") ?? "";
  seat(query.has("invite") ? [FRIEND] : bot ? [bot.name] : [DEFAULT_BOT, DEFAULT_BOT]);
  return element;
}

/**
 * @param {number} number Counted from 1, which is the reader's seat.
 * @param {string[][]} kinds
 * @param {AbortSignal} signal
 */
function seatRow(number, kinds, signal) {
  const kind = choice(`seat${number}`, kinds);
  const about = {
    "aria-label": say.friendAt(number),
    placeholder: say.nameOrLink,
    "data-field": "invite",
  };
  const [name, suggestions] = nameInput({ name: `friend${number}`, ...about }, signal);
  const row = h(
    "div.other-seat",
    field(say.seatNumber(number), kind),
    h("div.field", name, suggestions),
  );
  return { row, kind, name };
}

// The form for a new tournament.

import { needPlayer } from "../account.js";
import { send } from "../api.js";
import { checkbox, field, form, submitButton } from "../forms.js";
import {
  botChoices,
  boxOf,
  choice,
  clockChoices,
  MOST_SEATS,
  numbers,
  ruleFields,
  rulesOf,
} from "../home/options.js";
import { inputOf, lookUp } from "../lists/names.js";
import { playHere } from "../news/next-game.js";
import { player } from "../player.js";
import { h } from "../viewer/dom.js";
import { say } from "./words.js";

const DEFAULTS = {
  people: { games: 2, parallel: 1, join: true },
  bots: { games: 20, parallel: 8, join: false },
};
const AWAY_SECONDS = [60, 300, 3600, 86400];
const SEPARATOR = /[,;、，]/;

/**
 * @param {import("../answers.js").Player[]} bots
 * @param {AbortSignal} signal
 */
export function creationForm(bots, signal) {
  const numberInput = (/** @type {"games" | "parallel"} */ name, /** @type {number} */ max) =>
    inputOf({ name, type: "number", min: 1, max, required: true, value: DEFAULTS.people[name] });
  const kind = choice("kind", Object.entries(say.entrantKinds));
  const [games, parallel] = [numberInput("games", 500_000), numberInput("parallel", 200)];
  const joining = checkbox(say.playToo, { name: "join", checked: true });
  /** @type {Set<EventTarget | null>} Fields that the reader has set get no default. */
  const touched = new Set();
  for (const input of [games, parallel, boxOf(joining)]) {
    input.addEventListener("change", () => touched.add(input));
  }
  kind.addEventListener("change", () => {
    const defaults = DEFAULTS[/** @type {keyof DEFAULTS} */ (kind.value)];
    if (!touched.has(games)) games.value = String(defaults.games);
    if (!touched.has(parallel)) parallel.value = String(defaults.parallel);
    if (!touched.has(boxOf(joining))) boxOf(joining).checked = defaults.join;
  });

  /** @param {import("../home/options.js").Values} values */
  async function create(values) {
    if (!(await needPlayer())) return;
    const invite = await namesIn(values.invite, signal);
    // Guests who accept at once would start it before the creator has asked for one game at a time.
    const invitesSelf = Boolean(values.join) && invite.length > 0 && !values.starts_at;
    const guests = invitesSelf ? [...new Set([...invite, player().name])] : invite;
    const request = {
      name: values.name.trim() || say.tournamentOf(new Date()),
      games: Number(values.games),
      seats: values.seats,
      turn_seconds: values.clock,
      parallel: Number(values.parallel),
      rules: rulesOf(values),
      bots: bots.map(({ name }) => name).filter((name) => values[`bot ${name}`]),
      join: Boolean(values.join) && !invitesSelf,
      invite: guests.length ? guests : undefined,
      late_entry: Boolean(values.late),
      away_seconds: Number(values.wait),
      starts_at: values.starts_at ? new Date(values.starts_at).toJSON() : undefined,
      private: !values.listed,
    };
    const { id } = await send("POST", "tournaments", request, signal);
    try {
      if (values.join) await playHere(id);
    } finally {
      location.hash = `#/tournaments/${id}`;
    }
  }

  const botBoxes = botChoices(bots).map(([name, label]) =>
    checkbox(label, { name: `bot ${name}` }),
  );
  const waits = AWAY_SECONDS.map((seconds) => [seconds, say.duration(seconds)]);
  return form(
    "form.panel",
    create,
    h(
      "div.fields",
      field(say.tournamentName, h("input", { name: "name", maxlength: 80, autocomplete: "off" })),
      field(say.playedBy, kind),
    ),
    h(
      "div.fields",
      field(say.gamesPerPair, games),
      field(say.tableSize, numbers("seats", [2, MOST_SEATS], 2)),
      field(say.turnClock, choice("clock", clockChoices(), 30)),
      field(say.gamesAtOnce, parallel),
    ),
    h("fieldset.built-in-bots", h("legend.note", say.builtInEntrants), botBoxes),
    joining,
    h(
      "details",
      h("summary", say.whoAndWhen),
      h(
        "div.stack",
        field(say.onlyInvited, h("textarea", { name: "invite", rows: 3, spellcheck: "false" })),
        field(
          say.startTime,
          h("input", { name: "starts_at", type: "datetime-local", max: "9999-12-31T00:00" }),
        ),
        checkbox(say.allowLateEntry, { name: "late" }),
        field(say.waitForAway, choice("wait", waits, 300)),
        checkbox(say.listedTournament, { name: "listed", checked: true }),
      ),
    ),
    h("details", h("summary", say.moreOptions), h("div.stack", ruleFields())),
    submitButton(say.createTournament),
  );
}

/**
 * Names stand one to a line, or between commas, unless a player has the comma in the name.
 * @param {string} text
 * @param {AbortSignal} signal
 */
async function namesIn(text, signal) {
  const names = [];
  for (const line of text.split(/[\n\t]/)) {
    const isOneName = !SEPARATOR.test(line) || (await lookUp(line, signal)).exact;
    names.push(...(isOneName ? [line] : line.split(SEPARATOR)));
  }
  return [...new Set(names.map((name) => name.trim()).filter(Boolean))];
}

// What stands beside a table in play: the result, the latest moves, and the settings.

import { send } from "./api.js";
import { pace, PACES } from "./follow.js";
import { actionButton, checkbox, confirmed, field, linkButton, select } from "./forms.js";
import { isStillIn } from "./lists/tables.js";
import { isOutOnTime } from "./table/hints.js";
import { ratingView } from "./table/ratings.js";
import { clockButton, lacksClock, msUntilStuck } from "./table/stuck.js";
import { say } from "./table/words.js";
import { h } from "./viewer/dom.js";
import { rulesInWords } from "./viewer/house-rules.js";
import { recall, remember } from "./viewer/storage.js";
import { namesOf, tellAction, tellLoss } from "./viewer/story.js";

/** The players, each with a link to their page: by place once the game is `over`. */
export function playersPanel(table, over) {
  const names = namesOf(table);
  const row = (seat) =>
    h(
      "li",
      { "data-seat": seat },
      h("a", { href: `#/players/${table.seats[seat].player_id}` }, h("bdi", names[seat])),
      isOutOnTime(table.seats[seat]) && h("small", say.lostOnTime),
      ratingView(table.seats[seat]),
    );
  return h(
    "section.panel",
    { "data-key": "players" },
    h("h2", over ? say.result : say.ratings),
    over ? h("ol.ranking", table.ranking.map(row)) : h("ul.seating", [...names.keys()].map(row)),
    over && table.you && !table.tournament_id && linkButton(say.newGame, "#/"),
  );
}

export function logPanel(table, log) {
  const names = namesOf(table);
  const line = (entry) =>
    h(
      "p.told",
      { "data-key": entry.step, "data-seat": entry.seat },
      tellAction(entry, names),
      entry.loser !== null && h("strong", " ", tellLoss(entry, names)),
    );
  return h(
    "section.panel",
    { "data-key": "log" },
    h("h2", say.moves),
    h(
      "div.log",
      { role: "log", "aria-label": say.moves, tabindex: 0 },
      log.length ? log.toReversed().map(line) : h("p.note", say.dealt),
    ),
  );
}

export function settingsPanel(table, signal) {
  const { id, you, status, rules, rated, turn_seconds, tournament_id } = table;
  const facts = [
    rated && say.rated,
    turn_seconds && say.perMove(say.duration(turn_seconds)),
    ...rulesInWords(rules),
  ];
  const paces = Object.keys(PACES).map((name) => [name, say.paces[name]]);
  const setPace = ({ target }) => remember("pace", target.value);
  const setDraw = ({ target }) => remember("drawByHand", target.checked);

  async function resign() {
    const choices = { no: say.playOn, yes: say.resign };
    const sure = await confirmed(say.resignTitle, h("p", say.aboutResigning), choices);
    if (sure) await send("POST", `games/${id}/resign`, {}, signal);
  }
  const isIn = isStillIn(table);
  const isStrict = table.rated || tournament_id;

  return h(
    "section.panel",
    { "data-key": "settings" },
    h("h2", say.thisGame),
    h("p.note", facts.filter(Boolean).join(" · ")),
    tournament_id && h("a", { href: `#/tournaments/${tournament_id}` }, say.partOfTournament),
    status !== "finished" && [
      turn_seconds && h("p.note", isStrict ? say.aboutStrictClock : say.aboutClock),
      field(say.pace, select({ onchange: setPace }, paces, pace())),
      you &&
        checkbox(say.drawByHand, { checked: Boolean(recall("drawByHand")), onchange: setDraw }),
    ],
    lacksClock(table) &&
      (msUntilStuck(table) ? isIn && h("p.note", say.askForClock) : clockButton(table, signal)),
    isIn && actionButton(say.resign, resign),
  );
}

// What stands beside a table in play: the result, the latest moves, and the settings.

import { send } from "./api.js";
import { pace, PACES } from "./follow.js";
import { checkbox, dialog, field, linkButton, select } from "./forms.js";
import { say } from "./table/words.js";
import { button } from "./viewer/controls.js";
import { h } from "./viewer/dom.js";
import { recall, remember } from "./viewer/storage.js";
import { namesOf, tellAction, tellLoss } from "./viewer/story.js";

export function resultPanel(table) {
  const names = namesOf(table);
  const place = (seat) => h("li", { "data-seat": seat }, h("bdi", names[seat]));
  return h(
    "section.panel",
    { "data-key": "result" },
    h("h2", say.result),
    h("ol.ranking", table.ranking.map(place)),
  );
}

/** What to do after a game. One against nobody but bots can be had again at once. */
export function afterwards({ id, you, seats, rules, rated, private: unlisted }, signal) {
  const bots = seats.filter(({ bot }) => bot).map(({ name }) => name);

  async function playAgain() {
    const table = await send("POST", "games", { bots, rules, private: unlisted }, signal);
    location.hash = `#/games/${table.id}`;
  }

  const again = you && !rated && bots.length === seats.length - 1;
  return h(
    "span.buttons",
    again
      ? button(say.playAgain, playAgain, { "data-look": "main" })
      : linkButton(say.newGame, "#/", "main"),
    linkButton(say.watchReplay, `#/games/${id}?step=0`),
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
  const { id, you, seats, status, rules, rated, turn_seconds } = table;
  const facts = [
    rated && say.rated,
    say.lives(rules.lives),
    turn_seconds && `${say.turnClock}: ${say.duration(turn_seconds)}`,
    !rules.allow_bust && say.noBust,
    rules.floor_at_zero && say.floor,
    !rules.redeal && say.noRedeal,
  ];
  const paces = Object.keys(PACES).map((name) => [name, say.paces[name]]);
  const setPace = ({ target }) => remember("pace", target.value);
  const setDraw = ({ target }) => remember("drawByHand", target.checked);

  async function resign() {
    const sure = await dialog(say.resignTitle, (close) => [
      h("p", say.aboutResigning),
      h(
        "div.buttons",
        button(say.playOn, () => close()),
        button(say.resign, () => close(true)),
      ),
    ]);
    if (sure) await send("POST", `games/${id}/resign`, {}, signal);
  }

  return h(
    "section.panel",
    { "data-key": "settings" },
    h("h2", say.thisGame),
    h("p.note", facts.filter(Boolean).join(" · ")),
    status !== "finished" && [
      field(say.pace, select({ onchange: setPace }, paces, pace())),
      you &&
        checkbox(say.drawByHand, { checked: Boolean(recall("drawByHand")), onchange: setDraw }),
    ],
    status === "playing" && you && seats[you.seat].lives > 0 && button(say.resign, resign),
  );
}

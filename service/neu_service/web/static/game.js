// One game as it stands: waiting for players, in play, or over.

import { serverNow } from "./api.js";
import { follow } from "./follow.js";
import { linkButton } from "./forms.js";
import { lobbyCall, lobbyPanel } from "./lobby.js";
import { afterwards, logPanel, resultPanel, settingsPanel } from "./panels.js";
import { Turn } from "./turn.js";
import { say } from "./table/words.js";
import { button } from "./viewer/controls.js";
import { h, onKeys, patch } from "./viewer/dom.js";
import { namesOf, tellState } from "./viewer/story.js";
import { tableView } from "./viewer/table.js";

const CHOICES = '.holding[aria-disabled="false"], .target, .call .button, .pile:enabled';
// Where the keyboard goes when a move reaches a stage.
const FOCUS = {
  choosing: ".hand",
  warned: ".call .button",
  aiming: ".target",
  drawing: ".pile",
  sent: ".hand",
};

export async function gamePage(root, { id, signal }) {
  let moment, turn;

  function show(next) {
    turn?.end();
    moment = next;
    const { table, live } = moment;
    turn = table.you && table.round ? new Turn(table, { live, redraw: onStage, signal }) : null;
    draw();
    const names = namesOf(table).join(" · ");
    document.title = `${turn?.isOpen ? `● ${say.yourTurn}` : names} · Neu`;
    if (turn?.isOpen && document.activeElement.matches("body, main")) focus(".hand");
  }

  function onStage() {
    const onCard = document.activeElement.matches(".holding");
    draw();
    if (!onCard || FOCUS[turn.stage] !== ".hand") focus(FOCUS[turn.stage]);
  }

  function focus(selector) {
    root.querySelector(selector)?.focus({ preventScroll: true });
  }

  function draw() {
    const { table, log, live } = moment;
    const options = turn?.options() ?? {};
    options.call ??= callOf(moment, signal);
    if (live && table.deadline) {
      options.seconds = Math.max(Math.ceil((Date.parse(table.deadline) - serverNow()) / 1000), 0);
    }
    const panels = [
      table.status === "waiting" && lobbyPanel(table, signal),
      live && table.status === "finished" && resultPanel(table),
      table.round > 0 && logPanel(table, log),
      table.status !== "cancelled" && settingsPanel(table, signal),
    ];
    const room = h("div.room", h("div.stage", tableView(table, options)), h("aside.aside", panels));
    patch(root, h("h1.unseen", namesOf(table).join(" · ")), room);
  }

  const moveFocus = (by) => () => {
    const choices = [...root.querySelectorAll(turn?.stage === "aiming" ? ".target" : CHOICES)];
    const cards = choices.filter((choice) => choice.matches(".holding"));
    const now = choices.indexOf(document.activeElement);
    const next =
      now < 0 ? (cards.at(Math.min(by, 0)) ?? choices[0]) : choices.at((now + by) % choices.length);
    next?.focus();
  };
  onKeys(
    {
      ArrowLeft: moveFocus(-1),
      ArrowRight: moveFocus(1),
      Escape: () => turn?.takeBack(),
      d: () => turn?.draw(),
    },
    signal,
  );
  const clock = setInterval(() => moment?.live && moment.table.deadline && draw(), 500);
  try {
    await follow(id, show, signal);
  } finally {
    clearInterval(clock);
    turn?.end();
  }
}

/** What the table says when it asks nothing of the reader's hand. */
function callOf({ table, live, goOn, skipAll }, signal) {
  const { status, you, seats, winner } = table;
  if (status === "waiting") return lobbyCall(table);
  if (status === "cancelled") {
    return [h("span", say.cancelled), linkButton(say.newGame, "#/", "main")];
  }
  if (live && status === "finished") {
    return [
      h("span.outro", winner === you?.seat ? say.youWin : tellState(table)),
      afterwards(table, signal),
    ];
  }
  const onlooker = !you || !seats[you.seat].lives;
  return [
    h("span", tellState(goOn ? { ...table, winner: null } : table)),
    h(
      "span.buttons",
      goOn && button(say.continue, goOn, { "data-key": "on" }),
      skipAll && onlooker && button(say.skip, skipAll, { "data-key": "skip" }),
    ),
  ];
}

// One game as it stands: waiting for players, in play, or over.

import { tokenReminder } from "./account/token.js";
import { serverNow } from "./api.js";
import { follow } from "./follow.js";
import { closeDialogs } from "./forms.js";
import { isMine } from "./lists/tables.js";
import { attendTable, lobbyCall, lobbyHint, lobbyPanel } from "./lobby.js";
import { noteTableInView, setTitle } from "./news/calls.js";
import { logPanel, playersPanel, settingsPanel } from "./panels.js";
import { hintOf } from "./table/hints.js";
import { ratingsFetcher } from "./table/ratings.js";
import { afterwards, followRematch, nextGameButton, tellOffer } from "./table/rematch.js";
import { clockButton, lacksClock, msUntilStuck } from "./table/stuck.js";
import { tellWhatComes, tournamentFollower, withReasonsToLeave } from "./table/tournament.js";
import { say } from "./table/words.js";
import { Turn } from "./turn.js";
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
  let moment, turn, rematch, wasStuck;
  const withRatings = ratingsFetcher(draw, signal);
  const tournamentOf = tournamentFollower(draw, signal);

  function show(next) {
    const { table, live } = next;
    if (!moment) attendTable(table);
    // A question about the waiting table would now cover the reader's first turn.
    if (table.you && moment?.table.status === "waiting" && table.status !== "waiting") {
      closeDialogs();
    }
    moment = next;
    if (!turn?.carryOver(table, live)) {
      turn?.end();
      turn = table.you && table.round ? new Turn(table, { live, redraw: onStage }) : null;
    }
    draw();
    const names = namesOf(table).join(" · ");
    if (live) noteTableInView(table);
    setTitle(`${turn?.isOpen ? `● ${say.yourTurn}` : names} · Neu`);
    if (turn?.isOpen && document.activeElement.matches("body, main")) focus(".hand");
  }

  function showRematch(table) {
    rematch = table;
    draw();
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
    const { live } = moment;
    const table = withRatings(moment.table);
    const tournament = tournamentOf(table, moment.log);
    const log = withReasonsToLeave(moment.log, table, tournament);
    wasStuck = !msUntilStuck(table);
    const over = live && table.status === "finished";
    const options = turn?.options() ?? {};
    // While the table asks a question, it says nothing else.
    if (!["warned", "aiming", "drawing"].includes(turn?.stage)) {
      const hint = lobbyHint(table) || hintOf({ table, log, live }, turn?.asked ?? null);
      const comes = live && tellWhatComes(table, tournament);
      options.hint = tellOffer(rematch) || (comes ? [hint, comes] : hint);
    }
    options.call ??= callOf(moment, rematch, signal);
    if (live && table.deadline) {
      const left = Math.ceil((Date.parse(table.deadline) - serverNow()) / 1000);
      options.seconds = Math.min(Math.max(left, 0), table.turn_seconds);
    }
    const panels = [
      table.status === "waiting" && lobbyPanel(table, signal),
      table.round > 0 && (over || table.rated) && playersPanel(table, over),
      over && table.you && tokenReminder(),
      table.round > 0 && logPanel(table, log),
      table.status !== "cancelled" && settingsPanel(table, signal),
    ];
    const stage = h("div.stage", tableView(table, options));
    const room = h("div.room", stage, h("aside.aside", panels));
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
  const hasAged = (table) => table.deadline || wasStuck !== !msUntilStuck(table);
  const clock = setInterval(() => moment?.live && hasAged(moment.table) && draw(), 500);
  try {
    await followRematch(await follow(id, show, signal), showRematch, signal);
  } finally {
    clearInterval(clock);
    turn?.end();
  }
}

/** What the table says when it asks nothing of the reader's hand. */
function callOf({ table, live, goOn, skipAll }, rematch, signal) {
  const { status, you, seats, winner } = table;
  if (status === "waiting") return lobbyCall(table, signal);
  if (status === "cancelled") {
    const reason = say.whyCancelled[table.end_reason] ?? say.cancelled;
    return [h("span", reason), nextGameButton(table, null, signal)];
  }
  if (live && status === "finished") {
    return [
      h("span.outro", winner === you?.seat ? say.youWin : tellState(table)),
      afterwards(table, rematch, signal),
    ];
  }
  const onlooker = !you || !seats[you.seat].lives;
  const isStuck = live && lacksClock(table) && !isMine(table) && !msUntilStuck(table);
  return [
    h("span", tellState(goOn ? { ...table, winner: null } : table)),
    h(
      "span.buttons",
      goOn && button(say.continue, goOn, { "data-key": "on" }),
      skipAll && onlooker && button(say.skip, skipAll, { "data-key": "skip" }),
      isStuck && clockButton(table, signal),
    ),
  ];
}

// The steps of a game that are worth a jump: each seat's costliest moves, and every lost life.

import { withMinus } from "./cards.js";
import { h } from "./dom.js";
import { moveName, percent } from "./marks.js";
import { LIMIT } from "./story.js";
import { say } from "./words.js";

/** @import { Entry, Mark } from "./shapes.js" */
/** @typedef {{ entry: Entry, seat: number, text: string, cost?: number }} Highlight */

/**
 * The total that stood when a step was taken.
 * @param {Entry[]} log
 * @param {number} step
 */
function totalBefore(log, step) {
  const previous = log[step - 2];
  return previous?.loser === null ? previous.total : 0;
}

/**
 * Whether a step's card was never drawn, not even late.
 * @param {Entry[]} log
 * @param {number} step
 */
export function forgotToDraw(log, step) {
  if (log[step - 1].draw !== false || log[step - 1].total > LIMIT) return false;
  let next = step;
  while (log[next]?.action === "resign") next++;
  return log[next]?.action !== "draw";
}

/**
 * The flagged moves, costliest first, and then the forgotten draws.
 * @param {Entry[]} log
 * @param {Mark[]} marks
 * @param {string[]} names
 * @returns {Highlight[]}
 */
export function slipsOf(log, marks, names) {
  const mistakes = marks
    .filter(({ flagged }) => flagged)
    .sort((a, b) => b.cost - a.cost)
    .map(({ step, played, cost }) => ({
      entry: log[step - 1],
      text: say.moveAt(moveName(played, names), withMinus(totalBefore(log, step))),
      cost,
    }));
  const forgotten = log
    .filter(({ step }) => forgotToDraw(log, step))
    .map((entry) => ({ entry, text: say.forgotDraw }));
  return [...mistakes, ...forgotten].map((slip) => ({ ...slip, seat: slip.entry.seat }));
}

/**
 * The lost rounds and the resignations, in order.
 * @param {Entry[]} log
 * @param {string[]} names
 * @returns {Highlight[]}
 */
export function lossesOf(log, names) {
  return log.flatMap((entry) => {
    const { seat, loser, action, auto, left } = entry;
    const leaves = () =>
      (auto ? say.outOnTime : (say.leaves[left ?? ""] ?? say.resigned))(names[seat]);
    return [
      ...(action === "resign" ? [{ entry, seat, text: leaves() }] : []),
      ...(loser === null ? [] : [{ entry, seat: loser, text: names[loser] }]),
    ];
  });
}

/**
 * @param {Highlight[]} highlights
 * @param {number} shownStep
 * @param {(step: number) => void} go
 */
export function jumpsView(highlights, shownStep, go) {
  /** @param {Highlight} highlight */
  const jump = ({ entry: { step, round }, seat, text, cost }) =>
    h(
      "button.jump",
      {
        type: "button",
        "data-seat": seat,
        "aria-current": step === shownStep,
        onclick: () => go(step),
      },
      h("span", h("bdi", text), h("small", say.roundAndStep(round, step))),
      cost !== undefined && h("strong", `+${percent(cost)}`),
    );
  return h("div.jumps", highlights.map(jump));
}

/**
 * One seat's slips, under a choice of seat.
 * @param {Highlight[]} slips
 * @param {object} view
 * @param {string[]} view.names
 * @param {number} view.seat
 * @param {number} view.step
 * @param {number[]} view.unlucky The seats that lost to the cards.
 * @param {(seat: number) => void} view.onSeat
 * @param {(step: number) => void} view.go
 */
export function slipsView(slips, { names, seat, step, unlucky, onSeat, go }) {
  /** @param {number} whose */
  const ofSeat = (whose) => slips.filter((slip) => slip.seat === whose);
  /** @type {(name: string, each: number) => Element} */
  const choice = (name, each) =>
    h(
      "button.whose",
      {
        type: "button",
        "data-seat": each,
        "aria-pressed": each === seat,
        onclick: () => onSeat(each),
      },
      h("bdi", name),
      h("small", ofSeat(each).length),
    );
  const none = unlucky.includes(seat) ? say.lostToCards(names[seat]) : say.noMistakes;
  return h(
    "section.panel.slips",
    { "data-key": "slips" },
    h("h2", say.mistakes),
    h("div.choices", names.map(choice)),
    ofSeat(seat).some(({ cost }) => cost) && h("p.note", say.aboutCosts),
    ofSeat(seat).length ? jumpsView(ofSeat(seat), step, go) : h("p.note", none),
  );
}

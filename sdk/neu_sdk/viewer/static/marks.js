// Shows what a review made of the moves.

import { cardName } from "./cards.js";
import { h } from "./dom.js";
import { say } from "./words.js";

function percent(share) {
  return `${Math.round(100 * share)}%`;
}

function moveName({ card, target }, names) {
  return target === null ? cardName(card) : say.shoot(names[target]);
}

function verdictOf({ flagged, cost, noise, options }) {
  if (flagged) return say.mistake(percent(cost), percent(noise));
  if (options.length < 2) return say.forced;
  return cost > 0 ? say.withinNoise : say.best;
}

/** Every option of one decision, with its chance of losing the round. */
export function markView(mark, names) {
  const rows = mark.options.map((option) => {
    const played = option.card === mark.played.card && option.target === mark.played.target;
    return h(
      "tr",
      { "data-played": played },
      h("th", { scope: "row" }, moveName(option, names), played && h("small", ` ${say.played}`)),
      h("td", h("span.bar", { style: `--share: ${option.loss}` })),
      h("td", percent(option.loss)),
    );
  });
  return h(
    "div.mark",
    { "data-flagged": mark.flagged },
    h("p.verdict", verdictOf(mark)),
    h("table", h("caption", say.chanceOfLosing), h("tbody", rows)),
  );
}

/** The flagged moves, costliest first, as what to show for each and the step that it leads to. */
export function mistakesOf(marks, names) {
  return marks
    .filter(({ flagged }) => flagged)
    .sort((a, b) => b.cost - a.cost)
    .map(({ step, seat, played, cost }) => ({
      step,
      seat,
      text: `${names[seat]}: ${moveName(played, names)}`,
      note: `+${percent(cost)}`,
    }));
}

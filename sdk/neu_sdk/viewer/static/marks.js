// Shows what a review made of the moves.

import { cardName } from "./cards.js";
import { h } from "./dom.js";
import { say } from "./words.js";

export function percent(share) {
  return `${Math.round(100 * share)}%`;
}

export function moveName({ card, target }, names) {
  return target === null || names.length === 2 ? cardName(card) : say.shoot(names[target]);
}

export function verdictOf({ flagged, cost, options }, names) {
  if (flagged) return say.mistake(moveName(options[0], names));
  if (isHopeless(options)) return say.noWayOut;
  if (options.length < 2) return say.forced;
  return cost > 0 ? say.withinNoise : say.best;
}

function isHopeless(options) {
  return options.every(({ loss }) => loss === 1);
}

export function isSameMove(one, other) {
  return one.card === other.card && one.target === other.target;
}

/** Every option of one decision, with its chance of losing the round. */
export function markView(mark, names) {
  const rows = mark.options.map((option) => {
    const played = isSameMove(option, mark.played);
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
    h("p.verdict", verdictOf(mark, names)),
    !isHopeless(mark.options) && h("table", h("caption", say.chanceOfLosing), h("tbody", rows)),
  );
}

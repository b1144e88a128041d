// Shows what a review made of the moves.

import { cardName } from "./cards.js";
import { h } from "./dom.js";
import { say } from "./words.js";

export function percent(share) {
  return `${Math.round(100 * share)}%`;
}

export function moveName({ card, target }, names) {
  return target === null ? cardName(card) : say.shoot(names[target]);
}

export function verdictOf({ flagged, cost, noise, options }, bust) {
  if (flagged) return say.mistake(percent(cost), percent(noise));
  if (bust && options.every(({ loss }) => loss === 1)) return say.noWayOut;
  if (options.length < 2) return say.forced;
  return cost > 0 ? say.withinNoise : say.best;
}

/** Every option of one decision, with its chance of losing the round. */
export function markView(mark, names, verdict) {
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
    h("p.verdict", verdict),
    h("table", h("caption", say.chanceOfLosing), h("tbody", rows)),
  );
}

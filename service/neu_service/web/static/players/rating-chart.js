// The rating after each match. A tap, a drag or the arrow keys choose a match, to link to it.

import { dateAndTime } from "../lists/formats.js";
import { currentPlace } from "../lists/place.js";
import { ratingView, whyUnchanged } from "../table/ratings.js";
import { h, patch, svg } from "../viewer/dom.js";
import { say } from "./words.js";

/** @import { RatedMatch } from "../answers.js" */

const GRID_STEPS = [5, 10, 25, 50, 100, 250, 500, 1000];
const MOST_LINES = 4;

/**
 * The axis counts matches, not time, since they come in bursts.
 * @param {RatedMatch[]} matches Oldest first.
 */
export function ratingChart(matches) {
  const ratings = [matches[0].rating_before, ...matches.map(({ rating_after }) => rating_after)];
  const lines = gridLines(Math.min(...ratings), Math.max(...ratings));
  const [low, high] = [lines[0], lines[lines.length - 1]];
  const x = (/** @type {number} */ index) => (100 * index) / matches.length;
  const y = (/** @type {number} */ rating) => (100 * (high - rating)) / (high - low);
  const points = ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ");

  const { shown } = currentPlace();
  const [dot, caption] = [h("i.plot-dot"), h("figcaption")];
  const slider = /** @type {HTMLInputElement} */ (
    h("input", {
      type: "range",
      min: 0,
      max: matches.length,
      "aria-label": say.ratingOverTime,
    })
  );

  /** @param {number} wanted How many matches have been played by then. */
  function choose(wanted) {
    const index = Math.min(Math.max(wanted, 1), matches.length);
    shown.match = matches[index - 1].game_id;
    show(index);
  }

  /** @param {number} index */
  function show(index) {
    const match = matches[index - 1];
    dot.style.cssText = `left: ${x(index)}%; top: ${y(match.rating_after)}%`;
    const link = h("a", { href: `#/games/${match.game_id}?step=0` }, say.placeInMatch(match.place));
    // Back has to find this match, also if it was only shown as the latest.
    link.onclick = () => choose(index);
    const why = whyUnchanged(match, match.place === 1);
    patch(
      caption,
      h("strong", say.ratingOverTime),
      h("span", link, " · ", dateAndTime(match.at), " · ", ratingView(match), why && ` ${why}`),
    );
    slider.valueAsNumber = index;
    slider.setAttribute("aria-valuetext", caption.lastChild?.textContent ?? "");
  }

  const plot = h(
    "div.plot",
    lines.map((rating) => h("span.plot-line", { style: `top: ${y(rating)}%` }, h("small", rating))),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
      svg("polygon", { points: `0,100 ${points} 100,100` }),
      svg("polyline", { points }),
    ),
    dot,
    slider,
  );
  slider.addEventListener("input", () => choose(Number(slider.value)));
  for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
    plot.addEventListener(type, ({ clientX, buttons }) => {
      // A mouse crosses the chart on its way to the link, which must stay as it is.
      if (!buttons) return;
      const { left, width } = plot.getBoundingClientRect();
      choose(Math.round((matches.length * (clientX - left)) / width));
    });
  }
  show(matches.findIndex(({ game_id }) => game_id === shown.match) + 1 || matches.length);
  const ends = [matches[0], matches[matches.length - 1]].map(({ at }) =>
    h("small", dateAndTime(at)),
  );
  return h(
    "figure.panel.rating-chart",
    { "data-key": "chart" },
    caption,
    plot,
    h("div.plot-ends", ends),
    matches.length > 1 && h("small.plot-hint", say.chooseMatch),
  );
}

/**
 * Return round ratings, evenly apart, from below `least` to above `most`.
 * @param {number} least
 * @param {number} most
 */
function gridLines(least, most) {
  const step = GRID_STEPS.find((each) => (most - least) / each <= MOST_LINES) ?? 5000;
  const first = Math.floor(least / step);
  const count = Math.floor(most / step) + 2 - first;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

// The total over a whole game, with the lost lives and a review's mistakes marked on it.

import { h, svg } from "./dom.js";
import { LIMIT, tellAction, tellLoss } from "./story.js";
import { say } from "./words.js";

const CEILING = 120;

export function chartView(log, names, marks) {
  const floor = log.reduce((least, { total }) => Math.min(least, total), 0);
  const x = (step) => ((100 * step) / (log.length || 1)).toFixed(2);
  const y = (total) =>
    ((100 * (CEILING - Math.min(total, CEILING - 6))) / (CEILING - floor)).toFixed(2);
  const at = ({ step, total }) => `left: ${x(step)}%; top: ${y(total)}%`;

  const losses = log.filter(({ loser }) => loser !== null);
  const line = log.map(
    ({ step, total, loser }) => `L${x(step)} ${y(total)}${loser === null ? "" : `V${y(0)}`}`,
  );
  const outline = `M0 ${y(0)}${line.join("")}`;

  return h(
    "div.chart",
    { role: "img", "aria-label": say.chart(losses.length) },
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path.area", { d: `${outline}V${y(0)}z` }),
      svg("path.limit", { d: `M0 ${y(LIMIT)}H100` }),
      svg("path.line", { d: outline }),
    ),
    [LIMIT, 0].map((total) => h("span.tick", { style: `top: ${y(total)}%` }, total)),
    marks
      .filter(({ flagged }) => flagged)
      .map(({ step }) => h("i.flag", { style: at(log[step - 1]) })),
    log
      .filter(({ action }) => action === "resign")
      .map((entry) =>
        h("i.resigned", {
          style: at(entry),
          "data-seat": entry.seat,
          title: tellAction(entry, names),
        }),
      ),
    losses.map((entry) =>
      h("i.lost-life", {
        style: at(entry),
        "data-seat": entry.loser,
        title: tellLoss(entry, names),
      }),
    ),
  );
}

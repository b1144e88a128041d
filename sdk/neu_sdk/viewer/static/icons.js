// Small line drawings, on a grid of 24.

import { svg } from "./dom.js";

export const DRAWINGS = {
  PASS: "M4 5l7 7-7 7M13 5l7 7-7 7",
  TURN: "M9 3L4 8l5 5M4.5 8H14a6.5 6.5 0 0 1 0 13H8",
  SHOT: "M12 4.5a7.5 7.5 0 1 0 .01 0zM12 1v6M12 17v6M1 12h6M17 12h6M12 12h.01",
  DOUBLE:
    "M5 7h8a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2zM9 3.5Q9.3 2 11 2h8a2 2 0 0 1 2 2v11q0 1.8-2 2",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  start: "M6 5v14M18 6l-8 6 8 6z",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  forward: "M9 5l7 7-7 7",
  end: "M18 5v14M6 6l8 6-8 6z",
};

export function icon(name) {
  const path = svg("path", { d: DRAWINGS[name] });
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, path);
}

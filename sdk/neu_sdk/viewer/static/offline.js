// Starts the viewer in a file that holds its own game.

import { preferences } from "./controls.js";
import { h, patch } from "./dom.js";
import { showReplay } from "./replay.js";

const game = JSON.parse(document.getElementById("game").textContent);
let latest = {};
game.frames = game.changes.map((change) => (latest = { ...latest, ...change }));
const firstSight = game.review.marks.length ? "costliest" : 0;
let visit = new AbortController();

function frameAsTable(step) {
  const frame = game.frames[step];
  const seats = game.players.map((name, seat) => ({
    seat,
    name,
    lives: frame.lives[seat],
    cards: frame.hand_sizes[seat],
  }));
  return { ...frame, seats, winner: frame.ranking?.[0] ?? null };
}

function openReplay() {
  visit.abort();
  visit = new AbortController();
  const tools = h("div.tools", preferences({ onLanguage: openReplay }));
  patch(document.querySelector("header"), h("span.brand", "Neu"), tools);
  showReplay(document.querySelector("main"), {
    log: game.frames.slice(1).map(({ entry }) => entry),
    review: game.review,
    notes: game.frames.map(({ note }) => note),
    tableAt: frameAsTable,
    address: (step) => `#step=${step}`,
    start: new URLSearchParams(location.hash.slice(1)).get("step") ?? firstSight,
    signal: visit.signal,
  });
}

addEventListener("hashchange", openReplay);
openReplay();

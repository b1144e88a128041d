// The faces of the cards. On a number card the sea stands as high as its value.

import { h, svg } from "./dom.js";
import { DRAWINGS } from "./icons.js";
import { say } from "./words.js";

const SUITS = { 10: "ten", 50: "fifty", 101: "sun", "-1": "ebb", "-10": "ebb" };

export function isSpecial(card) {
  return Number.isNaN(Number(card));
}

export function cardName(card) {
  return say.specialCards[card] ?? withMinus(card);
}

export function withMinus(number) {
  return String(number).replace("-", "−");
}

export function cardFace(card, attributes = {}) {
  if (card === null) return cardBack();
  const suit = isSpecial(card) ? card : (SUITS[card] ?? "tide");
  const art = isSpecial(card) ? emblem(card) : seascape(card);
  return h(
    "span.card",
    { "data-suit": suit, role: "img", "aria-label": cardName(card), ...attributes },
    svg("svg", { viewBox: "0 0 100 144", "aria-hidden": true, "data-key": card }, art),
  );
}

/** A hand, with the card that was `chosen` from it and a `better` one picked out. */
export function handFaces(hand, { chosen, better } = {}) {
  return hand.map((card, place) =>
    cardFace(card, {
      "data-chosen": place === hand.indexOf(chosen),
      "data-better": place === hand.indexOf(better),
    }),
  );
}

export function cardBack() {
  return h("span.card.back");
}

function emblem(card) {
  const name = cardName(card);
  const width = Math.min(32 * name.length, 90);
  return [
    svg("rect.field", { width: 100, height: 144 }),
    svg("circle.halo", { cx: 50, cy: 62, r: 40 }),
    svg("path.emblem", { d: DRAWINGS[card], transform: "translate(21 33) scale(2.4)" }),
    svg("path.emblem.index", { d: DRAWINGS[card], transform: "translate(6 6) scale(0.6)" }),
    svg("text.title", { x: 50, y: 126 }, name),
    svg("text.label", { x: 50, y: 121, textLength: width, lengthAdjust: "spacingAndGlyphs" }, name),
  ];
}

function seascape(card) {
  const value = Number(card);
  const name = cardName(card);
  const level = Math.min(Math.abs(value), 10) * 2.6 + (value === 50 ? 16 : 8);
  return [
    card === "101" && svg("circle.field", { cx: 50, cy: 62, r: 43 }),
    svg("g.sea", { transform: value < 0 ? "rotate(180 50 72)" : null }, waves(142 - level)),
    svg("text.index", { x: 7, y: value < 0 ? 134 : 20 }, name),
    svg("text.value", { x: 50, y: value < 0 ? 82 : 62, "data-digits": name.length }, name),
  ];
}

/** Rows of overlapping arcs, from `top` to the foot of the card. */
function waves(top) {
  const rows = [];
  for (let y = top + 13, shift = 0; y < 160; y += 8, shift = 12.5 - shift) {
    const arcs = (r) =>
      [0, 25, 50, 75, 100].map((x) => `M${x + shift - r} ${y}a${r} ${r} 0 0 1 ${2 * r} 0`);
    rows.push(svg("path", { d: [13, 8.5, 4].flatMap(arcs).join("") }));
  }
  return rows;
}

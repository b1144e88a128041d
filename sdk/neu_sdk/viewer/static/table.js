// Draws a table, given as the HTTP API gives it.

import { cardBack, cardFace, cardName, handFaces, withMinus } from "./cards.js";
import { h, svg } from "./dom.js";
import { icon } from "./icons.js";
import { LIMIT, namesOf, tellState } from "./story.js";
import { say } from "./words.js";

const CARDS_IN_SIGHT = 4;
const CHIPS_IN_SIGHT = 4;

/**
 * Options: `hands`, the cards to show at each seat; `hand`, an element for the near seat's cards;
 * `call`, what to say in place of the table's state; `hint`, a line under that; `seconds`, left on
 * the clock; `targets` and `onTarget`, for seats that can be tapped; `onDraw`, if the pile can be;
 * `near`, the seat to put in front; `choice`, the cards to pick out in the hand that is on turn.
 */
export function tableView(table, options = {}) {
  const sides = sidesOf(table, options.near);
  const side = (name) => sides[name].map((seat) => seatView(table, seat, options));
  const call = options.call ?? tellState(table);
  const hint = h("p.hint", { "aria-live": options.hand ? "polite" : null }, options.hint);
  return h(
    "section.table",
    { "aria-label": say.table, "data-seats": table.seats.length, "data-mood": moodOf(table) },
    h("div.felt"),
    h(
      "div.others",
      ["left", "far", "right"].map((name) => h(`div.${name}`, side(name))),
    ),
    h("div.middle", pileView(table, options), dialView(table), playsView(table, sides)),
    h("div.talk", h("div.call", { role: "status" }, call), hint),
    h("div.near", side("near"), options.hand),
  );
}

/** The seats on each side, clockwise from the reader's own. */
function sidesOf({ seats, you }, first = you?.seat ?? 0) {
  const [near, ...others] = [...seats.slice(first), ...seats.slice(0, first)];
  const flank = Math.floor(others.length / 3);
  const rightStart = others.length - flank;
  return {
    near: [near],
    left: others.slice(0, flank),
    far: others.slice(flank, rightStart),
    right: others.slice(rightStart),
  };
}

function moodOf({ total }) {
  if (total > LIMIT) return "over";
  return total > 90 ? "tense" : total > 60 ? "wary" : "calm";
}

function dialView({ total, round, direction }) {
  const share = Math.min(Math.max(total / LIMIT, 0), 1);
  const ring = { cx: 50, cy: 50, r: 39, pathLength: 1 };
  const arrow = (angle) =>
    svg("path", {
      d: "M30 6.4A48 48 0 0 1 70 6.4m-3.2-4.6L70 6.4l-5.6.6",
      transform: `rotate(${angle} 50 50)`,
    });
  const way = direction === 1 ? say.clockwise : say.anticlockwise;
  return h(
    "div.dial",
    { style: `--share: ${share}` },
    svg(
      "svg",
      { viewBox: "-2 -2 104 104", role: "img", "aria-label": way },
      svg("g.direction", { "data-direction": direction }, [45, 135, 225, 315].map(arrow)),
      svg("circle.face", { ...ring, r: 43 }),
      svg("circle.track", ring),
      share > 0 && svg("circle.gauge", ring),
    ),
    h("span.dial-note", say.total),
    h("strong.total", { "data-key": total }, withMinus(total)),
    h("span.dial-note", round ? say.round(round) : "Neu"),
  );
}

function pileView({ pile, round }, { onDraw }) {
  const label = onDraw ? say.drawFrom(pile) : say.pile(pile);
  return h(
    "button.pile",
    { type: "button", "aria-label": label, disabled: !onDraw, onclick: onDraw },
    cardBack(),
    round > 0 && h("span.count", pile),
  );
}

function playsView({ plays, round }, sides) {
  const shown = [...plays.entries()].slice(-CARDS_IN_SIGHT);
  const names = shown.map(([, { card }]) => cardName(card)).join(", ");
  const sideOf = (seat) =>
    Object.keys(sides).find((name) => sides[name].some((s) => s.seat === seat));
  return h(
    "div.plays",
    shown.length ? { role: "img", "aria-label": say.lastCards(names) } : {},
    shown.map(([index, { seat, card }], place) =>
      cardFace(card, {
        "data-key": `${round} ${index}`,
        "data-from": sideOf(seat),
        style: `--place: ${place}; --tilt: ${((index * 3) % 5) - 3}deg`,
      }),
    ),
  );
}

function seatView(table, { seat, name, bot, lives, cards, timeouts }, options) {
  const shownName = namesOf(table)[seat];
  const onTurn = table.turn === seat;
  const inOwnHand = options.hand && table.you?.seat === seat;
  const state = stateOf(table, seat);
  return h(
    "div.seat",
    {
      role: "group",
      "aria-label": shownName,
      "aria-current": onTurn,
      "data-seat": seat,
      "data-state": state,
    },
    h("span.avatar", { "aria-hidden": true }, bot ? icon("bot") : initialOf(name ?? "?")),
    h("bdi.name", { title: shownName }, shownName),
    name !== null && chipsView(lives, table.rules.lives),
    table.seats[seat].kept_for && h("span.kept", table.seats[seat].away ? say.away : say.invited),
    (state === "out" || state === "winner") && h("span.ribbon", say[state]),
    state === "in" && timeouts > 0 && h("span.ribbon.late", say.timeouts(timeouts)),
    table.round > 0 &&
      !inOwnHand &&
      heldView(cards, options.hands?.[seat], onTurn ? options.choice : {}),
    onTurn && table.cards_owed === 2 && h("span.owed", { "aria-hidden": true }, "×2"),
    onTurn && options.seconds != null && clockView(options.seconds),
    options.targets?.includes(seat) &&
      h(
        "button.target",
        {
          type: "button",
          "aria-label": say.shoot(shownName),
          onclick: () => options.onTarget(seat),
        },
        icon("SHOT"),
      ),
  );
}

function initialOf(name) {
  // An emoji may be several characters that are joined into one.
  const [first] = Intl.Segmenter ? new Intl.Segmenter().segment(name) : name;
  return first?.segment ?? first;
}

function stateOf({ seats, winner, loser, round }, seat) {
  if (seats[seat].name === null) return "free";
  if (winner === seat) return "winner";
  if (loser === seat) return "loser";
  return round && !seats[seat].lives ? "out" : "in";
}

function chipsView(lives, atStart) {
  const chip = (_, n) => h("i.chip", { "data-lost": n >= lives });
  const chips =
    atStart > CHIPS_IN_SIGHT ? [chip(null, 0), `×${lives}`] : Array.from({ length: atStart }, chip);
  return h("span.chips", { role: "img", "aria-label": say.lives(lives) }, chips);
}

function heldView(count, hand, choice) {
  if (hand) return h("span.held.open", handFaces(hand, choice));
  const backs = Array.from({ length: count }, cardBack);
  return h(
    "span.held",
    { role: "img", "aria-label": say.cards(count), "data-key": "backs" },
    backs,
  );
}

function clockView(seconds) {
  const units = [
    [86400, say.clockUnits.days],
    [3600, say.clockUnits.hours],
    [60, say.clockUnits.minutes],
  ];
  const [size, unit] = units.find(([size]) => seconds >= 2 * size) ?? [1, ""];
  const attributes = {
    role: "timer",
    "aria-label": say.seconds(seconds),
    "data-urgent": seconds <= 10,
  };
  return h("span.clock", attributes, Math.floor(seconds / size) + unit);
}

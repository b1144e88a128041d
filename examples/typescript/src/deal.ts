// Checks a deal against its seed, as the contract's introduction describes.

import { createHash } from "node:crypto";

import type { components } from "./contract.js";

type Card = components["schemas"]["Card"];
type Table = components["schemas"]["Table"];

// A list and not an object, whose keys that look like numbers would be put in another order.
const COPIES: [Card, number][] = [
  ["1", 3], ["2", 3], ["3", 3], ["4", 3], ["5", 3], ["6", 3], ["7", 3], ["8", 3], ["9", 3],
  ["10", 6], ["50", 2], ["-1", 2], ["-10", 4], ["101", 5],
  ["PASS", 4], ["TURN", 4], ["SHOT", 2], ["DOUBLE", 2],
];
const DECK = COPIES.flatMap(([card, copies]) => Array<Card>(copies).fill(card));

function keys(label: string, count: number): Buffer {
  return createHash("shake256", { outputLength: 8 * count }).update(label).digest();
}

/** The hands of the first round, by seat, each in the deck's order. */
export function firstHands(seed: string, seats: number): Card[][] {
  const bytes = keys(`${seed}:1:0`, DECK.length);
  const pile = DECK.map((card, place) => ({ card, place, key: bytes.readBigUInt64BE(8 * place) }))
    .sort((a, b) => Number(a.key - b.key));
  return Array.from({ length: seats }, (_, seat) =>
    pile.slice(3 * seat, 3 * seat + 3).sort((a, b) => a.place - b.place).map(({ card }) => card),
  );
}

export function firstSeat(seed: string, seats: number): number {
  return Number(keys(`${seed}:first`, 1).readBigUInt64BE() % BigInt(seats));
}

/** Whether this is the seed whose hash the table showed. */
export function isPromisedBy(table: Table, seed: string): boolean {
  return createHash("sha256").update(seed).digest("hex") === table.seed_hash;
}

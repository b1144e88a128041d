// Plays a whole game against two built-in bots, then checks that its deal was fixed beforehand.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";

import createClient from "openapi-fetch";

import type { components, paths } from "./contract.js";
import { firstHands, firstSeat, isPromisedBy } from "./deal.js";

type Schemas = components["schemas"];

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8000";

/** Unwraps an answer, or throws what the server says is wrong. */
async function ok<T>(request: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await request;
  if (data === undefined) throw new Error(error?.detail ?? `${baseUrl} is no Neu server.`);
  return data;
}

/** Pushes the total as high as it safely can. */
function choose({ hand, totals, legal }: Schemas["You"]): Schemas["Move"] | undefined {
  const score = ({ card }: Schemas["Move"]) => {
    const total = totals[hand.indexOf(card)]!;
    return total > 101 ? Number.MIN_SAFE_INTEGER : total;
  };
  return legal.toSorted((a, b) => score(b) - score(a))[0];
}

const name = `typescript-${randomUUID().slice(0, 8)}`;
const { token } = await ok(createClient<paths>({ baseUrl }).POST("/v1/players", { body: { name } }));
const neu = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

const opened = await ok(neu.POST("/v1/games", { body: { bots: ["careful", "random"] } }));
const path = { id: opened.id };
const params = { path, query: { wait: 30 } };

let table = opened;
while (table.status === "waiting" || table.status === "playing") {
  const { you, turn, step } = table;
  if (!you || turn !== you.seat) {
    table = await ok(neu.GET("/v1/games/{id}", { params }));
    continue;
  }
  const move = choose(you);
  table = move
    ? await ok(neu.POST("/v1/games/{id}/moves", { params, body: { ...move, step } }))
    : await ok(neu.POST("/v1/games/{id}/draw", { params, body: { step } }));
}

const { seed, seats, winner } = table;
assert(seed !== null && winner !== null, "The game was cancelled.");
console.log(`${seats[winner]?.name} wins game ${table.id} after ${table.step} steps.`);

const deal = await ok(neu.GET("/v1/games/{id}/replay", { params: { path, query: { step: 0 } } }));
const hands = firstHands(seed, seats.length);
assert(isPromisedBy(opened, seed), "The seed is not the one that was promised.");
assert.deepEqual(deal.hands, hands, "The deal does not follow from the seed.");
assert.equal(deal.turn, firstSeat(seed, seats.length), "Another seat should have started.");
if (opened.round === 1) assert.deepEqual(opened.you?.hand, hands[0], "We were shown other cards.");
console.log(`The deal follows from the seed: ${hands.map((hand) => hand.join(" ")).join(" | ")}`);

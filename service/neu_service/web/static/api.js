// Calls the HTTP API, and rides out restarts and busy spells.

import { notify, withdraw } from "./notices.js";
import { player, setAside } from "./player.js";
import { tellRefusal } from "./refusals/words.js";
import { pause } from "./viewer/dom.js";
import { say } from "./words.js";

export const LARGEST_PAGE = 200;
export const WAIT_SECONDS = 25;

const TIMEOUT_SECONDS = 15;
const LONGEST_BACK_OFF_MS = 3000;
// A fault of the server's, such as a damaged game, does not pass as an outage does.
const RETRIES_AFTER_A_FAULT = 3;

let skew = 0;

/** A refusal, or no answer at all. Its message is for the reader, and has no text of the server's. */
export class Problem extends Error {
  /** @param {Record<string, any>} answer */
  constructor({ status = 0, code, cause, values = {}, errors = {}, retryAfter = 0 }) {
    super(tellRefusal([cause, code], { ...values, wait: retryAfter }));
    Object.assign(this, { status, code, retryAfter });
    this.reason = cause ?? code;
    this.values = values;
    this.errors = errors;
  }
}

/** The time by the server's clock, which is the one that turn clocks go by. */
export function serverNow() {
  return Date.now() + skew;
}

export function get(path, query, signal, { retries = Infinity } = {}) {
  return persist("GET", path, { query, signal, retries });
}

/**
 * Change something. Each such route is safe to repeat: by nature, by `step`, or by its key.
 * Every try has the same token, whoever has signed in meanwhile.
 */
export function send(method, path, body, signal = new AbortController().signal, query = {}) {
  const token = player()?.token;
  return persist(method, path, { query, body, token, signal, headers: newIdempotencyKey() });
}

export function newIdempotencyKey() {
  return { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
}

/**
 * Read a list page by page: to its end, to `count` items, or until `isEnough` says so.
 * @param {string} path
 * @param {Record<string, any>} query Its `limit` is the size of a page.
 * @param {AbortSignal} signal
 * @param {{ count?: number, isEnough?: (items: any[]) => boolean }} [until]
 */
export async function getList(path, query, signal, { count = Infinity, isEnough } = {}) {
  const items = [];
  let cursor;
  do {
    const limit = Math.min(count - items.length, query.limit ?? LARGEST_PAGE);
    const page = await get(path, { ...query, limit, cursor }, signal);
    items.push(...page.items);
    cursor = page.next;
  } while (cursor && items.length < count && !isEnough?.(items));
  return { items, hasMore: Boolean(cursor) };
}

async function persist(method, path, options) {
  for (let failures = 0, faults = 0; ; failures++) {
    const token = options.token ?? player()?.token;
    try {
      const answer = await callOnce(method, path, { ...options, token });
      withdraw(say.reconnecting);
      withdraw(tellRefusal(["gate"]));
      return answer;
    } catch (problem) {
      options.signal.throwIfAborted();
      if (failures >= options.retries) throw problem;
      const isFault = problem.code === "internal_error";
      if (isFault && ++faults > RETRIES_AFTER_A_FAULT) throw problem;
      if (problem.code === "unauthenticated" && token) {
        forget(token, problem);
        if (method === "GET") continue;
      }
      const busy = problem.status === 429 && method === "GET";
      const away = problem.code === "unavailable" || problem.status >= 500;
      if (problem.code === "gate") notify(problem.message);
      else if (!busy && !away) throw problem;
      const backOff =
        Math.min(250 * 2 ** failures, LONGEST_BACK_OFF_MS) * (0.5 + Math.random() / 2);
      if (failures && away && !isFault) notify(say.reconnecting);
      await pause(Math.max(backOff, 1000 * problem.retryAfter), options.signal);
    }
  }
}

function forget(token, { reason, message }) {
  if (player()?.token !== token) return;
  notify(reason === "banned" ? message : say.tokenUnknown(player().name));
  setAside();
}

/** Make one request, with no retry. */
export async function callOnce(method, path, { query = {}, body, token, headers, signal }) {
  const given = Object.entries(query)
    .flatMap(([name, values]) => [values].flat().map((value) => [name, value]))
    .filter(([, value]) => value != null && value !== "");
  const timeout = AbortSignal.timeout(1000 * (TIMEOUT_SECONDS + (query.wait ?? 0)));
  let response, answer;
  try {
    response = await fetch(`v1/${path}?${new URLSearchParams(given)}`, {
      method,
      body: JSON.stringify(body),
      cache: "no-store",
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      headers: {
        ...headers,
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
    });
    answer = await response.json();
  } catch {
    // There is no answer, or only a proxy's page about the server's absence.
    answer = null;
  }
  signal?.throwIfAborted();
  noteTime(response?.headers.get("Date"));
  if (answer && response.ok) return answer;
  const retryAfter = Number(response?.headers.get("Retry-After")) || 0;
  // A 401 that is not the server's own is a sign-on proxy's, and says nothing about the token.
  if (response?.status === 401 && answer?.code !== "unauthenticated") answer = { code: "gate" };
  throw new Problem({ code: "unavailable", ...answer, status: response?.status, retryAfter });
}

function noteTime(date) {
  const difference = Date.parse(date) + 500 - Date.now();
  // The header has only whole seconds, so a small difference says nothing.
  if (date) skew = Math.abs(difference) > 2000 ? difference : 0;
}

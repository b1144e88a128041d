// Tells the server that the reader is still there, at each place that this browser waits at.
// Other places of the same player may be a bot's, and are left alone.

import { callOnce, LARGEST_PAGE, Problem, send } from "../api.js";
import { pauseUntilTabSwitch } from "../lists/fresh.js";
import { player } from "../player.js";
import { recall, remember } from "../viewer/storage.js";

/** @import { Table } from "../viewer/shapes.js" */

// A hidden tab's timers may fire only once a minute.
const LEASE_SECONDS = 90;
// Time enough for a reload, or for the next renewal from another device.
const SECONDS_AFTER_CLOSING = 15;
const SHORTEST_LEASE_SECONDS = 5;
const RENEWAL_MS = 10_000;

/** @type {AbortSignal | undefined} Not aborted while this tab is the one that renews. */
let renewing;
let renewedAt = 0;
/** @type {Promise<unknown>} */
let taking = Promise.resolve();

addEventListener("pagehide", () => {
  // A lease that has lapsed, as in a frozen tab, must not come back to life.
  const isLive = Date.now() - renewedAt < 1000 * LEASE_SECONDS;
  if (!renewing || renewing.aborted || !isLive || !leased().length) return;
  fetch("v1/leases", {
    method: "POST",
    headers: { Authorization: `Bearer ${player().token}` },
    body: JSON.stringify({ ids: leased(), lease_seconds: SECONDS_AFTER_CLOSING }),
    keepalive: true,
  }).catch(() => {});
});

/**
 * Take a place at a table or in a tournament, which is the reader's for as long as they are there.
 * @param {string} path A route whose answer is that table or tournament.
 * @param {object} [body]
 * @param {AbortSignal} [signal] It ends only what follows: the server may have given the place.
 */
export async function takePlace(path, body, signal) {
  const request = send("POST", path, { ...body, lease_seconds: LEASE_SECONDS });
  taking = Promise.allSettled([taking, request]);
  const answer = await request;
  if (answer.status === "waiting") {
    renewedAt = Date.now();
    keep([answer.id, ...leased()]);
  }
  signal?.throwIfAborted();
  return answer;
}

/** Resolves once every `takePlace` so far has its answer. */
export function placesTaken() {
  return taking;
}

/** For a sign-out, which has to work offline too. So there is no retry. */
export function letLeasesLapse() {
  return leased().length ? extend(leased(), SHORTEST_LEASE_SECONDS) : null;
}

/**
 * Be there for a place that the reader may have taken on another device.
 * @param {string} id The table's or the tournament's.
 */
export function attend(id) {
  if (!player() || leased().includes(id)) return;
  keep([id, ...leased()]);
  renew();
}

/** @param {Pick<Table, "id">} table */
export function isLeasedHere({ id }) {
  return leased().includes(id);
}

/**
 * Give up a seat. A renewal will not ask for it again, however late this request is answered.
 * @param {string} id
 * @param {AbortSignal} [signal]
 */
export function leaveSeat(id, signal) {
  keep(leased().filter((each) => each !== id));
  return send("DELETE", `games/${id}/seats/me`, {}, signal);
}

/** @param {AbortSignal} signal */
export async function keepRenewing(signal) {
  for (renewing = signal; !signal.aborted; await pauseUntilTabSwitch(RENEWAL_MS, signal)) {
    await renew();
  }
}

/**
 * Shows no error: the page itself says when the server is away.
 * @param {string[]} ids
 * @param {number} lease_seconds
 * @returns {Promise<{ ids: string[] } | null>}
 */
function extend(ids, lease_seconds) {
  const options = { body: { ids, lease_seconds }, token: player().token };
  return callOnce("POST", "leases", /** @type {any} */ (options)).catch((problem) => {
    if (!(problem instanceof Problem)) throw problem;
    return null;
  });
}

async function renew() {
  const [me, asked] = [player(), leased()];
  if (!asked.length) return;
  const answer = await extend(asked, LEASE_SECONDS);
  if (!answer || player()?.id !== me.id) return;
  renewedAt = Date.now();
  const gone = asked.filter((id) => !answer.ids.includes(id));
  const added = answer.ids.filter((id) => !asked.includes(id));
  keep([...added, ...leased().filter((id) => !gone.includes(id))]);
  // A request for a match that had lapsed goes on at another table.
  if (added.length && gone.some((id) => location.hash === `#/games/${id}`)) {
    location.replace(`#/games/${added[0]}`);
  }
}

/** @returns {string[]} */
function leased() {
  return (player() && recall(`leases ${player().id}`)) ?? [];
}

/** @param {string[]} ids */
function keep(ids) {
  remember(`leases ${player()?.id}`, [...new Set(ids)].slice(0, LARGEST_PAGE));
}

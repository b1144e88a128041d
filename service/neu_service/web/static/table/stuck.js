// Gets a table going: a start without those who are missing, or a clock. Its host always may, and
// a guest once the table is stuck. None of it can be undone, so each asks first.

import { send, serverNow } from "../api.js";
import { actionButton, confirmed, field, select } from "../forms.js";
import { isMine } from "../lists/tables.js";
import { h } from "../viewer/dom.js";
import { say } from "./words.js";

/** @import { Table } from "../viewer/shapes.js" */

// The server's time is known to within two seconds, and a button that is refused is no use.
const MARGIN_MS = 2000;
const CLOCKS = [15, 30, 60, 300, 86400];

/**
 * The time until the reader may get the game going: 0 if they may now, and Infinity if never.
 * @param {Table} table
 */
export function msUntilStuck({ you, creator_id }) {
  if (isMine({ creator_id })) return 0;
  if (!you?.stuck_at) return Infinity;
  return Math.max(Date.parse(you.stuck_at) + MARGIN_MS - serverNow(), 0);
}

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function startButton(table, signal) {
  const taken = table.seats.filter(({ name }) => name !== null).length;
  async function start() {
    const choices = { no: say.keepWaiting, yes: say.startWith(taken) };
    if (!(await confirmed(say.startTitle, aboutMissing(table), choices))) return;
    await send("POST", `games/${table.id}/start`, {}, signal);
  }
  return taken > 1 && actionButton(say.startWith(taken), start, { "data-key": "start" });
}

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function fillButton(table, signal) {
  async function fill() {
    const bots = Object.entries(say.botLevels).map(([name, level]) => [name, `${name} (${level})`]);
    const bot = /** @type {HTMLSelectElement} */ (select({}, bots, "careful"));
    const content = [field(say.fillWith, bot), aboutMissing(table)];
    if (!(await confirmed(say.startTitle, content, { no: say.keepWaiting, yes: say.fill }))) return;
    await send("POST", `games/${table.id}/start`, { fill: bot.value }, signal);
  }
  return actionButton(say.fill, fill, { "data-key": "fill" });
}

/** @param {Table} table */
function aboutMissing({ seats }) {
  const names = seats.flatMap(({ kept_for }) => kept_for ?? []);
  return h("p", names.length ? say.startsWithout(names) : say.nobodyJoinsLater);
}

/**
 * With no clock, a player who walks away would hold up the others for good.
 * @param {Table} table
 */
export function lacksClock({ status, turn_seconds, seats, you }) {
  const hasOthers = seats.some(({ bot, seat }) => !bot && seat !== you?.seat);
  return status === "playing" && !turn_seconds && hasOthers;
}

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function clockButton({ id, you, turn, creator_id }, signal) {
  /** @param {number} seconds */
  const isAllowed = (seconds) =>
    isMine({ creator_id }) || (seconds >= 60 && (seconds <= 600 || turn !== you?.seat));
  async function start() {
    const clocks = CLOCKS.filter(isAllowed).map((seconds) => [seconds, say.duration(seconds)]);
    const clock = /** @type {HTMLSelectElement} */ (select({}, clocks, 60));
    const content = [field(say.turnClock, clock), h("p", say.aboutClock, " ", say.clockStays)];
    const choices = { no: say.cancel, yes: say.startClock };
    if (!(await confirmed(say.startClockTitle, content, choices))) return;
    await send("POST", `games/${id}/clock`, { turn_seconds: Number(clock.value) }, signal);
  }
  return actionButton(say.startClock, start, { "data-key": "clock" });
}

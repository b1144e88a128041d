// What stands beside a table before its game has started.

import { needPlayer } from "./account.js";
import { send } from "./api.js";
import { actionButton, confirmed, field, select } from "./forms.js";
import { attend, leaveSeat, takePlace } from "./news/leases.js";
import { notify } from "./notices.js";
import { player } from "./player.js";
import { ratingView } from "./table/ratings.js";
import { msUntilStuck } from "./table/stuck.js";
import { say } from "./table/words.js";
import { copyButton } from "./viewer/controls.js";
import { h } from "./viewer/dom.js";

let chosenBot = "careful";
let left = null;

const isFree = ({ name }) => name === null;
const isKeptForReader = ({ kept_for }) => Boolean(kept_for) && kept_for === player()?.name;
const isOpen = (seat) => isFree(seat) && !seat.kept_for;
const isHost = ({ creator_id }) => creator_id === player()?.id;
const isReaderAway = ({ seats }) => seats.some((seat) => seat.away && isKeptForReader(seat));

/** To look at one's waiting table is to be there, on whichever device it was opened. */
export function attendTable(table) {
  if (table.status === "waiting" && !table.rated && (table.you || isReaderAway(table))) {
    attend(table.id);
  }
}

/** The drawn table would call them invited. */
export function withAwaySeated(table) {
  const seated = (seat) => (seat.away ? { ...seat, name: seat.kept_for, kept_for: null } : seat);
  return table.status === "waiting" ? { ...table, seats: table.seats.map(seated) } : table;
}

/** Tell of what has gone from a waiting table, which would otherwise just not be there. */
export function announceChanges(before, after) {
  if (after.status === "cancelled" || !player()) return;
  const unseated = before.you && !after.you && !isReaderAway(after);
  if (unseated && after.creator_id && left !== after.id) notify(say.unseated);
  if (after.status !== "waiting" || !after.you) return;
  for (const { seat, kept_for } of before.seats) {
    if (kept_for && isOpen(after.seats[seat])) notify(say.notComing(kept_for));
  }
}

export function lobbyCall(table, signal) {
  const { id, you, seats, rated } = table;
  const missing = seats.filter(isFree);
  const away = missing.filter((seat) => seat.away).map(({ kept_for }) => kept_for);
  const waiting = h(
    "span",
    away.length === missing.length ? say.waitingForAway(away) : say.waitingFor(missing.length),
  );
  const taken = seats.filter((seat) => !isFree(seat)).length;
  const invited = seats.some(isKeptForReader);
  const address = new URL(`#/games/${id}`, location).href;
  if (rated) return waiting;
  if (!you && !isHost(table) && !invited && !seats.some(isOpen) && player()) {
    return [waiting, h("span", say.allKept)];
  }

  async function join() {
    left = null;
    // Picking a name opens the page anew, which this request must outlast: it takes no signal.
    if (await needPlayer()) await takePlace(`games/${id}/seats`);
  }

  async function decline() {
    await send("DELETE", `invitations/${id}`, {}, signal);
    location.hash = "#/";
  }

  const start = () => send("POST", `games/${id}/start`, {}, signal);
  const buttons = [
    you
      ? copyButton(say.copyInvitation, address)
      : actionButton(say.takeSeat, join, { "data-look": "main", "data-key": "join" }),
    invited && actionButton(say.decline, decline, { "data-key": "decline" }),
    !msUntilStuck(table) &&
      taken > 1 &&
      actionButton(say.startWith(taken), start, { "data-key": "start" }),
  ];
  return [waiting, h("span.buttons", buttons)];
}

export function lobbyPanel(table, signal) {
  const { id, you, seats, rated } = table;
  const address = new URL(`#/games/${id}`, location).href;

  async function leave() {
    const others = seats.some((seat) => !isFree(seat) && !seat.bot && seat.seat !== you?.seat);
    if (isHost(table) && others) {
      const choices = { no: say.keepWaiting, yes: say.cancelGame };
      if (!(await confirmed(say.cancelTitle, h("p", say.aboutCancelling), choices))) return;
    }
    left = id;
    await (isHost(table) ? send("DELETE", `games/${id}`, {}, signal) : leaveSeat(id, signal));
    location.hash = "#/";
  }

  const invitation = h("input", {
    readonly: true,
    value: address,
    onclick: ({ target }) => target.select(),
  });
  return h(
    "section.panel",
    { "data-key": "lobby" },
    h("h2", rated ? say.rated : say.waitingRoom),
    h(
      "ul.seating",
      seats.map((seat) => seatRow(table, seat, signal)),
    ),
    rated && h("p.note", say.aboutWaiting),
    seats.some(({ away }) => away) && h("p.note", say.aboutAway),
    !rated && seats.some(isOpen) && h("p.note", say.aboutInvitation),
    !rated && field(say.invitation, invitation),
    msUntilStuck(table) ? you && !rated && h("p.note", say.aboutStuck) : fillView(table, signal),
    (you || isHost(table)) && actionButton(isHost(table) ? say.cancelGame : say.leave, leave),
  );
}

function seatRow(table, seat, signal) {
  const { name, kept_for, player_id, away } = seat;
  // With the name, a retry cannot send away someone who has just sat down.
  const path = `games/${table.id}/seats/${seat.seat}`;
  const free = () => send("DELETE", path, {}, signal, { name: name ?? kept_for });
  const label = { "aria-label": say.freeSeatOf(name ?? kept_for) };
  return h(
    "li",
    { "data-seat": isFree(seat) ? null : seat.seat, "data-key": `${seat.seat} ${player_id}` },
    isFree(seat)
      ? h(
          "span.note",
          away ? say.isAway(kept_for) : kept_for ? say.keptFor(kept_for) : say.freeSeat,
        )
      : h("a", { href: `#/players/${player_id}` }, h("bdi", name)),
    player_id && player_id === table.creator_id && h("small", say.host),
    ratingView(seat),
    isHost(table) &&
      !isOpen(seat) &&
      seat.seat !== table.you?.seat &&
      actionButton(say.freeTheSeat, free, label),
  );
}

function fillView({ id }, signal) {
  const bots = Object.entries(say.botLevels).map(([name, level]) => [name, `${name} (${level})`]);
  const onchange = ({ target }) => (chosenBot = target.value);
  const fill = () => send("POST", `games/${id}/start`, { fill: chosenBot }, signal);
  return h(
    "div.stack",
    field(say.fillWith, select({ onchange }, bots, chosenBot)),
    actionButton(say.fill, fill),
  );
}

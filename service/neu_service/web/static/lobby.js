// What stands beside a table before its game has started.

import { needPlayer } from "./account.js";
import { send } from "./api.js";
import { actionButton, confirmed, field } from "./forms.js";
import { fullAddress } from "./lists/formats.js";
import { attend, leaveSeat, takePlace } from "./news/leases.js";
import { player } from "./player.js";
import { tellRefusal } from "./refusals/words.js";
import { ratingView } from "./table/ratings.js";
import { fillButton, msUntilStuck, startButton } from "./table/stuck.js";
import { say } from "./table/words.js";
import { copyButton } from "./viewer/controls.js";
import { h } from "./viewer/dom.js";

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

export function lobbyCall(table, signal) {
  const { id, you, seats, rated } = table;
  const missing = seats.filter(isFree);
  const away = missing.filter((seat) => seat.away).map(({ kept_for }) => kept_for);
  const waiting = h(
    "span",
    away.length === missing.length ? say.waitingForAway(away) : say.waitingFor(missing.length),
  );
  const invited = seats.some(isKeptForReader);
  const address = fullAddress(`#/games/${id}`);
  if (rated) return waiting;
  if (!you && !isHost(table) && !invited && !seats.some(isOpen) && player()) {
    return [waiting, h("span", tellRefusal(["seats_kept"]))];
  }

  async function join() {
    const kept = seats.flatMap(({ kept_for }) => kept_for ?? []);
    // Picking a name opens the page anew, which this request must outlast: it takes no signal.
    if (await needPlayer(kept.length ? { invited: kept } : {}))
      await takePlace(`games/${id}/seats`);
  }

  async function decline() {
    await send("DELETE", `invitations/${id}`, {}, signal);
    location.hash = "#/";
  }

  const buttons = [
    you
      ? copyButton(say.copyInvitation, address)
      : actionButton(say.takeSeat, join, { "data-look": "main", "data-key": "join" }),
    invited && actionButton(say.decline, decline, { "data-key": "decline" }),
    !msUntilStuck(table) &&
      (startButton(table, signal) || (!isHost(table) && fillButton(table, signal))),
  ];
  return [waiting, h("span.buttons", buttons)];
}

export function lobbyHint(table) {
  const isGuest = table.status === "waiting" && table.you && !table.rated;
  return isGuest && msUntilStuck(table) > 0 && say.aboutStuck;
}

export function lobbyPanel(table, signal) {
  const { id, you, seats, rated } = table;
  const address = fullAddress(`#/games/${id}`);

  async function leave() {
    const others = seats.some((seat) => !isOpen(seat) && !seat.bot && seat.seat !== you?.seat);
    if (isHost(table) && others) {
      const choices = { no: say.keepWaiting, yes: say.cancelGame };
      if (!(await confirmed(say.cancelTitle, h("p", say.aboutCancelling), choices))) return;
    }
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
    !msUntilStuck(table) && fillButton(table, signal),
    (you || isHost(table)) && actionButton(isHost(table) ? say.cancelGame : say.leave, leave),
  );
}

function seatRow(table, seat, signal) {
  const { name, kept_for, player_id, away } = seat;
  // With the name, a retry cannot send away someone who has just sat down.
  const path = `games/${table.id}/seats/${seat.seat}`;
  async function free() {
    const choices = { no: say.cancel, yes: say.freeTheSeat };
    if (!(await confirmed(say.freeSeatTitle(name ?? kept_for), h("p", say.aboutFreeing), choices)))
      return;
    await send("DELETE", path, {}, signal, { name: name ?? kept_for });
  }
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

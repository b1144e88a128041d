// Who is in a tournament, and what its entrants and its creator can do.

import { needPlayer } from "../account.js";
import { get, send } from "../api.js";
import { actionButton, confirmed, dialog } from "../forms.js";
import { dateAndTime, fullAddress } from "../lists/formats.js";
import { playerLink } from "../lists/names.js";
import { isMine, isOver } from "../lists/tables.js";
import { ownStanding } from "../lists/tournaments.js";
import { readAgain } from "../news/mine.js";
import { playHere } from "../news/next-game.js";
import { player } from "../player.js";
import { tellRefusal } from "../refusals/words.js";
import { button, copyButton } from "../viewer/controls.js";
import { h } from "../viewer/dom.js";
import { say } from "./words.js";

/** @import { Tournament } from "../answers.js" */
/** @typedef {(latest: Tournament) => void} Show */

/** @param {Tournament} tournament */
export function takesEntrants({ status, late_entry }) {
  return status === "waiting" || (status === "playing" && late_entry);
}

/** @param {Tournament} tournament A place is kept for each player who is invited. */
function isFull({ entrants, invited, max_entrants }) {
  return entrants + invited.length >= max_entrants;
}

/** @param {Tournament} tournament The creator has to plan for the limit. Others see it come near. */
export function tellRoom(tournament) {
  const { by_invitation, entrants, max_entrants } = tournament;
  if (!takesEntrants(tournament) || by_invitation) return null;
  if (isFull(tournament)) return say.full;
  return (isMine(tournament) || 2 * entrants >= max_entrants) && say.roomFor(max_entrants);
}

/** @param {Tournament} tournament */
function mayEnter(tournament) {
  const { you, by_invitation, standings } = tournament;
  if (you || isFull(tournament)) return you === "invited";
  if (isMine(tournament)) return !standings.some(({ left }) => left === "removed");
  // Someone who is not signed in may still have the token of an invited player.
  return !by_invitation || !player();
}

/** @param {Tournament} tournament */
export function isClosedToReader(tournament) {
  return tournament.by_invitation && !tournament.you && !isMine(tournament);
}

/** @param {Tournament} tournament */
function addressOf({ id }) {
  return fullAddress(`#/tournaments/${id}`);
}

/** @param {string} address A line breaks after a slash, so the id stays in one piece. */
function breakable(address) {
  return address.split(/(?<=\/)/).map((part) => [part, h("wbr")]);
}

/** @param {Tournament} tournament */
export function linkPanel(tournament) {
  return h(
    "section.panel",
    h("h2", tournament.by_invitation ? say.linkForGuests : say.linkForAll),
    h("code.address", breakable(addressOf(tournament))),
    copyButton(say.copyLink, addressOf(tournament)),
  );
}

/** @param {Tournament} tournament */
export function botLine(tournament) {
  const flag = (/** @type {string} */ text) => h("span.verbatim", text);
  const address = breakable(` "${addressOf(tournament)}"`);
  const line = h(
    "code",
    "neu run bot.py ",
    flag("--name NAME"),
    " ",
    flag("--tournament"),
    address,
  );
  const copy = copyButton(say.copyCommand, line.textContent);
  if (!takesEntrants(tournament)) return [h("h2", say.resumeBot), line, copy];
  const aboutKey = h("p.note", say.aboutBotKey, " ", flag("--registration-key KEY"));
  return [h("h2", say.enterBot), line, copy, aboutKey];
}

/**
 * The key keeps a second press from landing on the button that takes this one's place.
 * @param {string} label
 * @param {() => unknown} act
 */
function keyedButton(label, act, attributes = {}) {
  return actionButton(label, act, { "data-key": label, ...attributes });
}

/**
 * Enter, Decline and Start.
 * @param {Tournament} tournament
 * @param {Show} show
 */
export function mainButtons(tournament, show) {
  const { id, status, you, by_invitation, entrants, seats, invited, starts_at } = tournament;
  if (!takesEntrants(tournament)) return null;
  const mine = isMine(tournament);
  const mayStart = mine && status === "waiting";

  async function enter() {
    if (!(await needPlayer(by_invitation ? { invited: [] } : {}))) return;
    // Picking a name opens the page anew, which these requests must outlast.
    const latest = await get(`tournaments/${id}`, {}, new AbortController().signal);
    // Whoever has just signed in may have a bot here, which keeps its pace.
    show(latest.you === "entrant" ? latest : await playHere(id));
  }

  async function start() {
    const choices = { no: say.notYet, yes: say.startTournament };
    const warnings = [
      starts_at && say.aboutStartingEarly(dateAndTime(starts_at)),
      invited.length > 0 && say.aboutStartingShort(invited.length),
      tournament.late_entry ? say.aboutStartingOpen(entrants) : say.aboutStarting(entrants),
    ];
    const content = warnings.map((warning) => warning && h("p", warning));
    if (!(await confirmed(say.startTitle, content, choices))) return;
    show(await send("POST", `tournaments/${id}/start`));
  }

  async function decline() {
    const choices = { no: say.notYet, yes: say.declineEntry };
    if (!(await confirmed(say.declineTitle, h("p", aboutLeaving(tournament)), choices))) return;
    await send("DELETE", `invitations/${id}`).finally(readAgain);
  }

  const tooFew = entrants < seats && { disabled: true, title: say.needsEntrants(seats) };
  const entry = isClosedToReader(tournament) ? say.enterIfInvited : say.enter;
  return [
    mayEnter(tournament) && keyedButton(entry, enter, { "data-look": !mine && "main" }),
    you === "invited" && status === "waiting" && keyedButton(say.declineEntry, decline),
    mayStart && keyedButton(say.startTournament, start, { "data-look": "main", ...tooFew }),
  ];
}

/** @param {Tournament} tournament Whether it is cancelled if one more player leaves. */
function isNeeded({ status, by_invitation, entrants, invited, seats }) {
  return status === "waiting" && by_invitation && entrants + invited.length <= seats;
}

/** @param {Tournament} tournament */
function aboutLeaving(tournament) {
  if (tournament.status === "playing") return say.aboutWithdrawing;
  return isNeeded(tournament) ? say.aboutTooFew : say.aboutLeavingEarly;
}

/**
 * One game at a time, Withdraw, Remove an entrant, and Cancel.
 * @param {Tournament} tournament
 * @param {Show} show
 */
export function otherButtons(tournament, show) {
  const { id, status, you } = tournament;
  const mine = isMine(tournament);
  if (isOver(tournament) || (!mine && you !== "entrant")) return null;
  const hasStarted = status === "playing";
  const own = ownStanding(tournament);
  const slowDown = async () => show(await playHere(id));

  async function withdraw() {
    const choices = { no: say.stayIn, yes: say.withdraw };
    if (!(await confirmed(say.withdrawTitle, h("p", aboutLeaving(tournament)), choices))) return;
    show(await send("DELETE", `tournaments/${id}/entrants/me`));
  }

  async function cancel() {
    const choices = { no: say.keepTournament, yes: say.callOff };
    if (!(await confirmed(say.callOffTitle, h("p", say.aboutCallingOff), choices))) return;
    show(await send("DELETE", `tournaments/${id}`));
  }

  return h(
    "div.buttons",
    tournament.your_terms?.in_person === false && keyedButton(say.oneAtATime, slowDown),
    you === "entrant" && keyedButton(say.withdraw, withdraw),
    mine &&
      hasStarted &&
      !own &&
      keyedButton(say.removeSomeone, () => chooseToRemove(tournament, show)),
    mine && keyedButton(say.callOff, cancel, { "data-look": "danger" }),
  );
}

/**
 * @param {Tournament} tournament
 * @param {{ player_id: string, name: string }} entrant
 * @param {Show} show
 */
async function remove(tournament, { player_id, name }, show) {
  const { id, status } = tournament;
  const warning = [
    h("p", status === "waiting" ? say.aboutRemoving : say.aboutRemovingLate),
    isNeeded(tournament) && h("p", say.aboutTooFew),
  ];
  if (await confirmed(say.removeTitle(name), warning, { no: say.cancel, yes: say.remove })) {
    show(await send("DELETE", `tournaments/${id}/entrants/${player_id}`));
  }
}

/**
 * The standings move while they are pointed at, so an entrant is chosen from a list that does not.
 * @param {Tournament} tournament
 * @param {Show} show
 */
async function chooseToRemove(tournament, show) {
  const others = tournament.standings
    .filter(({ withdrawn }) => !withdrawn)
    .sort((a, b) => a.name.localeCompare(b.name));
  const chosen = await dialog(
    say.removeSomeone,
    (/** @type {(entrant?: object) => void} */ close) => [
      h(
        "div.candidates",
        others.map((entrant) => button(h("bdi", entrant.name), () => close(entrant))),
      ),
      button(say.cancel, () => close(), { autofocus: true }),
    ],
  );
  if (chosen) await remove(tournament, chosen, show);
}

/**
 * Those who have entered, and those whose answer is awaited.
 * @param {Tournament} tournament
 * @param {Show} show
 */
export function entrantsView(tournament, show) {
  const { status, standings, invited, your_terms, entrants, seats } = tournament;
  const isOpen = status === "waiting";

  /**
   * @param {{ player_id: string, name: string, bot?: boolean, away?: boolean }} entrant
   * @param {boolean} awaited
   */
  function item(entrant, awaited) {
    const { player_id: id, name, bot, away } = entrant;
    const removal = { "data-look": "quiet", "aria-label": say.removeNamed(name) };
    return h(
      "li",
      { "data-key": id, "data-awaited": awaited, "aria-current": id === player()?.id },
      playerLink({ id, name, bot }),
      awaited && h("span.status", say.invited),
      away && h("span.status", say.away),
      isOpen &&
        isMine(tournament) &&
        id !== player().id &&
        actionButton("×", () => remove(tournament, entrant, show), removal),
    );
  }

  const own = ownStanding(tournament);
  const notes = [
    own && !own.away && (your_terms?.in_person ? say.youAreIn : say.youAreInWithBot),
    isClosedToReader(tournament) && tellRefusal(["not_invited"]),
    entrants < seats && say.needsEntrants(seats),
  ];
  return h(
    "section.panel.entrants",
    h("h2", say.entrantCount(entrants)),
    isOpen && notes.filter(Boolean).map((note) => h("p", note)),
    h(
      "ul",
      standings.map((entrant) => item(entrant, false)),
      invited.map((guest) => item(guest, true)),
    ),
  );
}

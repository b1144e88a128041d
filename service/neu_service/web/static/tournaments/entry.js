// Who is in a tournament, and what its entrants and its creator can do.

import { needPlayer } from "../account.js";
import { send } from "../api.js";
import { actionButton, confirmed, dialog } from "../forms.js";
import { playerLink } from "../lists/names.js";
import { isOver } from "../lists/tables.js";
import { readAgain } from "../news/mine.js";
import { player } from "../player.js";
import { button, copyButton } from "../viewer/controls.js";
import { h } from "../viewer/dom.js";
import { say } from "./words.js";

/** @import { Tournament } from "../answers.js" */
/** @typedef {(latest: Tournament) => void} Show */

/** @param {Tournament} tournament */
export function isMine({ creator_id }) {
  return creator_id === player()?.id;
}

/** @param {Tournament} tournament */
function addressOf({ id }) {
  return new URL(`#/tournaments/${id}`, location.href).href;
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
  if (tournament.status !== "waiting") return [h("h2", say.resumeBot), line];
  const aboutKey = h("p.note", say.aboutBotKey, " ", flag("--registration-key KEY"));
  return [h("h2", say.enterBot), line, aboutKey];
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
  const { id, status, you, by_invitation, entrants, seats, invited } = tournament;
  if (status !== "waiting") return null;
  const mine = isMine(tournament);
  // Someone who is not signed in may still have the token of an invited player.
  const mayEnter = you === "invited" || (!you && (!by_invitation || !player() || mine));

  async function enter() {
    if (!(await needPlayer())) return;
    // Picking a name opens the page anew, which this request must outlast: it takes no signal.
    show(await send("POST", `tournaments/${id}/entrants`).finally(readAgain));
  }

  async function start() {
    const choices = { no: say.notYet, yes: say.startTournament };
    const warning = h("p", say.aboutStartingShort(invited.length));
    if (invited.length && !(await confirmed(say.startTitle, warning, choices))) return;
    show(await send("POST", `tournaments/${id}/start`));
  }

  const decline = () => send("DELETE", `invitations/${id}`).finally(readAgain);
  const tooFew = entrants < seats && { disabled: true, title: say.needsEntrants(seats) };
  return [
    mayEnter && keyedButton(say.enter, enter, { "data-look": !mine && "main" }),
    you === "invited" && keyedButton(say.declineEntry, decline),
    mine && keyedButton(say.startTournament, start, { "data-look": "main", ...tooFew }),
  ];
}

/**
 * Withdraw, Remove an entrant, and Cancel.
 * @param {Tournament} tournament
 * @param {Show} show
 */
export function otherButtons(tournament, show) {
  const { id, status, you } = tournament;
  const mine = isMine(tournament);
  if (isOver(tournament) || (!mine && you !== "entrant")) return null;
  const hasStarted = status === "playing";

  async function withdraw() {
    const choices = { no: say.stayIn, yes: say.withdraw };
    const warning = h("p", say.aboutWithdrawing);
    if (hasStarted && !(await confirmed(say.withdrawTitle, warning, choices))) return;
    show(await send("DELETE", `tournaments/${id}/entrants/me`));
  }

  async function cancel() {
    const choices = { no: say.keepTournament, yes: say.callOff };
    if (!(await confirmed(say.callOffTitle, h("p", say.aboutCallingOff), choices))) return;
    show(await send("DELETE", `tournaments/${id}`));
  }

  return h(
    "div.buttons",
    you === "entrant" && keyedButton(say.withdraw, withdraw),
    mine && hasStarted && keyedButton(say.removeSomeone, () => chooseToRemove(tournament, show)),
    mine && keyedButton(say.callOff, cancel, { "data-look": "danger" }),
  );
}

/**
 * @param {Tournament} tournament
 * @param {{ player_id: string, name: string }} entrant
 * @param {Show} show
 */
async function remove({ id, status }, { player_id, name }, show) {
  const warning = h("p", status === "waiting" ? say.aboutRemoving : say.aboutWithdrawing);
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
    .filter(({ withdrawn, player_id }) => !withdrawn && player_id !== player()?.id)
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
  const { status, standings, invited, you, entrants, seats, by_invitation } = tournament;
  const isOpen = status === "waiting";

  /**
   * @param {{ player_id: string, name: string, bot?: boolean }} entrant
   * @param {boolean} awaited
   */
  function item(entrant, awaited) {
    const { player_id: id, name, bot } = entrant;
    const removal = { "data-look": "quiet", "aria-label": say.removeNamed(name) };
    return h(
      "li",
      { "data-key": id, "data-awaited": awaited, "aria-current": id === player()?.id },
      playerLink({ id, name, bot }),
      awaited && h("span.status", say.invited),
      isOpen &&
        isMine(tournament) &&
        id !== player().id &&
        actionButton("×", () => remove(tournament, entrant, show), removal),
    );
  }

  const notes = [
    you === "entrant" && (tournament.parallel === 1 ? say.youAreIn : say.youAreInWithBot),
    by_invitation && !you && !isMine(tournament) && say.byInvitationOnly,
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

// Who is in a tournament, and what its entrants and its creator can do.

import { needPlayer } from "../account.js";
import { send } from "../api.js";
import { actionButton, confirmed, dialog } from "../forms.js";
import { playerLink } from "../lists/names.js";
import { readAgain } from "../news/mine.js";
import { player } from "../player.js";
import { button, copyButton } from "../viewer/controls.js";
import { h } from "../viewer/dom.js";
import { say } from "./words.js";

/** @import { Tournament } from "../answers.js" */
/** @typedef {(latest: Tournament) => void} Show */

/** @param {Tournament} tournament */
export function isOver({ status }) {
  return status === "finished" || status === "cancelled";
}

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
  const line = ["neu run bot.py ", h("span.verbatim", "--name NAME"), " ", h("span.verbatim", "--tournament"), breakable(` "${addressOf(tournament)}"`)];
  if (tournament.status !== "waiting") return [h("h2", say.resumeBot), h("code", line)];
  return [h("h2", say.enterBot), h("code", line), h("p.note", say.aboutBotKey, " ", h("span.verbatim", "--registration-key KEY"))];
}

/**
 * Return the buttons that move the tournament on, and those that are seldom needed.
 * @param {Tournament} tournament
 * @param {Show} show
 */
export function actionsView(tournament, show) {
  const { id, status, you, by_invitation, entrants, seats, invited } = tournament;
  if (isOver(tournament)) return { main: [], more: [] };
  const path = `tournaments/${id}`;
  const isOpen = status === "waiting";
  const mayEnter =
    you === "invited" || (!you && (!by_invitation || !player() || isMine(tournament)));

  async function enter() {
    // Picking a name opens the page anew, which this request must outlast: it takes no signal.
    if (await needPlayer()) show(await send("POST", `${path}/entrants`).finally(readAgain));
  }

  async function start() {
    const choices = { no: say.notYet, yes: say.startTournament };
    const warning = h("p", say.aboutStartingShort(invited.length));
    if (invited.length && !(await confirmed(say.startTitle, warning, choices))) return;
    show(await send("POST", `${path}/start`));
  }

  async function withdraw() {
    const choices = { no: say.stayIn, yes: say.withdraw };
    if (!isOpen && !(await confirmed(say.withdrawTitle, h("p", say.aboutWithdrawing), choices)))
      return;
    show(await send("DELETE", `${path}/entrants/me`));
  }

  async function callOff() {
    const choices = { no: say.keepTournament, yes: say.callOff };
    if (await confirmed(say.callOffTitle, h("p", say.aboutCallingOff), choices)) {
      show(await send("DELETE", path));
    }
  }

  const decline = () => send("DELETE", `invitations/${id}`).finally(readAgain);
  /** Each has a key, so that a second press never lands on the button that follows it. */
  const action = (/** @type {string} */ label, /** @type {() => unknown} */ act, more = {}) =>
    actionButton(label, act, { "data-key": label, ...more });
  const tooFew = entrants < seats && { disabled: true, title: say.needsEntrants(seats) };
  const main = [
    isOpen && mayEnter && action(say.enter, enter, { "data-look": !isMine(tournament) && "main" }),
    isOpen && you === "invited" && action(say.declineEntry, decline),
    isOpen &&
      isMine(tournament) &&
      action(say.startTournament, start, { "data-look": "main", ...tooFew }),
  ];
  const more = [
    you === "entrant" && action(say.withdraw, withdraw),
    !isOpen &&
      isMine(tournament) &&
      action(say.removeSomeone, () => chooseToRemove(tournament, show)),
    isMine(tournament) && action(say.callOff, callOff, { "data-look": "danger" }),
  ].filter(Boolean);
  return { main, more: more.length > 0 && h("div.buttons.seldom", more) };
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

// The signed-in player's dialog: keeping the token, replacing it, and signing out.

import { callOnce, send } from "../api.js";
import { actionButton, confirmed, dialog, linkButton } from "../forms.js";
import { fullAddress } from "../lists/formats.js";
import { isStillIn, isWaitingMatch } from "../lists/tables.js";
import { isLeasedHere, letLeasesLapse } from "../news/leases.js";
import { myTables, readAgain } from "../news/mine.js";
import { withdraw } from "../notices.js";
import { onPlayerChange, player, setPlayer } from "../player.js";
import { button, copyButton } from "../viewer/controls.js";
import { h } from "../viewer/dom.js";
import { recall, remember } from "../viewer/storage.js";
import { say } from "./words.js";

const KEPT_KEY = `kept ${location.pathname}`;
// Enough to tell two tokens apart, and no use to whoever finds it after a sign-out.
const TAIL = 4;

/** @param {string} token A token of which the reader has a copy. */
export function noteKept(token) {
  remember(KEPT_KEY, token.slice(-TAIL));
  document.querySelectorAll(".reminder").forEach((reminder) => reminder.remove());
}

function isKept() {
  return recall(KEPT_KEY) === player().token.slice(-TAIL);
}

/** The masthead's button. It has a dot until the token has been copied or saved. */
export function accountButton() {
  const dot = !isKept() && h("i.reminder", { title: say.notKept });
  return button([h("bdi.me", player().name), dot], () => showAccount(), { "data-look": "quiet" });
}

/** A panel that asks the reader to keep the token, until that is done. */
export function tokenReminder() {
  if (!player() || isKept()) return null;
  const keep = button(say.keepToken, () => showAccount());
  return h("section.reminder.panel", h("p.note", say.notKept), keep);
}

/** @param {string} [news] */
function showAccount(news) {
  return dialog(player().name, (/** @type {() => void} */ close) => [
    news && h("p", h("strong", news)),
    h("p", say.aboutToken),
    waysToKeep(),
    h("p.note", say.aboutLosing, " ", say.aboutLostToken),
    h(
      "div.buttons",
      actionButton(say.replaceToken, replaceToken),
      actionButton(say.signOut, signOut),
      button(say.close, () => close(), { "data-look": "main", autofocus: true }),
    ),
  ]);
}

function waysToKeep() {
  const { name, token } = player();
  const text = say.tokenFile(name, fullAddress(), token);
  // The browser's list of downloads keeps the address, so that must not hold the token.
  const address = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  onPlayerChange(() => player()?.token !== token && URL.revokeObjectURL(address));
  const save = linkButton(say.saveToken, address);
  save.setAttribute("download", "neu-token.txt");
  const onKept = () => noteKept(token);
  save.addEventListener("click", onKept);
  return h("div.ways-to-keep", copyButton(say.copyToken, token, onKept), save);
}

async function replaceToken() {
  const choices = { no: say.cancel, yes: say.replaceToken };
  if (!(await confirmed(say.replaceTitle, h("p", say.aboutReplacing), choices))) return;
  const { id, name, token } = await send("POST", "me/token");
  setPlayer({ id, name, token });
  withdraw(say.tokenUnknown(name));
  showAccount(say.replaced);
}

async function signOut() {
  await readAgain();
  const playing = myTables().filter(isStillIn);
  const warning = [
    h("p", say.aboutSigningOut),
    waysToKeep(),
    playing.length > 0 && h("p.note", say.gamesGoOn(playing.length)),
  ];
  if (!(await confirmed(say.signOutTitle, warning, { no: say.stay, yes: say.signOut }))) return;
  await letLeasesLapse();
  await leaveWaitingMatches();
  setPlayer(null);
}

/** Their leases take a moment to lapse. There is no retry: signing out must work offline too. */
function leaveWaitingMatches() {
  const options = /** @type {any} */ ({ token: player().token });
  const matches = myTables().filter(isWaitingMatch).filter(isLeasedHere);
  return Promise.allSettled(
    matches.map(({ id }) => callOnce("DELETE", `games/${id}/seats/me`, options)),
  );
}

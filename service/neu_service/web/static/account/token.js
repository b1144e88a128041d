// The signed-in player's dialog: keeping the token, replacing it, and signing out.

import { callOnce, Problem, sendAs } from "../api.js";
import { actionButton, confirmed, dialog, linkButton } from "../forms.js";
import { withdraw } from "../notices.js";
import { player, setPlayer } from "../player.js";
import { button, copyButton } from "../viewer/controls.js";
import { h } from "../viewer/dom.js";
import { recall, remember } from "../viewer/storage.js";
import { say } from "./words.js";

/** @import { Table } from "../viewer/shapes.js" */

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
  const text = say.tokenFile(name, new URL(".", location.href).href, token);
  const save = linkButton(say.saveToken, `data:text/plain,${encodeURIComponent(text)}`);
  save.setAttribute("download", "neu-token.txt");
  const ways = [copyButton(say.copyToken, token), save];
  for (const way of ways) way.addEventListener("click", () => noteKept(token));
  return h("div.ways-to-keep", ways);
}

async function replaceToken() {
  const choices = { no: say.cancel, yes: say.replaceToken };
  if (!(await confirmed(say.replaceTitle, h("p", say.aboutReplacing), choices))) return;
  const { id, name, token } = await sendAs(player().token, "POST", "me/token");
  setPlayer({ id, name, token });
  withdraw(say.tokenUnknown(name));
  showAccount(say.replaced);
}

async function signOut() {
  const [playing, waiting] = await Promise.all(["playing", "waiting"].map(ownGames));
  const warning = [
    h("p", say.aboutSigningOut),
    waysToKeep(),
    playing.length > 0 && h("p.note", say.gamesGoOn(playing.length)),
  ];
  if (!(await confirmed(say.signOutTitle, warning, { no: say.stay, yes: say.signOut }))) return;
  // A match that started later would be played, and lost, with nobody there.
  const matches = waiting.filter(({ rated }) => rated);
  await Promise.allSettled(matches.map(({ id }) => once("DELETE", `games/${id}/seats/me`)));
  setPlayer(null);
}

/**
 * The reader's games, or none if the server is away: signing out must work then too.
 * @param {string} status
 * @returns {Promise<Table[]>}
 */
async function ownGames(status) {
  try {
    return (await once("GET", "games", { player: player().name, status })).items;
  } catch (problem) {
    if (problem instanceof Problem) return [];
    throw problem;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [query]
 */
function once(method, path, query) {
  return callOnce(method, path, /** @type {any} */ ({ query, token: player().token }));
}

// Chooses the page by the address's fragment.

import { needPlayer } from "./account.js";
import { accountButton } from "./account/token.js";
import { Problem } from "./api.js";
import { folderPage, prepare } from "./folders.js";
import { closeDialogs, entriesIn, linkButton } from "./forms.js";
import { page as homePage } from "./home/page.js";
import { enterPlace, returnToPlace } from "./lists/place.js";
import { setTitle, showCalls } from "./news/calls.js";
import { startFollowing } from "./news/mine.js";
import { openGamesAsTheyCome } from "./news/next-game.js";
import { notify } from "./notices.js";
import { onPlayerChange, player } from "./player.js";
import { rulesPage } from "./rules.js";
import { button, preferences } from "./viewer/controls.js";
import { h, patch } from "./viewer/dom.js";
import { say } from "./words.js";

// A page is a function of the element to fill and of { id, query, signal }. Most have a folder
// of their own: see folders.js.
const SECTIONS = { "": homePage, rules: rulesPage };

const main = document.querySelector("main");
let visit = new AbortController();

/** A link that is pasted from a sentence brings the punctuation after it. */
function tidyAddress() {
  const tidy = location.hash.replace(/^(#[^?]*?)(?:[.,;:!)>'"]|%22|%3E|%E3%80%8[12])+$/, "$1");
  if (tidy !== location.hash) history.replaceState(history.state, "", tidy);
}

function route() {
  const [path, search] = location.hash.replace(/^#\/?/, "").split("?");
  const [section, id] = path.split("/");
  const query = new URLSearchParams(search);
  if (!/^[\w-]*$/.test(id ?? "")) return { page: lostPage };
  if (section === "games" && id) return { page: folderPage("table"), id, query };
  const known = !id && Object.hasOwn(SECTIONS, section) && SECTIONS[section];
  return { page: folderPage(section) || known || lostPage, section, id, query };
}

async function openPage(restoreEntries) {
  visit.abort();
  const { signal } = (visit = new AbortController());
  tidyAddress();
  const { page, section, ...address } = route();
  // Each visit has its own element, so a late answer to an earlier one draws nothing.
  const root = h("div");
  enterPlace();
  main.replaceChildren(root);
  closeDialogs();
  setTitle(section && page !== lostPage && say[section] ? `${say[section]} · Neu` : "Neu");
  drawMasthead();
  // A game's page returns only after the game, so this waits for the first drawing instead.
  new MutationObserver((_, observer) => {
    observer.disconnect();
    if (signal.aborted) return;
    restoreEntries?.();
    returnToPlace();
  }).observe(root, { childList: true });
  try {
    await page(root, { ...address, signal });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    lostPage(root, { reason: error.message });
  }
}

function reopenPage() {
  return openPage(entriesIn(main));
}

function lostPage(root, { reason = say.noSuchPage }) {
  root.replaceChildren(h("div.lost", h("h1", reason), linkButton(say.toStartPage, "#/", "main")));
}

function drawMasthead() {
  const link = (section, label) =>
    h(
      "a",
      { href: `#/${section}`, "aria-current": route().section === section ? "page" : null },
      label,
    );
  const account = player()
    ? accountButton()
    : button(say.pickName, needPlayer, { "data-look": "quiet" });
  patch(
    document.querySelector("header"),
    h("a.brand", { href: "#/" }, "Neu"),
    h(
      "nav",
      link("", say.play),
      ["tournaments", "games", "leaderboard", "rules"].map((section) =>
        link(section, say[section]),
      ),
      h("a", { href: "docs" }, "API"),
    ),
    h("div.tools", account, preferences({ onLanguage: reopenPage })),
  );
}

addEventListener("hashchange", () => {
  openPage();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
});

// A form that had to ask for a name goes on to start its game. Any other page is opened anew.
onPlayerChange(() => (main.querySelector('[aria-busy="true"]') ? drawMasthead() : reopenPage()));
addEventListener("reopen", reopenPage);

// A key that is held presses a button once. The next press could land on another card.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

// The one place where a click's refusal is shown, and where leaving a page ends its requests.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Problem) notify(event.reason.message);
  else if (event.reason?.name !== "AbortError") return;
  event.preventDefault();
});

showCalls();
openGamesAsTheyCome();
startFollowing();

// The table is where most visits lead, so it is fetched as soon as the first page stands.
openPage().then(() => prepare("table"));

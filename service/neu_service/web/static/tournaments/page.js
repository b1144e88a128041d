// The list of tournaments with the form for a new one, or with an id one tournament.

import { get } from "../api.js";
import { freshList } from "../lists/fresh.js";
import { tournamentList } from "../lists/tournaments.js";
import { h } from "../viewer/dom.js";
import { boardPage } from "./board.js";
import { creationForm } from "./creation.js";
import { say } from "./words.js";

/** @type {import("../folders.js").Page} */
export async function page(root, { id, signal }) {
  if (id) return boardPage(root, id, signal);
  const [bots, list] = await Promise.all([
    get("bots", {}, signal),
    freshList("tournaments", { view: tournamentList, empty: say.noTournaments, signal }),
  ]);
  const summary = h("summary.button", { "data-look": "main" }, say.newTournament);
  root.append(
    h(
      "div.sheet",
      h("h1", say.tournaments),
      h("p.note", say.aboutTournaments),
      h("details.creation", summary, creationForm(bots.items, signal)),
      list,
    ),
  );
}

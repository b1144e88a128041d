// A game's address shows the game as it stands or, with a step, its replay.

import { Problem } from "../api.js";
import { gamePage } from "../game.js";
import { replayPage } from "../replay.js";

/** @type {import("../folders.js").Page} */
export function page(root, { id, query, signal }) {
  if (!id) throw new Problem({ cause: "no_such_game" });
  if (query.has("step")) return replayPage(root, { id, query, signal });
  return gamePage(root, { id, signal });
}

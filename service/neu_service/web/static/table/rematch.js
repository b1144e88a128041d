// What to do after a game: a rematch, the review, or back to the tournament.

import { get } from "../api.js";
import { change } from "../follow.js";
import { actionButton, linkButton } from "../forms.js";
import { noteTableInView } from "../news/calls.js";
import { takePlace } from "../news/leases.js";
import { h } from "../viewer/dom.js";
import { say } from "./words.js";

/** @import { Table } from "../viewer/shapes.js" */

/** @param {Table} table */
function mayRematch({ status, you, tournament_id }) {
  return status === "finished" && Boolean(you) && !tournament_id;
}

/** @param {Table} table */
function people({ seats }) {
  return seats.filter(({ name, bot }) => name !== null && !bot);
}

/**
 * Call `show` with the rematch's table when someone asks for one, and until it no longer waits.
 * @param {Table} table
 * @param {(rematch: Table) => void} show
 * @param {AbortSignal} signal
 */
export async function followRematch(table, show, signal) {
  while (mayRematch(table)) {
    if (table.rematch_id) {
      let rematch = await get(`games/${table.rematch_id}`, {}, signal);
      for (show(rematch); rematch.status === "waiting"; show(rematch)) {
        rematch = await change(rematch, signal);
      }
      if (rematch.status !== "cancelled") return;
    }
    if (people(table).length < 2) return;
    table = await change(table, signal);
    noteTableInView(table);
  }
}

/** @param {Table | null} rematch */
export function tellOffer(rematch) {
  if (rematch?.status !== "waiting") return null;
  const names = people(rematch).map(({ name }) => name);
  const offer = rematch.you ? say.rematchAsked : names.length > 0 && say.rematchOffered(names);
  return offer && h("span.offer", offer);
}

/**
 * @param {Table} table
 * @param {Table | null} rematch
 * @param {AbortSignal} signal
 */
export function afterwards(table, rematch, signal) {
  const review = linkButton(say.review, `#/games/${table.id}?step=costliest`);
  return h("span.buttons", nextGameButton(table, rematch, signal), review);
}

/**
 * @param {Table} table
 * @param {Table | null} rematch
 * @param {AbortSignal} signal
 */
export function nextGameButton(table, rematch, signal) {
  if (table.tournament_id) {
    return linkButton(say.toTournament, `#/tournaments/${table.tournament_id}`, "main");
  }
  if (!mayRematch(table)) return linkButton(say.newGame, "#/", "main");
  if (rematch?.round) return linkButton(say.toRematch, `#/games/${rematch.id}`, "main");

  async function ask() {
    const next = await takePlace(`games/${table.id}/rematch`, {}, signal);
    location.hash = `#/games/${next.id}`;
  }

  const offered = rematch?.status === "waiting" && !rematch.you;
  const again = people(table).length > 1 ? say.rematch : say.playAgain;
  const label = offered ? say.acceptRematch : table.rated ? say.unratedRematch : again;
  return actionButton(label, ask, { "data-look": "main" });
}

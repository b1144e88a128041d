// Tournaments as the rows of a list.

import { player } from "../player.js";
import { h } from "../viewer/dom.js";
import { grouped, timeView } from "./formats.js";
import { say } from "./words.js";

/** @import { Tournament, TournamentSummary } from "../answers.js" */

/** @param {TournamentSummary[]} tournaments */
export function tournamentList(tournaments) {
  return h("ul.games", tournaments.map(row));
}

/** @param {TournamentSummary} tournament */
export function statusView({ status, by_invitation }) {
  const isClosed = status === "waiting" && by_invitation;
  const text = isClosed ? say.byInvitation : say.tournamentStatuses[status];
  return h("span.status", { "data-status": isClosed ? "invited" : status }, text);
}

/** @param {TournamentSummary} tournament */
export function tellProgress({ games_finished, games_total }) {
  return say.gamesDone(grouped(games_finished), grouped(games_total));
}

/** @param {Tournament} tournament */
export function ownStanding({ standings }) {
  const id = player()?.id;
  return standings.find(({ player_id }) => player_id === id);
}

/** @param {Tournament} tournament Why the reader gets no more games in it, if that is so. */
export function tellOwnPart(tournament) {
  const own = ownStanding(tournament);
  if (own?.withdrawn) return say.whyYouAreOut[own.left ?? ""] ?? say.yourPart.withdrawn;
  return own?.games_left === 0 && tournament.status === "playing" && say.allPlayed;
}

/** @param {TournamentSummary} tournament */
function row(tournament) {
  const { id, name, status, entrants, games_total, you, starts_at, created_at } = tournament;
  const isAway = status === "playing" && tournament.your_terms?.parallel === 0;
  const facts = [
    you && say.yourPart[isAway ? "away" : you],
    say.entrantCount(entrants),
    status === "playing" && tournament.late_entry && !tournament.by_invitation && say.lateEntry,
    games_total > 0 && status !== "cancelled" && tellProgress(tournament),
    tournament.private && say.private,
  ];
  const link = h(
    "a.game",
    { href: `#/tournaments/${id}` },
    statusView(tournament),
    h("bdi.who", name),
    h("span.note.facts", facts.filter(Boolean).join(" · ")),
    timeView(starts_at ?? created_at),
  );
  return h("li", { "data-key": id }, link);
}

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
export function statusView({ status }) {
  return h("span.status", { "data-status": status }, say.tournamentStatuses[status]);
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

/** @param {TournamentSummary} tournament */
function row(tournament) {
  const { id, name, entrants, games_total, you, starts_at, created_at } = tournament;
  const facts = [
    you && say.yourPart[you],
    say.entrantCount(entrants),
    games_total > 0 && tellProgress(tournament),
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

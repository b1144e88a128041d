"""A server's tournament as the commands print it."""

from dataclasses import asdict
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from neu_sdk.round_robin.standings import standings_text
from neu_sdk.text.words import counted, listing, printable, timestamp

if TYPE_CHECKING:
    from neu_sdk.answers import Tournament, TournamentSummary

_CANCELLED = {
    "cancelled_by_creator": "was cancelled by its creator",
    "too_few_entrants": "was cancelled, since too few players entered",
    "expired": "was cancelled, since nobody started it",
    "banned": "was cancelled, since its creator was banned",
}


def link_to(tournament: "TournamentSummary", url: str) -> str:
    return f"{url}/#/tournaments/{tournament.id}"


def state_of(tournament: "TournamentSummary") -> str:
    """Say where it stands, in words that follow its name."""
    if tournament.status == "waiting":
        at = tournament.starts_at
        start = f"starts at {at.astimezone(UTC):%Y-%m-%d %H:%M} UTC" if at else "has not started"
        return f"{start}, and has {counted(tournament.entrants, 'entrant')} so far"
    if tournament.status == "cancelled":
        return _CANCELLED.get(tournament.end_reason or "", "was cancelled")
    if tournament.is_over:
        return f"is finished, after {counted(tournament.games_finished, 'game')}"
    return f"has played {tournament.games_finished:,} of {counted(tournament.games_total, 'game')}"


def tournament_text(tournament: "Tournament") -> str:
    """Return lines that are safe to print."""
    standings = tournament.standings
    lines = [printable(f"{tournament.name} {state_of(tournament)}.")]
    if tournament.started_at:
        timeouts = [line.timeouts for line in standings]
        lines.append(standings_text(standings, {"lost on time": timeouts} if any(timeouts) else {}))
    elif standings:
        lines.append(printable(f"Entered: {listing(line.name for line in standings)}."))
    if guests := tournament.invited:
        lines.append(printable(f"No answer yet from {listing(guest.name for guest in guests)}."))
    return "\n".join(lines)


def tournament_json(tournament: "TournamentSummary", url: str) -> dict[str, Any]:
    """Return it as the API has it, with its link."""
    return {
        name: timestamp(value) if isinstance(value, datetime) else value
        for name, value in asdict(tournament).items()
    } | {"link": link_to(tournament, url)}

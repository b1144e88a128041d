"""The games of a record file: reading them, choosing among them, and listing them."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches
from typing import Any, NamedTuple

from neu_sdk.engine.memo import Memo
from neu_sdk.errors import InvalidValue
from neu_sdk.game import Record
from neu_sdk.records import reader
from neu_sdk.records.checks import in_file
from neu_sdk.terminal.flags import Filters
from neu_sdk.terminal.narration import seat_names
from neu_sdk.terminal.output import Progress, print_json
from neu_sdk.text.dates import span
from neu_sdk.text.layout import padded, width_of
from neu_sdk.text.pasted import bare, pasted_id, pasted_link
from neu_sdk.text.words import counted, folded, listing, printable, quoted

_MOST_NAMES = 5
_LONGEST_REASON = 200


@dataclass(slots=True)
class _Head:
    players: Any = None
    ranking: Any = None
    league: Any = None


class Saved(NamedTuple):
    """A game as its file has it. Making a `Record` takes far longer than skimming, so it waits."""

    number: int
    """Its number in its league, or else its place in the file. They differ after a Ctrl-C."""
    line: int
    head: _Head
    text: str

    def record(self) -> Record:
        with self.naming_it():
            return Record.from_dict(reader.parse(self.text))

    def naming_it(self) -> AbstractContextManager[None]:
        return in_file(self.number, self.line)

    def players(self) -> Sequence[str]:
        if isinstance(names := self.head.players, list) and {*map(type, names)} == {str}:
            return names
        return self.record().players  # It says what is wrong.

    def winner_name(self) -> str | None:
        match self.head.ranking:
            case [int(seat), *_] if 0 <= seat < len(names := self.players()):
                return names[seat]
        return self.record().winner_name


def read(source: str) -> Iterator[Saved]:
    """`source` is a file's name, - for standard input, or a game's URL."""
    if not bare(source).lower().startswith(("http://", "https://")):
        values = reader.skim(sys.stdin.buffer if source == "-" else source, _Head)
        for place, (line, head, text) in enumerate(values, 1):
            number = head.league.get("game") if isinstance(head.league, dict) else None
            yield Saved(number if type(number) is int else place, line, head, text)
    elif (link := pasted_link(source)) and link.collection == "games":
        from neu_sdk.client.client import Client

        with Client(link.server) as client:
            yield Saved(1, 1, _Head(), client.record(link.id).to_json())
    else:
        raise InvalidValue(f"{quoted(source)} names no game, as http://HOST/v1/games/ID does.")


class Choice(NamedTuple):
    """The flags that choose games to replay or review. A game has to fit them all."""

    game: int | None
    player: list[str] | None
    lost_by: str | None

    @property
    def names(self) -> list[str]:
        return [*([] if self.lost_by is None else [self.lost_by]), *(self.player or ())]

    def games(self, source: str) -> Iterator[Saved]:
        """Yield at least one game, or say why none fits."""
        games: Iterable[Saved]
        if self.game:
            games, cause = [_numbered(read(source), self.game)], f"Game {self.game} does not fit"
            games = [game for game in games if _has_seats(game, self.names)]
        else:
            games, cause = _with_players(read(source), self.names), "No game fits"
        has_found = False
        for game in games:
            if self.lost_by is None or _is_lost(game, self.lost_by):
                has_found = True
                yield game
        if not has_found:
            flags = [] if self.lost_by is None else [f"--lost-by {quoted(self.lost_by)}"]
            flags += [f"--player {quoted(name)}" for name in self.player or ()]
            raise InvalidValue(f"{cause} {' '.join(flags)}.")


def filtered(source: str, filters: Filters) -> Iterator[tuple[Saved, Record]]:
    """Yield the games that fit. A filter is refused at the first game that cannot answer it."""
    since, until, rated = filters["since"], filters["until"], filters["rated"]
    first, last = span(since or datetime.min)[0], span(until or datetime.max)[1]
    tournament = filters["tournament"] and pasted_id(filters["tournament"], "tournaments")
    has_met_tournament = False
    for game in _with_players(read(source), filters["players"]):
        record = game.record()
        end = record.finished_at
        if (since or until) and not (end or record.id):
            raise _cannot_filter(game, "--since and --until", "when it ended")
        if (tournament or rated is not None) and record.rated is None:
            flags = "--tournament" if tournament else "--rated and --unrated"
            raise _cannot_filter(game, flags, "what kind of game it was")
        if tournament and tournament != record.tournament_id:
            continue
        has_met_tournament = True
        is_in_time = not (since or until) or (end and first <= end <= last)
        if is_in_time and rated in (None, record.rated):
            yield game, record
    if tournament and not (has_met_tournament or filters["players"]):
        raise InvalidValue(f"No game of this file is of the tournament {quoted(tournament)}.")


def _cannot_filter(game: Saved, flags: str, missing: str) -> InvalidValue:
    return InvalidValue(
        f"Cannot use {flags} here: game {game.number} does not say {missing}. "
        "Only a server's records do."
    )


def _numbered(games: Iterable[Saved], number: int) -> Saved:
    """Return the game with that number, or else the one at that place in the file."""
    at_place, count = None, 0
    for count, game in enumerate(games, 1):
        if game.number == number:
            return game
        at_place = game if count == number else at_place
    if at_place:
        return at_place
    raise InvalidValue(f"The source holds {counted(count, 'game')}. Pick one with --game N.")


def _has_seats(game: Saved, names: Sequence[str]) -> bool:
    return {*map(folded, names)} <= {*map(folded, game.players())}


def _with_players(games: Iterable[Saved], names: Sequence[str]) -> Iterator[Saved]:
    """Yield the games at which all these have a seat. A name that is in no game is a mistake."""
    if not names:
        yield from games
        return
    wanted, seen = {*map(folded, names)}, Memo(folded)
    with Progress() as progress:
        for game in games:
            if wanted <= {seen[name] for name in game.players()}:
                progress.wipe()
                yield game
            elif game.number % 5_000 == 0:
                progress.show(f"{counted(game.number, 'game')} searched")
    known = {key: name for name, key in seen.items()}
    for name in names:
        if folded(name) not in known:
            raise InvalidValue(f"There is no player called {quoted(name)}. {_hint(name, known)}")


def _hint(name: str, known: dict[str, str]) -> str:
    """`known` has the file's names, by their folded form."""
    key = folded(name)
    near = get_close_matches(key, known) + [other for other in known if key and key in other]
    names = [quoted(known[other]) for other in [*dict.fromkeys(near or known)][:_MOST_NAMES]]
    if near:
        return f"Did you mean {listing(names, 'or')}?"
    return f"The players include {listing(names)}."


def _is_lost(game: Saved, name: str) -> bool:
    """`name` has a seat. An unfinished game has no loser."""
    return (winner := game.winner_name()) is not None and folded(winner) != folded(name)


def print_list(games: Iterable[Saved], *, as_json: bool) -> None:
    """Print a line for each game as it comes. The column of players widens as it needs to."""
    known = games if isinstance(games, list) else []
    width = max([len("players"), *(width_of(", ".join(game.players())) for game in known)])
    for place, game in enumerate(games):
        summary = _summary(game)
        if as_json:
            print_json(summary)
            continue
        names = seat_names(summary["players"])
        players = ", ".join(names)
        width = max(width, width_of(players))
        if place == 0:
            print(f"{'game':>7}  {padded('players', width)}  result")
        print(f"{game.number:>7}  {padded(players, width)}  {_result(summary, names)}")


def _summary(game: Saved) -> dict[str, Any]:
    record = game.record()
    resigned = [
        {
            "seat": action.seat,
            "step": step,
            "reason": "out of time" if action.auto else _forfeit(game, action.seat) or action.note,
        }
        for step, action in enumerate(record.actions, 1)
        if action.action == "resign"
    ]
    return {
        "game": game.number,
        "id": record.id,
        "players": record.players,
        "ranking": record.ranking,
        "steps": len(record.actions),
        "resigned": resigned,
    }


def _forfeit(game: Saved, seat: int) -> str | None:
    """A league saves why a bot has forfeited."""
    match game.head.league:
        case {"forfeits": list(forfeits)}:
            for forfeit in forfeits:
                match forfeit:
                    case {"seat": int(its_seat), "reason": str(reason)} if its_seat == seat:
                        return reason
    return None


def _result(summary: dict[str, Any], names: Sequence[str]) -> str:
    ranking, steps = summary["ranking"], counted(summary["steps"], "step")
    parts = [f"{names[ranking[0]]} wins after {steps}" if ranking else f"no result after {steps}"]
    for each in summary["resigned"]:
        reason = each["reason"] and f" ({printable(each['reason'][:_LONGEST_REASON])})"
        parts.append(f"{names[each['seat']]} resigns at step {each['step']}{reason or ''}")
    return "; ".join(parts)

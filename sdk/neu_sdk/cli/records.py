"""`neu replay`, `review`, `verify` and `export`: the commands that work on records."""

import os
import sys
from collections import deque
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from neu_sdk.cli import games_in_file
from neu_sdk.cli.games_in_file import Choice, Saved
from neu_sdk.cli.login import URL_HELP, server_of
from neu_sdk.engine.view_format import frame_json
from neu_sdk.errors import InvalidValue, RecordError
from neu_sdk.game import Record
from neu_sdk.records.rows import CSV_HEADING, csv_rows
from neu_sdk.records.writer import write_report
from neu_sdk.terminal.flags import (
    Filters,
    Once,
    add_export_flags,
    add_json_flag,
    file_to_write,
    number,
)
from neu_sdk.terminal.narration import narrate
from neu_sdk.terminal.output import Progress, open_output, print_json
from neu_sdk.terminal.program import Parser, Program
from neu_sdk.text.words import counted, folded, printable, quoted

_SOURCE_HELP = "a record file, - for standard input, or a game's URL"
_SHORT_LIST = 20


def add_to(program: Program) -> None:
    parser = program.command("replay", replay, "neu replay games.jsonl --lost-by ada")
    _add_one_game(parser)
    about = "list every game that fits, however many or few"
    parser.add_argument("--list", dest="list_all", action="store_true", help=about)

    parser = program.command("review", review, "neu review game.json --html game.html")
    _add_one_game(parser)
    parser.add_argument("--seed", default="0", help="one seed gives one review (0)")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--quick", action="store_true", help="judge as the bot expert does, at once")
    add("--samples", type=number(1), metavar="N", help="deals to try each decision in (up to 200)")

    parser = program.command("verify", verify, "neu verify games.jsonl")
    parser.add_argument("source", metavar="SOURCE", help=_SOURCE_HELP)
    add_json_flag(parser)

    example = "neu export --url https://neu.example.org --player ada --output ada.jsonl"
    parser = program.command("export", export, example)
    add = parser.add_argument
    add("source", nargs="?", metavar="FILE", help=f"to read in place of a server: {_SOURCE_HELP}")
    add("--name", help="a player that you have played as here, to get its private games too")
    add("--url", help=URL_HELP)
    add_export_flags(parser)


def _add_one_game(parser: Parser) -> None:
    add = parser.add_argument
    add("source", metavar="SOURCE", help=_SOURCE_HELP)
    add_json_flag(parser)
    add("--html", type=file_to_write, metavar="FILE", help="write the replay viewer as one file")
    add = parser.add_argument_group("choosing a game", "A game has to fit them all.").add_argument
    add("--game", type=number(1), metavar="N", help="the game with that number in the list")
    add("--player", action="append", metavar="NAME", help="has a seat; repeat it for games of both")
    add("--lost-by", action=Once, metavar="NAME", help="has a seat, and another has won")
    parser.bundle("choice", Choice)


def replay(source: str, choice: Choice, as_json: bool, html: Path | None, list_all: bool) -> None:
    """Show a stored game, round by round. If several fit, list them.

    With --json, it prints a line for the deal and one for each step, or one for each listed game.
    With --html, it writes a page that shows the game in a browser, offline.
    Of several games that fit a name, that is the last.
    """
    if html and list_all:
        raise InvalidValue("--html shows one game, and --list lists them. Give one of the two.")
    if html:
        record = _one_record(source, choice)
    else:
        games = choice.games(source)
        first = list(islice(games, 2))
        if list_all or len(first) > 1:
            is_short = not list_all and (bool(choice.names) or sys.stdout.isatty())
            _list(chain(first, games), _SHORT_LIST if is_short else None, as_json)
            return
        record = first[0].record()
    if html:
        _write_page(html, source, record, quietly=as_json)
    if as_json:
        record.verify()
        for frame in record.replay():
            print_json(frame_json(frame))
    elif not html:
        print(*narrate(record), sep="\n")


def _list(games: Iterator[Saved], most: int | None, as_json: bool) -> None:
    """With `most`, list only the last games, since those are of the bots' newest versions."""
    if most is None:
        games_in_file.print_list(games, as_json=as_json)
    else:
        last = deque(enumerate(games, 1), most)
        games_in_file.print_list([game for _, game in last], as_json=as_json)
        if (count := last[-1][0]) > most:
            sys.stdout.flush()
            print(f"These are the last {most} of {count:,}. --list lists all.", file=sys.stderr)
    sys.stdout.flush()
    if not as_json:
        print("Add --game N to see one, and --html FILE to see it in a browser.", file=sys.stderr)


def review(
    source: str,
    choice: Choice,
    as_json: bool,
    html: Path | None,
    seed: str,
    quick: bool,
    samples: int | None,
) -> None:
    """Find the costly moves of a stored game.

    For each decision it estimates every option's chance of losing the round, from what that seat
    could know. It flags only differences beyond the estimate's noise, and says why the better
    move was better. With --html, they are shown in the replay viewer too. Of several games that
    fit a name, it takes the last.
    """
    from neu_sdk.reviews import deep
    from neu_sdk.reviews.quick import quick_review

    record = _one_record(source, choice)
    if quick:
        reviewed = quick_review(record)
    else:
        with Progress() as progress:
            reviewed = deep.review(
                record,
                seed=seed,
                samples=samples,
                progress=lambda done, count: progress.show(f"{done} of {count} decisions"),
            )
    if as_json:
        print_json(reviewed.to_dict())
    else:
        print(reviewed)
    if html:
        marks = [mark.to_dict() for mark in reviewed.marks]
        _write_page(html, source, record, marks, quietly=as_json)


def verify(source: str, as_json: bool) -> int:
    """Check that stored games follow from their seeds by the rules.

    It exits with 1 if a step is not legal, a ranking is not the one that the steps lead to, or
    the file cannot be read to its end.
    """
    games, steps, faults, unread = 0, 0, {}, ""
    try:
        for game in games_in_file.read(source):
            record, games = game.record(), games + 1
            steps += len(record.actions)
            try:
                record.verify()
            except RecordError as error:
                faults[f"{games} ({record.id})" if record.id else str(games)] = str(error)
    except RecordError as error:
        if not games:
            raise
        unread = str(error)
    verdict = f"{len(faults):,} wrong" if faults else "all is in order"
    if unread:
        verdict += " up to there, and the rest cannot be read"
        faults[str(games + 1)] = unread
    if as_json:
        found = [{"game": name, "detail": detail} for name, detail in faults.items()]
        print_json({"games": games, "steps": steps, "faults": found})
    else:
        for name, detail in faults.items():
            print(printable(f"Game {name}: {detail}"))
        print(f"Checked {counted(games, 'game')} and {counted(steps, 'step')}: {verdict}.")
    return 1 if faults else 0


def export(
    source: str | None,
    as_csv: bool,
    output: str | None,
    name: str | None,
    url: str | None,
    filters: Filters,
) -> None:
    """Write a server's finished games, or a file's games, as JSON Lines, or their moves as CSV.

    A server's come oldest first. Private ones are left out, except those of --name, or else of
    NEU_TOKEN's player. A file's games are checked, and a wrong one stops the command.
    """
    if source is None:
        texts = _from_server(url, name, filters, as_csv)
    elif url or name:
        raise InvalidValue("--url and --name are for a server. Give them or a FILE, not both.")
    elif as_csv and source.lower().endswith(".csv") and not output:
        raise InvalidValue(f"FILE is the record file to read. To write {source}, use --output.")
    elif output and _is_same_file(source, output):
        raise InvalidValue("That would write over the records. Give --output another file.")
    else:
        texts = _from_file(source, filters, as_csv)
    count, heading = 0, CSV_HEADING if as_csv else ""
    with closing(texts), open_output(output) as stream, Progress() as progress:
        for count, text in enumerate(texts, 1):
            stream.write(heading + text if count == 1 else text)
            if count % 200 == 0 and not stream.isatty():
                progress.show(counted(count, "game"))
        if not count:
            stream.write(heading)
    if output not in (None, "-"):
        print(printable(f"Saved {counted(count, 'game')} to {output}."), file=sys.stderr)


def _from_server(
    url: str | None, name: str | None, filters: Filters, as_csv: bool
) -> Generator[str, None, None]:
    from neu_sdk.client.client import Client
    from neu_sdk.client.tokens import signed_in_before

    url, record = server_of(url, filters["tournament"]), None
    with signed_in_before(url, name) if name else Client(url) as client:
        for record in client.records(**filters):
            yield csv_rows(record) if as_csv else f"{record.to_json()}\n"
        if not record:  # A mistyped name or id finds no games either.
            for player in filters["players"]:
                if all(folded(found.name) != folded(player) for found in client.players(player)):
                    raise InvalidValue(f"There is no player called {quoted(player)}.")
            if filters["tournament"]:
                client.tournament(filters["tournament"])


def _from_file(source: str, filters: Filters, as_csv: bool) -> Generator[str, None, None]:
    for game, record in games_in_file.filtered(source, filters):
        with game.naming_it():
            if as_csv:
                yield csv_rows(record, number=game.number)
            else:
                record.verify()
                yield f"{record.to_json()}\n"


def _one_record(source: str, choice: Choice) -> Record:
    """Return the game that is chosen. Of those that fit a name, that is the last."""
    games = choice.games(source)
    game = next(games)
    if choice.names and not choice.game:
        [game] = deque(chain([game], games), 1)
        print(f"Game {game.number} is the last that fits. neu replay lists all.", file=sys.stderr)
    elif next(games, None):
        raise InvalidValue(
            "The source holds several games. Pick one with --game N, --player NAME or "
            "--lost-by NAME. neu replay SOURCE lists them."
        )
    return game.record()


def _is_same_file(source: str, output: str | Path) -> bool:
    with suppress(OSError):
        read = os.fstat(sys.stdin.fileno()) if source == "-" else os.stat(source)
        return output != "-" and os.path.isfile(output) and os.path.samestat(read, os.stat(output))
    return False


def _write_page(
    html: Path,
    source: str,
    record: Record,
    marks: Sequence[Mapping[str, Any]] = (),
    *,
    quietly: bool,
) -> None:
    from neu_sdk.viewer import replay_page

    if _is_same_file(source, html):
        raise InvalidValue("That would write over the record. Give --html another file.")
    write_report(html, replay_page(record, marks))
    if not quietly:
        print(f"Open {html.resolve().as_uri()}")

"""`neu replay`, `review`, `verify` and `export`: the commands that work on records."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from neu_sdk.cli.login import URL_HELP, server_of
from neu_sdk.engine.view_format import frame_json
from neu_sdk.errors import InvalidValue, RecordError
from neu_sdk.game import Record
from neu_sdk.records.writer import write_report
from neu_sdk.terminal.flags import (
    Filters,
    add_filter_flags,
    add_json_flag,
    add_output_flag,
    file_to_write,
    number,
)
from neu_sdk.terminal.narration import narrate
from neu_sdk.terminal.output import Progress, open_output, print_json
from neu_sdk.terminal.program import Parser, Program
from neu_sdk.text.pasted import bare, pasted_link
from neu_sdk.text.words import counted, folded, printable, quoted

_SOURCE_HELP = "a record file, - for standard input, or a game's URL"


def add_to(program: Program) -> None:
    _add_one_game(program.command("replay", replay, "neu replay game.json --html game.html"))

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
    add_output_flag(parser)
    add("--name", help="a player that you have played as here, to get its private games too")
    add("--url", help=URL_HELP)
    add_filter_flags(parser)


def _add_one_game(parser: Parser) -> None:
    add = parser.add_argument
    add("source", metavar="SOURCE", help=_SOURCE_HELP)
    add(
        "--game", type=number(1), metavar="N", help="take the Nth game of a file that holds several"
    )
    add_json_flag(parser)
    add("--html", type=file_to_write, metavar="FILE", help="write the replay viewer as one file")


def replay(source: str, game: int | None, as_json: bool, html: Path | None) -> None:
    """Show a stored game, round by round.

    With --json, it prints a line for the deal and one for each step.
    With --html, it writes a page that shows the game in a browser, offline.
    """
    record = _one_record(source, game)
    if html:
        _write_page(html, source, record, quietly=as_json)
    if as_json:
        record.verify()
        for frame in record.replay():
            print_json(frame_json(frame))
    elif not html:
        print(*narrate(record), sep="\n")


def review(
    source: str,
    game: int | None,
    as_json: bool,
    html: Path | None,
    seed: str,
    quick: bool,
    samples: int | None,
) -> None:
    """Find the costly moves of a stored game.

    For each decision it estimates every option's chance of losing the round, from what that seat
    could know. It flags only differences beyond the estimate's noise. With --html, they are
    marked in the replay viewer too.
    """
    from neu_sdk.reviews import deep
    from neu_sdk.reviews.quick import quick_review

    record = _one_record(source, game)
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
        for games, record in enumerate(_records(source), 1):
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
        found = [{"game": game, "detail": detail} for game, detail in faults.items()]
        print_json({"games": games, "steps": steps, "faults": found})
    else:
        for game, detail in faults.items():
            print(printable(f"Game {game}: {detail}"))
        print(f"Checked {counted(games, 'game')} and {counted(steps, 'step')}: {verdict}.")
    return 1 if faults else 0


def export(output: str | None, name: str | None, url: str | None, filters: Filters) -> None:
    """Save the records of a server's finished games as JSON Lines, oldest first.

    Private games are left out, except those of --name, or else of NEU_TOKEN's player.
    """
    from neu_sdk.client.client import Client
    from neu_sdk.client.tokens import signed_in_before

    url, count = server_of(url, filters["tournament"]), 0
    client = signed_in_before(url, name) if name else Client(url)
    with client, open_output(output) as stream, Progress() as progress:
        for count, record in enumerate(client.records(**filters), 1):
            stream.write(f"{record.to_json()}\n")
            if count % 200 == 0 and not stream.isatty():
                progress.show(counted(count, "game"))
        if not count:  # A mistyped name or id finds no games either.
            for player in filters["players"]:
                if all(folded(found.name) != folded(player) for found in client.players(player)):
                    raise InvalidValue(f"There is no player called {quoted(player)}.")
            if filters["tournament"]:
                client.tournament(filters["tournament"])
    if output not in (None, "-"):
        print(printable(f"Saved {counted(count, 'game')} to {output}."), file=sys.stderr)


def _records(source: str) -> Iterator[Record]:
    if not bare(source).lower().startswith(("http://", "https://")):
        yield from Record.load_all(sys.stdin.buffer if source == "-" else source)
    elif (link := pasted_link(source)) and link.collection == "games":
        from neu_sdk.client.client import Client

        with Client(link.server) as client:
            yield client.record(link.id)
    else:
        raise InvalidValue(f"{quoted(source)} names no game, as http://HOST/v1/games/ID does.")


def _one_record(source: str, game: int | None) -> Record:
    """Return the source's only record, or the one that `--game` picks."""
    count = 0
    for count, record in enumerate(_records(source), 1):
        if count == game:
            return record
    if count == 1 and not game:
        return record
    raise InvalidValue(f"The source holds {counted(count, 'game')}. Pick one with --game N.")


def _write_page(
    html: Path,
    source: str,
    record: Record,
    marks: Sequence[Mapping[str, Any]] = (),
    *,
    quietly: bool,
) -> None:
    from neu_sdk.viewer import replay_page

    if html.resolve() == Path(source).resolve():
        raise InvalidValue("That would write over the record. Give --html another file.")
    write_report(html, replay_page(record, marks))
    if not quietly:
        print(f"Open {html.resolve().as_uri()}")

"""`neu league` and `neu check`."""

from pathlib import Path
from typing import Unpack

from neu_sdk.cli.arena import ONLY_HELP, Contest, add_contest_flags, add_play_flags, contest_run
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS, Rules
from neu_sdk.errors import InvalidValue
from neu_sdk.hosting.addresses import FORMS, split_addresses
from neu_sdk.records.writer import write_report
from neu_sdk.terminal.flags import file_to_write, number
from neu_sdk.terminal.output import print_json
from neu_sdk.terminal.program import Parser, Program, orderly_stop
from neu_sdk.text.words import listing


def add_to(program: Program) -> None:
    example = "neu league class/ careful --games 200 --move-seconds 1 --html league.html"
    parser = program.command("league", league, example)
    add = parser.add_argument
    add("bots", nargs="+", metavar="BOT", help=f"a folder of bots, or [NAME=]WHAT: {FORMS}")
    add("--against", nargs="+", metavar="BOT", help="each bot meets only these, and no other")
    add("--games", type=number(1), default=100, metavar="N", help="games for each pair (100)")
    _add_table_flags(parser)
    add("--csv", type=file_to_write, metavar="FILE", help="write the standings for a spreadsheet")
    add("--html", type=file_to_write, metavar="FILE", help="write a page with charts and replays")
    resume = "keep the games in FILE, by default that of --save, and play only the missing ones"
    add("--resume", nargs="?", const=True, metavar="FILE", help=resume)
    add("--only", type=number(1), metavar="N", help=f"{ONLY_HELP}; or of --resume")
    add_contest_flags(parser)

    parser = program.command("check", check, "neu check class/ada.py --move-seconds 1")
    parser.add_argument("address", metavar="BOT", help=FORMS)
    parser.add_argument("--games", type=number(1), default=20, metavar="N", help="to play (20)")
    _add_table_flags(parser)
    add_play_flags(parser)


def _add_table_flags(parser: Parser) -> None:
    add = parser.add_argument
    add("--seats", type=number(MIN_SEATS, MAX_SEATS), default=2, metavar="N", help="at a table (2)")
    add("--trust", action="store_true", help="do not confine: bots get your files and your network")


def league(
    bots: list[str],
    against: list[str] | None,
    games: int,
    seats: int,
    trust: bool,
    csv: Path | None,
    html: Path | None,
    resume: str | bool | None,
    dask: str | None,
    as_json: bool,
    **contest: Unpack[Contest],
) -> None:
    """Rank up to 64 bots: each meets every other, and each game has a deal of its own.

    In a folder or a zip, each file, zip or subfolder is a bot, named after it. A subfolder has a
    bot.py, or a command.txt with the line that starts a program. A bot that does not load is left
    out. Each is confined to its own files, with no network. That takes Linux and bubblewrap.
    For a course, give --save FILE --resume every week: only new and changed bots then play.
    """
    from neu_sdk import lab

    def show(so_far: lab.LeagueProgress) -> None:
        words = f"{so_far.games:,} of {so_far.games_total:,} games"
        if so_far.seconds_left:
            words += f", about {_roughly(so_far.seconds_left)} left"
        if so_far.left_out:
            words += f"; left out: {listing(bot.name for bot in so_far.left_out)}"
        progress.show(words)

    if isinstance(resume, str):
        _check_resumed(resume, contest["save"])
        contest["save"] = resume
    paths = [Path(path).resolve() for path in (contest["save"], csv, html) if path]
    if len(set(paths)) < len(paths):
        raise InvalidValue("Give --save, --csv and --html a file each.")
    bots, resume = split_addresses(bots), resume is not None
    with contest_run(contest, dask) as progress:
        try:
            result = lab.league(
                bots,
                against=against and split_addresses(against),
                games=games,
                seats=seats,
                trust=trust,
                resume=resume,
                isolate=True,
                progress=show,
                **contest,
            )
        except KeyboardInterrupt as interrupt:
            if contest["save"] and not contest["only"]:
                interrupt.add_note("To go on, run the same command with --resume.")
            raise
    try:
        for path, text in (csv, result.to_csv), (html, result.to_html):
            if path:
                write_report(path, text())
    finally:  # A file that cannot be written must not cost the result.
        if as_json:
            print_json(result.to_dict())
        else:
            print(result)
    if html and not as_json:
        print(f"Open {html.resolve().as_uri()}")


def check(
    address: str,
    games: int,
    seats: int,
    move_seconds: float | None,
    seed: str | None,
    rules: Rules,
    trust: bool,
    logs: Path | None,
    as_json: bool,
) -> int:
    """Load and play a bot just as a league would, and say what is wrong.

    It plays against built-in bots, up to its first failure. The exit status is then 1.
    """
    from neu_sdk.lab.leagues import check as trial

    with orderly_stop():
        result = trial.check(
            address,
            games=games,
            seats=seats,
            move_seconds=move_seconds,
            seed=seed,
            rules=rules,
            trust=trust,
            logs=logs,
        )
    if as_json:
        print_json(result.to_dict())
    else:
        print(result)
    return 0 if result.ok else 1


def _check_resumed(resume: str, save: str | None) -> None:
    if save and Path(save).resolve() != Path(resume).resolve():
        raise InvalidValue("A league goes on in the file that it resumes. Name only that one.")
    if not Path(resume).is_file():
        raise InvalidValue(f"There is no file {resume} to resume from.")


def _roughly(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds + 0.5:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 90 * 60 else f"{seconds / 3600:.1f} h"

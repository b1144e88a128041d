"""`neu league`."""

from pathlib import Path

from neu_sdk.cli.contests import ONLY_HELP, add_contest_flags, contest_run
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS
from neu_sdk.errors import InvalidValue
from neu_sdk.records.writing import write_report
from neu_sdk.running.addresses import FORMS, split_addresses
from neu_sdk.terminal.program import Arguments, Program, file_to_write, number, print_json
from neu_sdk.text.words import listing


def add_to(program: Program) -> None:
    parser = program.command(
        "league", run, "neu league class/ careful --games 200 --move-seconds 1 --html league.html"
    )
    add = parser.add_argument
    add("bots", nargs="+", metavar="BOT", help=f"a folder of bots, or [NAME=]WHAT: {FORMS}")
    add("--games", type=number(1), default=100, metavar="N", help="games for each pair (100)")
    add("--seats", type=number(MIN_SEATS, MAX_SEATS), default=2, metavar="N", help="at a table (2)")
    add("--csv", type=file_to_write, metavar="FILE", help="write the standings for a spreadsheet")
    add("--html", type=file_to_write, metavar="FILE", help="write a page with a chart")
    add(
        "--resume",
        nargs="?",
        const=True,
        metavar="FILE",
        help="go on from the games in FILE, which by default is that of --save",
    )
    add("--only", type=number(1), metavar="N", help=ONLY_HELP)
    add_contest_flags(parser)


def run(arguments: Arguments) -> None:
    """Rank 2 to 64 bots: each meets every other, and all pairs play the same deals.

    In a folder, each file or subfolder is a bot, named after it. A subfolder has a bot.py,
    or a command.txt with the line that starts a program. A bot that does not load is left out.
    Give --move-seconds, or one bot that hangs holds up the league.
    """
    from neu_sdk.lab import LeagueProgress, league

    def show(so_far: LeagueProgress) -> None:
        words = f"{so_far.games:,} of {so_far.games_total:,} games"
        if so_far.seconds_left:
            words += f", about {_roughly(so_far.seconds_left)} left"
        if so_far.left_out:
            words += f"; left out: {listing(bot.name for bot in so_far.left_out)}"
        progress.show(words)

    _check_files(arguments)
    bots, resume = split_addresses(arguments.bots), arguments.resume is not None
    with contest_run(arguments) as (options, progress):
        try:
            result = league(bots, seats=arguments.seats, resume=resume, progress=show, **options)
        except KeyboardInterrupt as interrupt:
            if arguments.save and not arguments.only:
                interrupt.add_note("To go on, run the same command with --resume.")
            raise
    try:
        for path, text in (arguments.csv, result.to_csv), (arguments.html, result.to_html):
            if path:
                write_report(path, text())
    finally:  # A file that cannot be written must not cost the result.
        if arguments.json:
            print_json(result.to_dict())
        else:
            print(result)
    if arguments.html and not arguments.json:
        print(f"Open {arguments.html.resolve().as_uri()}")


def _check_files(arguments: Arguments) -> None:
    if isinstance(arguments.resume, str):
        if arguments.save and Path(arguments.save).resolve() != Path(arguments.resume).resolve():
            raise InvalidValue("A league goes on in the file that it resumes. Name only that one.")
        if not Path(arguments.resume).is_file():
            raise InvalidValue(f"There is no file {arguments.resume} to resume from.")
        arguments.save = arguments.resume
    paths = [Path(p).resolve() for p in (arguments.save, arguments.csv, arguments.html) if p]
    if len(set(paths)) < len(paths):
        raise InvalidValue("Give --save, --csv and --html a file each.")


def _roughly(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds + 0.5:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 90 * 60 else f"{seconds / 3600:.1f} h"

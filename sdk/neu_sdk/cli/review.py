"""`neu review`."""

from neu_sdk.cli.html import add_html_flag, write_html
from neu_sdk.cli.sources import add_one_source, one_record
from neu_sdk.terminal.program import Arguments, Program, add_json_flag, number, print_json


def add_to(program: Program) -> None:
    parser = program.command("review", run, "neu review game.json --html game.html")
    add_one_source(parser)
    add_json_flag(parser)
    add_html_flag(parser)
    parser.add_argument("--seed", default="0", help="one seed gives one review (0)")
    depth = parser.add_mutually_exclusive_group()
    depth.add_argument("--quick", action="store_true", help="judge as the bot expert does, at once")
    depth.add_argument(
        "--samples", type=number(1), metavar="N", help="deals to try each decision in (up to 200)"
    )


def run(arguments: Arguments) -> None:
    """Find the costly moves of a stored game.

    For each decision it estimates every option's chance of losing the round, from what that seat
    could know. It flags only differences beyond the estimate's noise. With --html, they are
    marked in the replay viewer too.
    """
    from neu_sdk.reviews.deep import review
    from neu_sdk.reviews.quick import quick_review
    from neu_sdk.terminal.progress import Progress

    record = one_record(arguments)
    if arguments.quick:
        reviewed = quick_review(record)
    else:
        with Progress() as progress:
            reviewed = review(
                record,
                seed=arguments.seed,
                samples=arguments.samples,
                progress=lambda done, count: progress.show(f"{done} of {count} decisions"),
            )
    if arguments.json:
        print_json(reviewed.to_dict())
    else:
        print(reviewed)
    if arguments.html:
        write_html(arguments, record, [mark.to_dict() for mark in reviewed.marks])

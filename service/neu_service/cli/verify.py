"""`neu-server verify`."""

from typing import TYPE_CHECKING

from neu_sdk.terminal.flags import add_json_flag
from neu_sdk.terminal.output import print_json
from neu_sdk.terminal.program import Program
from neu_sdk.text.words import counted, printable
from neu_service.cli.database import add_command, opened

if TYPE_CHECKING:
    from neu_service.usecases.admin.verify import Fault, Report

_DONE = {
    None: "",
    "rebuilt": " Repaired.",
    "set_aside": " Set aside: it is cancelled now.",
    "finished": " Finished.",
}


def add_to(program: Program) -> None:
    parser = add_command(program, "verify", verify, "neu-server verify --repair")
    repair = "finish stopped commands, rebuild games from their logs, or else cancel them"
    parser.add_argument("--repair", action="store_true", help=repair)
    add_json_flag(parser)


def verify(database: str | None, as_json: bool, repair: bool = False) -> int:
    """Replay every log, and compare the result with the stored state.

    It exits with 1 if anything is still wrong. It is safe beside a running server.
    """
    from neu_service.usecases.admin.verify import verify as verify_all

    with opened(database, read_only=not repair) as service:
        report = verify_all(service, repair=repair)
    wrong = [fault for fault in report.faults if not fault.repair]
    repaired = [fault for fault in report.faults if fault.repair]
    if as_json:
        counts = {"games": report.games, "steps": report.steps}
        print_json(counts | {"faults": _as_json(wrong), "repaired": _as_json(repaired)})
    else:
        _print(report, len(wrong), len(repaired))
    return 1 if wrong else 0


def _as_json(faults: list["Fault"]) -> list[dict[str, str | None]]:
    return [
        {"game": None, kind: id, "detail": detail} | ({"repair": repair} if repair else {})
        for kind, id, detail, repair in faults
    ]


def _print(report: "Report", wrong: int, repaired: int) -> None:
    for kind, id, detail, repair in report.faults:
        print(printable(f"{kind.capitalize()} {id}: {detail}{_DONE[repair]}"))
    verdict = f"{wrong:,} wrong" if wrong else "all is in order"
    if not (wrong or report.games):
        verdict = "the database has no games"
    if repaired:
        verdict = f"{repaired:,} put right, and {verdict}"
    print(
        f"Checked {counted(report.games, 'game')} and {counted(report.steps, 'step')}: {verdict}."
    )

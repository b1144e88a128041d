"""All that the service may use of the SDK's private parts. import-linter holds it to this module.

The two are released together, so these names can change, with three exceptions that define what
databases hold: `snapshot` and `restore`, the record format's `VERSION`, and `folded`.
"""

from neu_sdk.engine.cards import BY_SPELLING
from neu_sdk.engine.moves import ActionKind
from neu_sdk.engine.rules import (
    FIRST_RULES,
    HOUSE_RULES,
    MAX_LIVES,
    MAX_SEATS,
    MIN_SEATS,
    STANDARD,
    HouseRule,
    rules_json,
    total_after,
)
from neu_sdk.engine.shuffle import MAX_SEED_LENGTH, check_seed
from neu_sdk.extras import needs_extra
from neu_sdk.files import OWNER_ONLY, claim, make_private
from neu_sdk.positions import restore, snapshot
from neu_sdk.records.json_format import FORMAT, VERSION
from neu_sdk.reviews.marks import Review
from neu_sdk.reviews.quick import quick_marks
from neu_sdk.round_robin.schedule import Schedule
from neu_sdk.round_robin.scores import Placing, Scores
from neu_sdk.round_robin.standings import standings_csv, standings_text
from neu_sdk.running.asking import ask, next_action
from neu_sdk.terminal.export_flags import (
    Once,
    add_filter_flags,
    add_output_flag,
    filters_of,
    output_of,
)
from neu_sdk.terminal.narration import columns, frame_json, narrate
from neu_sdk.terminal.program import (
    Arguments,
    Group,
    Parser,
    Program,
    add_json_flag,
    number,
    print_json,
    report_faults,
)
from neu_sdk.text.dates import When, span
from neu_sdk.text.pasted import pasted_id
from neu_sdk.text.spreadsheets import UTF8_MARK, as_text
from neu_sdk.text.words import (
    counted,
    folded,
    grouped_number,
    listing,
    printable,
    quoted,
    timestamp,
    whole_number,
)
from neu_sdk.viewer import page as viewer

__all__ = [
    "BY_SPELLING",
    "FIRST_RULES",
    "FORMAT",
    "HOUSE_RULES",
    "MAX_LIVES",
    "MAX_SEATS",
    "MAX_SEED_LENGTH",
    "MIN_SEATS",
    "OWNER_ONLY",
    "STANDARD",
    "UTF8_MARK",
    "VERSION",
    "ActionKind",
    "Arguments",
    "Group",
    "HouseRule",
    "Once",
    "Parser",
    "Placing",
    "Program",
    "Review",
    "Schedule",
    "Scores",
    "When",
    "add_filter_flags",
    "add_json_flag",
    "add_output_flag",
    "as_text",
    "ask",
    "check_seed",
    "claim",
    "columns",
    "counted",
    "filters_of",
    "folded",
    "frame_json",
    "grouped_number",
    "listing",
    "make_private",
    "narrate",
    "needs_extra",
    "next_action",
    "number",
    "output_of",
    "pasted_id",
    "print_json",
    "printable",
    "quick_marks",
    "quoted",
    "report_faults",
    "restore",
    "rules_json",
    "snapshot",
    "span",
    "standings_csv",
    "standings_text",
    "timestamp",
    "total_after",
    "viewer",
    "whole_number",
]

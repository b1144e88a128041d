"""The house rules on a command line, and back."""

from neu_sdk.engine.rules import MAX_LIVES, STANDARD, Rules
from neu_sdk.terminal.program import Arguments, Parser, number


def add_rule_flags(parser: Parser) -> None:
    add = parser.add_argument_group("house rules").add_argument
    add(
        "--lives", type=number(1, MAX_LIVES), default=STANDARD.lives, metavar="N", help="default: 3"
    )
    add("--no-bust", action="store_true", help="a card that would pass 101 is not legal")
    add("--floor-at-zero", action="store_true", help="the total never goes below 0")
    add("--no-redeal", action="store_true", help="the cards stay where they are between rounds")


def rules_of(arguments: Arguments) -> Rules:
    return Rules(
        lives=arguments.lives,
        allow_bust=not arguments.no_bust,
        floor_at_zero=arguments.floor_at_zero,
        redeal=not arguments.no_redeal,
    )


def flags_for(rules: Rules) -> list[str]:
    flags = {
        f"--lives={rules.lives}": rules.lives != STANDARD.lives,
        "--no-bust": not rules.allow_bust,
        "--floor-at-zero": rules.floor_at_zero,
        "--no-redeal": not rules.redeal,
    }
    return [flag for flag, is_needed in flags.items() if is_needed]

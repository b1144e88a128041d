"""The house rules on a command line, and back."""

from neu_sdk.engine.rules import HOUSE_RULES, HouseRule, Rules
from neu_sdk.terminal.program import Arguments, Parser, number


def add_rule_flags(parser: Parser) -> None:
    add = parser.add_argument_group("house rules").add_argument
    for rule in HOUSE_RULES:
        if rule.bounds:
            about = f"{rule.about} (default: {rule.default})"
            add(
                _flag(rule),
                dest=rule.name,
                default=rule.default,
                type=number(*rule.bounds),
                metavar="N",
                help=about,
            )
        else:
            switch = "store_false" if rule.default else "store_true"
            add(_flag(rule), dest=rule.name, action=switch, help=rule.about)


def rules_of(arguments: Arguments) -> Rules:
    return Rules(**{rule.name: getattr(arguments, rule.name) for rule in HOUSE_RULES})


def flags_for(rules: Rules) -> list[str]:
    return [
        f"{_flag(rule)}={value}" if rule.bounds else _flag(rule)
        for rule in HOUSE_RULES
        if (value := getattr(rules, rule.name)) != rule.default
    ]


def _flag(rule: HouseRule) -> str:
    return rule.flag or ("--no-" if rule.default is True else "--") + rule.name.replace("_", "-")

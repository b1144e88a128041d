"""The house rules, as a request gives them and as an answer shows them."""

from typing import Any

from marshmallow import fields, post_load

import neu_sdk
from neu_sdk.engine.rules import FIRST_RULES, HOUSE_RULES, HouseRule
from neu_service.api.fields import answer, form
from neu_service.api.fields.answer import Shape
from neu_service.api.fields.form import Form


def _description(rule: HouseRule) -> str:
    if rule.bounds:
        return f"{rule.about[0].upper()}{rule.about[1:]}."
    return f"If {'false' if rule.default else 'true'}, {rule.about}."


def _asked(rule: HouseRule) -> fields.Field[Any]:
    if rule.bounds:
        return form.Whole(_description(rule), *rule.bounds, load_default=rule.default)
    return form.Flag(_description(rule), rule.default)


def _shown(rule: HouseRule) -> answer.Field:
    def unless_standard(rules: neu_sdk.Rules) -> object:
        return None if (value := getattr(rules, rule.name)) == rule.default else value

    options = {"example": rule.default}
    if rule.name not in FIRST_RULES:  # As in `rules_json`.
        options = {"required": False, "of": unless_standard, "default": rule.default}
    if rule.bounds:
        least, most = rule.bounds
        return answer.counter(_description(rule), least, maximum=most, **options)
    return answer.flag(_description(rule), **options)


class HouseRules(Form):
    """The points on which a game may differ from the standard one."""

    vars().update({rule.name: _asked(rule) for rule in HOUSE_RULES})

    @post_load
    def _as_rules(self, data: dict[str, Any], **_: Any) -> neu_sdk.Rules:
        return neu_sdk.Rules(**data)


class Rules(Shape):
    """The house rules of a game."""

    vars().update({rule.name: _shown(rule) for rule in HOUSE_RULES})

"""Tells whether a request with an Idempotency-Key is the one that the key first came with.

Digests are stored, and two releases serve at once during an upgrade. So the digest of a request
must never change, also when its form gains a field.
"""

import json
from collections.abc import Mapping
from datetime import datetime
from hashlib import sha256
from typing import Any

from flask import Request

from neu_sdk import Rules
from neu_sdk.engine.rules import FIRST_RULES, rules_json
from neu_sdk.text.words import timestamp
from neu_service.api.fields.form import Form
from neu_service.refusals import invalid

MAX_KEY_LENGTH = 255

# A field at its default is left out of a digest, except for those that release 1.0.0 put in.
_FIRST_ROUTES = {
    "create_game": ("games.create_game", ("bots", "join", "private")),
    "find_match": ("games.find_match", ("bots",)),
}


def key_of(request: Request) -> str:
    key = request.headers.get("Idempotency-Key", "").strip()
    if len(key) > MAX_KEY_LENGTH or not (key.isascii() and key.isprintable()):
        raise invalid({"Idempotency-Key": [f"Give up to {MAX_KEY_LENGTH} ASCII characters."]})
    return key


def digest(operation: str, path: Mapping[str, Any], form: Form, body: Mapping[str, Any]) -> str:
    name, always = _FIRST_ROUTES.get(operation, (operation, ()))
    asked = {
        field: value
        for field, value in body.items()
        if field in always or value != _default(form, field)
    }
    text = json.dumps([name, asked, *path.values()], sort_keys=True, default=_spelled)
    return sha256(text.encode()).hexdigest()


def _default(form: Form, field: str) -> object:
    default = form.fields[field].load_default
    return default() if callable(default) else default


def _spelled(value: object) -> str:
    if isinstance(value, datetime):
        return timestamp(value)
    if not isinstance(value, Rules):
        raise TypeError(f"A {type(value).__name__} has no lasting spelling for a digest.")
    names = [*FIRST_RULES, *sorted(rules_json(value).keys() - FIRST_RULES)]
    return f"Rules({', '.join(f'{name}={getattr(value, name)}' for name in names)})"

"""A request with an Idempotency-Key is the same request in every release."""

import pytest

from neu_service.api.fields import form
from neu_service.api.http.receipts import digest
from neu_service.api.shapes.games import NewGame, NewMatch

EVERY_FIELD = {
    "seats": 3,
    "bots": ["careful"],
    "join": False,
    "rules": {"lives": 1, "redeal": False},
    "turn_seconds": 60,
    "seed": "ノイ",
    "first_seat": 0,
    "private": True,
}


def digest_of(body, shape=NewGame, operation="create_game"):
    return digest(operation, {}, shape(), shape().read(body))


@pytest.mark.parametrize(
    ("operation", "shape", "body", "start"),
    [
        ("create_game", NewGame, {}, "7a419af9b3c99fad"),
        ("create_game", NewGame, {"rules": {}}, "7d2069ab7691c61c"),
        ("create_game", NewGame, EVERY_FIELD, "daf66b6dc3a514c7"),
        ("find_match", NewMatch, {}, "68a7d3120d9c3fd2"),
        ("find_match", NewMatch, {"seats": 3, "bots": ["random"]}, "23a709a4f842e3c2"),
    ],
)
def test_a_digest_is_the_one_that_the_first_release_stored(operation, shape, body, start):
    assert digest_of(body, shape, operation).startswith(start)


def test_a_new_field_counts_only_when_it_is_not_at_its_default():
    class Later(NewGame):
        teams = form.Flag("", False)

    assert digest_of({}, Later) == digest_of({"teams": False}, Later) == digest_of({})
    assert digest_of({"teams": True}, Later) != digest_of({})

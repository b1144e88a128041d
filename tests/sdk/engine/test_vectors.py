"""Stored games guard the rules against drift. They are never regenerated."""

import json
from dataclasses import asdict

import pytest

from neu_sdk import Record, Rules
from neu_sdk.engine.view_format import frame_json
from tests.support.positions import vectors


@pytest.mark.parametrize("vector", vectors(), ids=lambda vector: vector["record"]["seed"])
def test_a_stored_game_gives_the_stored_state_after_every_step(vector):
    record = Record.from_dict(vector["record"])
    for frame, expected in zip(record.replay(), vector["states"], strict=True):
        state = json.loads(json.dumps(frame_json(frame)))
        assert {name: state[name] for name in expected} == expected
    written, stored = record.verify().record(record.players).to_dict(), vector["record"]
    later_rules = {
        name: asdict(Rules())[name] for name in written["rules"].keys() - stored["rules"]
    }
    assert written == stored | {"rules": stored["rules"] | later_rules}

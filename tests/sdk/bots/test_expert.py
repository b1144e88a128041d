import struct
import subprocess
import sys
from dataclasses import replace
from itertools import cycle, product
from random import Random

import numpy as np
import pytest

from neu_sdk import Card, Record, Rules, bots, play
from neu_sdk.bots.learned.expert import best_move
from neu_sdk.bots.learned.features import describe
from neu_sdk.bots.learned.hand_reading import readings
from neu_sdk.bots.learned.network import Network
from neu_sdk.lab import arena
from tests.support.positions import play_cards, position, vectors
from training import train_expert


def test_expert_is_a_built_in_bot():
    assert bots.BUILT_IN["expert"] is bots.expert


@pytest.mark.slow
@pytest.mark.parametrize("others", [1, 3])
def test_expert_is_stronger_than_careful(others):
    assert arena([bots.expert, *[bots.careful] * others], seed="tests").winner == "expert"


@pytest.mark.parametrize(
    ("seats", "switches"), list(zip(cycle(range(2, 8)), product([True, False], repeat=3)))
)
def test_expert_never_goes_over_with_a_safe_card_under_any_house_rule(seats, switches):
    record = play([bots.expert] * seats, seed="house", rules=Rules(2, *switches))
    assert all(move in (view.safe or view.legal) for view, move in record.decisions())


def test_expert_has_a_move_after_missed_draws_reshuffles_and_resignations():
    for vector in vectors():
        for view, _ in list(Record.from_dict(vector["record"]).decisions())[::3]:
            assert bots.expert(view) in (view.safe or view.legal)


def test_expert_shoots_the_seat_with_the_most_lives():
    hands = ["SHOT 9 10", "1 2 3", "4 5 6"]
    targets = [
        bots.expert(position(hands, total=101, lives=lives).view(0)).target
        for lives in ([2, 3, 1], [2, 1, 3])
    ]
    assert targets == [1, 2]


def test_expert_goes_to_101_more_often_when_it_has_seen_the_answers_go():
    records = [play([bots.careful] * 2, seed=seed) for seed in range(10)]
    views = [view for record in records for view, _ in record.decisions() if "101" in view.hand]

    def attacks(gone):
        count = 0
        for view in views:
            seen = tuple(card for card in view.unseen if card in gone.split())[::2]
            count += bots.expert(replace(view, discards=view.discards + seen)).card == "101"
        return count

    assert attacks("-1 -10 PASS TURN SHOT DOUBLE") > attacks("5 6 7 8 9 10")


def test_a_seat_that_plays_a_small_card_early_is_read_as_holding_no_big_one():
    game = position(["10 10 10", "1 PASS TURN"])
    play_cards(game, "10 1")
    reading = readings(game.view(0))[1]
    could_hold = " ".join(card for card in Card if reading.wide >> card.order & 1)
    assert could_hold == "1 -1 -10 101 PASS TURN SHOT DOUBLE"


def test_the_weights_are_read_at_the_first_move_and_need_no_numpy():
    script = """
import sys
from neu_sdk import bots, play
assert bots.learned.expert.trained_network.cache_info().currsize == 0
play([bots.expert, bots.expert])
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_network_adds_negative_weights_beside_positive_ones():
    hidden = [2, 2, 4096, -4096, -2048, 8192, 0, -1024]
    output = [2, 1, -4096, 2048, 1024]
    network = Network(struct.pack("<13h", *hidden, *output))
    assert network.value(bytes([32, 32])) == -0.5 + 0.75 / 2 + 0.25
    assert network.value(bytes([64, 0])) == network.value(bytes([64]), bytes([0])) == -2 + 0.25


@pytest.fixture(scope="module")
def pupil():
    return train_expert.train(seed=5, decisions=8_000)


def test_the_stored_network_gives_the_values_that_were_learned(pupil):
    positions = Random(0).sample(
        [
            position
            for view, _ in play([bots.random] * 3, seed=1).decisions()
            for position in describe(view, view.safe)
        ],
        50,
    )
    learned = pupil.signals(train_expert.matrix(positions))[-1].ravel()
    network = Network(pupil.to_bytes())
    assert np.ptp(learned) > 0.1
    assert [network.value(position) for position in positions] == pytest.approx(learned, abs=0.01)
    assert play([lambda view: best_move(network, view)] * 2).ranking


def test_training_writes_the_same_weights_from_the_same_seed(pupil, tmp_path):
    train_expert.main(["--seed", "5", "--decisions", "8000", "--out", str(tmp_path / "weights")])
    assert (tmp_path / "weights").read_bytes() == pupil.to_bytes()

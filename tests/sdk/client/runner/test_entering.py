from concurrent.futures import ThreadPoolExecutor

import pytest

from neu_sdk import Rules, bots
from tests.support.servers import PATIENCE, eventually

SHORT = Rules(lives=1)


@pytest.fixture
def players(server, stack):
    return [stack.enter_context(server.register(name)) for name in ("ada", "ben")]


@pytest.fixture
def meanwhile(stack):
    pool = ThreadPoolExecutor()
    stack.callback(pool.shutdown, wait=False)
    return pool.submit


def test_a_tournament_is_played_to_its_end_and_other_games_are_left_alone(players):
    ada, _ = players
    other = ada.create_game(bots=["random"], first_seat=0).id
    id = ada.create_tournament(games=4, parallel=2, rules=SHORT, bots=["careful", "random"]).id
    ada.start_tournament(id)
    result = ada.play_tournament(f"{ada.url}/#/tournaments/{id}", bots.careful)
    assert (result.status, [line.games for line in result.standings]) == ("finished", [8, 8, 8])
    assert ada.table(other).step == 0
    assert ada.play_tournament(id, pytest.fail) == result


def test_games_that_a_broken_opponent_resigns_at_once_are_all_shown(players, meanwhile, caplog):
    ada, ben = players
    shown = []

    class Learner:
        def __call__(self, view):
            return bots.careful(view)

        def game_over(self, record):
            shown.append(record.id)

    both = [player.me().name for player in players]  # So no game ends before both bots are there.
    id = ada.create_tournament(games=10, parallel=3, join=False, invite=both).id
    broken = meanwhile(ben.play_tournament, id, lambda view: 1 / 0)
    assert ada.play_tournament(id, Learner).standings[0].score == 1
    assert broken.result(PATIENCE).games_finished == len(set(shown)) == len(shown) == 10
    assert caplog.text.count("The game is resigned.") == 10


def test_it_waits_for_the_start_and_returns_when_the_tournament_is_cancelled(players, meanwhile):
    ada, ben = players
    id = ada.create_tournament().id
    playing = meanwhile(ben.play_tournament, id, bots.careful)
    eventually(lambda: ada.tournament(id).entrants == 2)
    ada.cancel_tournament(id)
    assert playing.result(PATIENCE).end_reason == "cancelled_by_creator"

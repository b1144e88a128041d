"""Two real servers share a database, and the requests of one game alternate between them."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from itertools import cycle

import pytest

from neu_sdk import ApiError, Client, Conflict, Game, Move, Record, Rules, StaleStep, bots
from neu_service.settings import Settings
from neu_service.store.databases.urls import connect
from tests.support.hosting import DUEL_SEED, race
from tests.support.positions import vectors
from tests.support.servers import PATIENCE, eventually


def at_both(pair, name="ada"):
    token = pair[0].register(name).token
    return [Client(server.url, token) for server in pair]


def duel(ada, bob, **options):
    return bob.join(ada.create_game(seed=DUEL_SEED, first_seat=0, **options).id).id


def outcome(call):
    try:
        call()
    except ApiError as refused:
        return refused.code
    return "ok"


def test_instances_that_start_together_migrate_once(pair):
    assert sorted(server.output.startswith("Created") for server in pair) == [False, True]


@pytest.fixture(scope="module")
def seven_players(pair):
    return [at_both(pair) for _ in range(7)]


@pytest.mark.parametrize("vector", vectors(), ids=lambda vector: vector["record"]["seed"])
def test_a_stored_game_gives_the_same_states_and_views_over_http(seven_players, vector):
    record, side = Record.from_dict(vector["record"]), cycle([0, 1])
    players = seven_players[: len(record.players)]
    table = players[0][0].create_game(
        seats=len(players), seed=record.seed, rules=record.rules, first_seat=record.first_seat
    )
    for player in players[1:]:
        table = player[next(side)].join(table.id)
    game, hands = record.game_at(0), []
    for action, expected in zip((None, *record.actions), vector["states"], strict=True):
        if action:
            client = players[action.seat][next(side)]
            table = {
                "play": partial(client.move, move=action.move, step=game.step),
                "draw": partial(client.draw, step=game.step),
                "resign": client.resign,
            }[action.action](table.id)
            game.apply(action)
        assert table.view() == game.view(table.you.seat)
        if game.turn is not None:
            on_turn, view = players[game.turn][game.step % 2], game.view(game.turn)
            [short] = [turn for turn in on_turn.play_short_turns().items if turn.id == table.id]
            assert on_turn.table(table.id).view() == short.view() == view
            assert short.view().rng.random() == view.rng.random()
        state = vars(table) | {"lives": table.view().lives, "hands": game.hands}
        assert json.loads(json.dumps({name: state[name] for name in expected})) == expected
        hands.append(game.hands)
    assert client.record(table.id).actions == record.actions
    for step in range(0, len(hands), 7):
        assert client.replay(table.id, step).hands == hands[step]


def test_two_instances_that_take_turns_show_the_same_game(pair):
    """Each finds in its cache the game as it was some moves ago."""
    ada, bob = (pair[0].register(name) for name in ("ada", "bob"))
    clients = [[Client(server.url, player.token) for server in pair] for player in (ada, bob)]
    rules = Rules(lives=1)
    table = ada.create_game(seed="turns", first_seat=0, rules=rules)
    bob.join(table.id)
    game = Game(2, seed="turns", first_seat=0, rules=rules)
    while game.turn is not None:
        here_and_there = clients[game.turn]
        view = game.view(game.turn)
        assert [client.table(table.id).view() for client in here_and_there] == [view, view]
        move = bots.careful(view)
        here_and_there[game.step // 3 % 2].move(table.id, move, step=game.step)
        game.play(move)
    assert ada.record(table.id).verify().ranking == game.ranking


def test_of_many_different_moves_at_one_step_exactly_one_is_played(pair):
    ada, bob = at_both(pair), pair[0].register("bob")
    moves = [Move(card, draw=draw) for card in (2, 10, "SHOT") for draw in (True, False)]
    for _ in range(5):
        id = duel(ada[0], bob)
        calls = [partial(ada[n % 2].move, id, move, step=0) for n, move in enumerate(moves)]
        outcomes = race([partial(outcome, call) for call in calls])
        assert sorted(outcomes) == ["ok"] + ["stale_step"] * 5
        [entry], played = bob.log(id), moves[outcomes.index("ok")]
        assert (entry.card, entry.draw) == (played.card, played.draw)


def test_of_many_joins_as_many_succeed_as_there_are_seats(pair, seven_players):
    id = pair[0].register().create_game(seats=4).id
    joins = [partial(player[n % 2].join, id) for n, player in enumerate(seven_players)]
    assert (
        sorted(race([partial(outcome, join) for join in joins]))
        == ["game_started"] * 4 + ["ok"] * 3
    )


def test_two_who_ask_for_a_match_at_once_meet(seven_players):
    ada, bob = seven_players[0][0], seven_players[1][1]
    for _ in range(5):
        first, second = race([ada.match, bob.match])
        assert first.id == second.id
        ada.resign(first.id)


def test_a_request_that_waits_for_a_lock_holds_up_no_reader(pair):
    server = pair[0]
    ada = server.register()
    id = ada.create_game(bots=["careful"]).id
    other = connect(Settings(database_url=server.database_url))
    with ThreadPoolExecutor(1) as pool, closing(other):
        with other.write() as holder:
            holder.exec_driver_sql(f"UPDATE games SET version = version WHERE id = '{id}'")
            blocked = pool.submit(Client(server.url, ada.token, patience=0).resign, id)
            assert [ada.table(id).status for _ in range(30)] == ["playing"] * 30
            assert not blocked.done()
        assert blocked.result().status == "finished"


def test_a_move_on_one_wakes_a_waiter_on_the_other(pair):
    ada, bob = pair[0].register(), pair[1].register("bob")
    id = duel(ada, bob)
    with ThreadPoolExecutor(1) as pool:
        waiter = pool.submit(bob.turns, wait=60)
        eventually(lambda: pair[1].waiters() == 1)
        ada.move(id, Move(2))
        assert [table.step for table in waiter.result(PATIENCE).items] == [1]


def test_a_table_that_everyone_has_left_plays_itself_out(pair):
    ada = pair[0].register()
    id = ada.create_game(bots=["careful"], turn_seconds=1, seed="idle").id
    assert Client(pair[1].url).table(id, wait=60).ranking == (1, 0)
    own = [(entry.action, entry.auto) for entry in ada.log(id) if entry.seat == 0]
    assert own == [("play", True), ("play", True), ("resign", True)]


def test_of_a_move_and_the_clock_that_it_races_exactly_one_is_played(pair):
    """Moves are sent one after another from before the deadlines until the clocks have won."""
    ada, bob = at_both(pair), pair[0].register("bob")
    games = [duel(ada[0], bob, turn_seconds=1, rules=Rules(lives=1)) for _ in range(12)]
    played = set()
    for n, id in enumerate(games):
        with suppress(StaleStep):
            played.add(ada[n % 2].move(id, Move(2), step=0).id)
        if n + 1 < len(games):
            bob.table(games[n + 1], wait=0.15)
    for id in games:
        first, *rest = bob.log(id)
        assert (first.card, first.auto) == (("2", False) if id in played else ("10", True))
        assert all(entry.seat == 1 for entry in rest[:1])
        with suppress(Conflict):  # On a slow machine, the clocks have ended it by now.
            bob.resign(id)
    assert len(played) < len(games)

import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import neu_sdk
from neu_sdk import BotError, Client, IllegalMove, InvalidValue, Move, Rules, bots, play
from tests.support.hosting import DUEL_SEED
from tests.support.proxy import Proxy
from tests.support.servers import PATIENCE, eventually, unique


@pytest.fixture
def ada(server):
    with server.register() as client:
        yield client


def test_a_bot_plays_a_whole_game_at_one_request_a_move(server, ada):
    with Proxy(server) as proxy:
        id = ada.create_game(bots=["careful"]).id
        table = Client(proxy.url, ada.token).play(id, bots.careful)
    moves = [entry for entry in ada.log(id) if entry.seat == 0]
    assert (table.status, table.is_seed_as_promised) == ("finished", True)
    assert [method for method, *_ in proxy.requests] == ["GET"] + ["POST"] * len(moves)


def test_a_bot_sees_and_does_the_same_online_as_offline(ada):
    def forgetful(view):
        views.append(view)
        return bots.random(view)._replace(draw=view.rng.random() < 0.4)

    rules, views = Rules(allow_bust=False, redeal=False), []
    offline = play([forgetful, bots.expert, bots.random], seed="same", rules=rules)
    seen_offline, views = views, []
    id = ada.create_game(bots=["expert", bots.random], seed="same", rules=rules).id
    ada.play(id, forgetful)
    assert (ada.record(id).actions, views) == (offline.actions, seen_offline)


def test_an_open_draw_is_taken_for_a_bot_with_no_card(ada):
    def never_draws(view):
        assert view.legal
        return bots.careful(view)._replace(draw=False)

    def has_to_draw(seed):
        return any(a.action == "draw" for a in play([never_draws, bots.careful], seed=seed).actions)

    id = ada.create_game(bots="careful", seed=next(filter(has_to_draw, range(10**4)))).id
    ada.play(id, never_draws)
    assert "draw" in {entry.action for entry in ada.log(id)}


def test_a_bot_is_asked_again_when_the_game_moves_on_while_it_thinks(server, ada):
    bob, steps = server.register("bob"), []
    id = ada.create_game(seats=3, bots=["careful"], first_seat=0).id
    bob.join(id)

    def slow(view):
        steps.append(view.step)
        bob.resign(id)
        return bots.careful(view)

    assert ada.play(id, slow).status == "finished"
    assert steps[:2] == [0, 1]
    assert len(set(steps)) == len(steps)


def test_play_waits_for_the_start_and_ends_with_a_cancelled_game(ada):
    id = ada.create_game().id
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(ada.play, id, bots.careful)
        ada.cancel(id)
        assert playing.result(PATIENCE).status == "cancelled"


def test_a_bot_that_fails_is_named_and_its_game_left_as_it_is(ada):
    def broken(view):
        return "7"

    id = ada.create_game(bots=["careful"], first_seat=0).id
    with pytest.raises(BotError, match=f"broken failed in game {id} at step 0"):
        ada.play(id, broken)
    assert ada.table(id).is_my_turn


def test_the_other_routes_have_typed_answers(server, ada):
    me = ada.me()
    assert ada.player(me.id) == me
    assert ada.health().version == neu_sdk.__version__
    assert [bot.name for bot in ada.bots()] == list(bots.BUILT_IN)
    waiting = ada.create_game(seats=3)
    assert ada.leave(waiting.id).you is ada.leave(waiting.id).you is None

    table = ada.create_game(bots=["careful"], seed=DUEL_SEED, first_seat=0)
    turns = ada.play_turns([(ada.turns().items[0], Move(2))])
    assert ([result.status for result in turns.results], turns.unfinished_ids) == (
        [200],
        (table.id,),
    )
    assert ada.move(table.id, Move(10)).step > turns.items[0].step
    assert ada.replay(table.id, 0).hands is None
    ada.resign(table.id)
    assert ada.replay(table.id, 0).hands[0] == table.you.hand

    ada.resign(match := ada.match(bots=["random"]).id)
    assert [table.id for table in ada.games(player=me.name)] == [match, table.id]
    assert ada.me() in list(ada.leaderboard())
    old, new = ada.token, ada.replace_token()
    assert old != new == ada.token
    assert ada.me().id == me.id


def test_any_integer_is_an_integer(ada):
    zero, one, two = np.arange(3)
    id = ada.create_game(
        seats=two, bots=np.array(["careful"]), seed=one, first_seat=zero, turn_seconds=30 * two
    ).id
    table = ada.table(id, wait=one, after_version=zero)
    assert (table.seed, table.turn_seconds) == ("1", 60)
    ada.move(id, table.you.legal[0], step=zero, wait=np.float32(0.5))
    assert (ada.replay(id, one).step, next(ada.log(id, after_step=one)).step) == (1, 2)
    assert ada.turns(unfinished=one).unfinished == 1


def test_a_token_a_link_and_an_id_may_be_as_they_were_pasted(server, ada):
    id = ada.create_game().id
    link = f"<{server.url}/#/games/{id}>."
    client = Client(link, f'"Bearer {ada.token}"')
    assert client.table(link) == client.table(f"“{id}”") == ada.table(id)


def test_a_list_is_followed_through_its_pages(ada):
    table = ada.create_game(bots=["careful"] * 7, join=False)
    assert table.step > 200
    assert [entry.step for entry in ada.log(table.id)] == list(range(1, table.step + 1))


def test_a_log_and_its_frames_are_followed_from_before_the_start_to_the_end(server, ada):
    id = ada.create_game(rules=Rules(lives=1)).id
    assert list(ada.log(id, wait=0.01)) == list(ada.frames(id, wait=0.01)) == []
    with ThreadPoolExecutor() as pool:
        log = pool.submit(list, ada.log(id, follow=True))
        frames = pool.submit(list, ada.frames(id, follow=True))
        first = pool.submit(list, ada.frames(id, wait=PATIENCE))
        eventually(lambda: server.waiters() >= 3)
        ada.start(id, fill="careful")
        assert first.result(PATIENCE)[0].step == 0
        end = ada.play(id, bots.careful)
    assert log.result() == list(ada.log(id))
    assert [frame.step for frame in frames.result()] == list(range(end.step + 1))
    assert frames.result()[-1].winner == end.winner


def test_games_come_by_their_end_however_many_ids_are_given(ada):
    first, second, third = (ada.create_game(bots=["careful"]).id for _ in range(3))
    for id in (second, third, first):
        ada.resign(id)
    ids = [second, *map(str, range(200)), first, third]
    for found in (
        ada.games(order="finished", player=ada.me().name),
        ada.games(order="finished", ids=ids),
    ):
        assert [table.id for table in found] == [first, third, second]


def test_each_refusal_has_its_type(server, ada):
    id = ada.create_game(bots=["careful"], seed=DUEL_SEED, first_seat=0).id
    for kind, code, call in [
        (neu_sdk.MoveRefused, "card_not_in_hand", lambda: ada.move(id, Move(7))),
        (IllegalMove, "card_not_in_hand", lambda: ada.move(id, Move(7))),
        (neu_sdk.StaleStep, "stale_step", lambda: ada.move(id, Move(2), step=9)),
        (neu_sdk.Conflict, "no_draw_open", lambda: ada.draw(id)),
        (neu_sdk.NotFound, "not_found", lambda: ada.table("../me?x=#")),
        (neu_sdk.NameTaken, "name_taken", lambda: Client.register(server.url, "careful")),
        (neu_sdk.Unauthenticated, "unauthenticated", Client(server.url, "wrong").me),
        (neu_sdk.Forbidden, "not_seated", lambda: Client(server.url).play(id, bots.random)),
        (neu_sdk.InvalidRequest, "invalid_request", lambda: ada.create_game(seats=9)),
    ]:
        with pytest.raises(kind) as refused:
            call()
        assert refused.value.code == code
    error = pickle.loads(pickle.dumps(refused.value))
    assert (error.status, list(error.errors), str(error)) == (422, ["seats"], error.detail)
    assert (error.cause, error.values) == ("bad_number", {"least": 2, "most": 7})
    assert f"{error.request_id} POST /v1/games 422" in server.output


def test_fields_of_a_later_release_are_ignored(server, ada):
    def add_fields(method, path, answer):
        grown = json.loads(answer[2], object_hook=lambda fields: fields | {"later": [1]})
        del grown["rules"]["later"]
        return *answer[:2], json.dumps(grown).encode()

    id = ada.create_game(bots=["careful"], first_seat=1).id
    with Proxy(server, spoil=add_fields) as proxy:
        assert Client(proxy.url, ada.token).table(id) == ada.table(id)


def test_the_environments_token_goes_only_to_the_environments_server(server, ada, monkeypatch):
    monkeypatch.setenv("NEU_URL", f" 127.0.0.1:{server.port}/v1/ ")
    monkeypatch.setenv("NEU_TOKEN", f"{ada.token}\r\n")
    assert Client().me() == Client(f"{server.url}/").me() == ada.me()
    with Proxy(server) as proxy:
        Client(proxy.url).health()
        Client.register(proxy.url, unique("bob"))
    assert ["Authorization" in headers for *_, headers in proxy.requests] == [False, False]
    assert ada.token not in repr(Client())


@pytest.mark.parametrize(
    "url", ["ftp://127.0.0.1", "http://", "127.0.0.1:x", "http://a:b@127.0.0.1"]
)
def test_what_is_no_servers_url_is_refused(url):
    with pytest.raises(InvalidValue, match="URL"):
        Client(url)


def test_offline_play_imports_neither_requests_nor_an_extra():
    code = "import neu_sdk.cli, sys; print({'requests', 'numpy', 'distributed'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_a_class_is_a_bot_and_is_shown_the_same_record_as_offline(ada):
    records = []

    class Counting:
        moves = 0

        def __call__(self, view):
            self.moves += 1
            view.note(self.moves)
            return view.legal[self.moves % len(view.legal)]

        def game_over(self, record):
            records.append(record)

    play([Counting, bots.careful], seed="same")
    ada.play(id := ada.create_game(bots=["careful"], seed="same").id, Counting)
    offline, online = ([(each, each.note) for each in record.actions] for record in records)
    assert (online, records[1].id) == (offline, id)


def test_a_view_tells_its_game_its_players_and_its_time(ada):
    table = ada.create_game(bots=["careful"], turn_seconds=600, first_seat=0)
    views = [table.view()]
    ada.play(table.id, lambda view: views.append(view) or bots.careful(view))
    assert {(view.game_id, view.players) for view in views} == {
        (table.id, (ada.me().name, "careful"))
    }
    assert all(400 < view.seconds_left <= 600 for view in views)

import asyncio
import json
import time
from threading import Event, Thread
from types import SimpleNamespace

import pytest
from werkzeug.serving import make_server

from neu_sdk import Client, NeuError, Rules, bots
from neu_sdk.client.runner import loop, matches
from neu_sdk.client.runner.loop import Runner
from neu_sdk.client.runner.matches import Matches
from neu_sdk.client.runner.reports import Finished, Missed, Notice
from neu_sdk.hosting.host import Host
from neu_sdk.threads import in_background
from tests.support.hosting import Instance
from tests.support.proxy import Proxy, editing_tables
from tests.support.servers import PATIENCE, eventually

SHORT = Rules(lives=1)


@pytest.fixture
def ada(server):
    with server.register() as client:
        yield client


@pytest.fixture
def limited(new_database, stack):
    """Gives a player at a server with these settings."""

    def register(**settings):
        api = stack.enter_context(Instance(new_database("sqlite", stack), **settings))
        web = make_server("127.0.0.1", 0, api.app, threaded=True)
        Thread(target=web.serve_forever, args=[0.02]).start()
        stack.callback(web.shutdown)
        return Client.register(f"127.0.0.1:{web.port}", "ada")

    return register


def runner_of(client, bot, games, report, parallel=8):
    source = Matches(seats=None, against=["random"], parallel=parallel, games=games)
    return Runner(client, [Host("bot", bot)], source, report)


def run(client, bot, games, parallel=8):
    runner_of(client, bot, games, (reports := []).append, parallel).run()
    return reports


def count(reports, kind):
    return sum(isinstance(report, kind) for report in reports)


def game(client, **options):
    return client.create_game(bots=["random"], first_seat=0, rules=SHORT, **options).id


def test_making_a_runner_asks_no_server(server, ada):
    with Proxy(server) as proxy:
        runner_of(Client(proxy.url, ada.token), bots.careful, 1, print)
    assert proxy.requests == []


def test_the_most_urgent_turn_comes_first(ada):
    ids, asked = {seconds: game(ada, turn_seconds=seconds) for seconds in (900, 300, 600)}, []
    run(ada, lambda view: asked.append(view.game_id) or bots.careful(view), 3)
    assert list(dict.fromkeys(asked)) == [ids[300], ids[600], ids[900]]


def test_a_move_is_sent_while_the_bot_thinks_about_the_next(ada):
    first, second = game(ada, turn_seconds=300), game(ada, turn_seconds=600)

    def bot(view):
        if view.game_id == second:
            eventually(lambda: ada.table(first).step, "the first game's move")
        return bots.careful(view)

    assert [type(report) for report in run(ada, bot, 2)] == [Notice, Finished, Finished]


def test_a_slow_bot_has_fewer_games_at_once(ada, monkeypatch):
    monkeypatch.setattr(matches, "_MATCH_SECONDS", 0.02)
    at_once = []

    def slow(view):
        time.sleep(0.005)
        at_once.append(ada.turns().unfinished if view.step < 2 else 0)
        return bots.random(view)

    assert count(run(ada, slow, 4), Finished) == 4
    assert max(at_once) <= 2


@pytest.mark.parametrize(("is_awake", "status"), [(True, "playing"), (False, "waiting")])
def test_a_match_starts_only_while_the_run_is_awake(limited, clock, monkeypatch, is_awake, status):
    ada, renewed, renew = limited(clock=clock), Event(), Client.renew_leases
    monkeypatch.setattr(matches, "_RENEWAL_SECONDS", 0.05 if is_awake else PATIENCE)
    monkeypatch.setattr(Client, "renew_leases", lambda *ask: (renew(*ask), renewed.set())[0])
    monkeypatch.setattr(loop, "_WAIT_SECONDS", 0.1)
    source = Matches(seats=2, against=[], parallel=1, games=1)
    playing = in_background(Runner(ada, [Host("bot", bots.careful)], source, print).run)
    eventually(lambda: ada.turns().unfinished)
    clock.advance(seconds=15)
    for _ in range(2 * is_awake):  # The first may have begun before the clock moved.
        renewed.clear()
        assert renewed.wait(PATIENCE)
    clock.advance(seconds=15)
    with Client.register(ada.url, "ben") as ben:
        table = ben.match()
        assert table.status == status
        eventually(lambda: ben.table(table.id).status == "playing")
        ben.resign(table.id)
    playing.result(PATIENCE)
    assert ada.me().matches_played == 1


def test_a_move_that_comes_too_late_is_reported(ada):
    id, asked = game(ada, turn_seconds=2), []

    def late_once(view):
        if not asked:
            asked.append(view.step)
            eventually(lambda: ada.table(id).step > view.step, "the clock")
        return bots.careful(view)

    reports = run(ada, late_once, 1)
    assert next(each.table.step for each in reports if isinstance(each, Missed)) == asked[0]


def test_an_async_bot_thinks_about_all_its_games_at_once(ada):
    ids, waiting = {game(ada, turn_seconds=30) for _ in range(5)}, set()

    async def gregarious(view):
        waiting.add(view.game_id)
        while waiting != ids:
            await asyncio.sleep(0.001)
        return bots.careful(view)

    assert [type(report) for report in run(ada, gregarious, 5)] == [Notice, *[Finished] * 5]


def test_open_games_go_on_while_the_server_holds_new_ones_back(limited):
    class NeverPausing(Client):
        _timer = SimpleNamespace(sleep=pytest.fail, monotonic=time.monotonic)

    reports = []

    def report(news):
        reports.append(news)
        if count(reports, Finished) >= 3 and count(reports, Notice):
            runner.wind_down()

    ada = limited(games_per_minute=3)
    runner = runner_of(NeverPausing(ada.url, ada.token), bots.careful, None, report)
    runner.run()
    assert count(reports, Finished) >= 3
    assert "may open 3 games a minute" in next(r.text for r in reports if isinstance(r, Notice))


def test_it_plays_as_many_games_at_once_as_the_server_allows(limited):
    assert count(run(limited(max_unfinished_games=2), bots.careful, 3), Finished) == 3


def test_many_moves_and_finished_games_share_a_request(server, ada):
    ids, moves = [game(ada) for _ in range(30)], []
    with Proxy(server) as proxy:
        reports = run(
            Client(proxy.url, ada.token), lambda view: moves.append(1) or bots.careful(view), 30
        )
    assert sorted(each.table.id for each in reports[1:]) == sorted(ids)
    assert len(proxy.requests) < len(moves) / 2
    assert not any(path.startswith("/v1/games/") for _, path, _ in proxy.requests)


def test_a_move_that_the_server_could_not_take_is_sent_again_without_asking_again(server, ada):
    id, asked, busy = game(ada), [], []

    def spoil(method, path, answer):
        turns = json.loads(answer[2])
        if "refused" in turns and asked and not busy and ada.table(id).step > asked[0]:
            busy.append(path)
            refusal = {"game": id, "status": 503, "code": "unavailable", "detail": "Busy."}
            turns |= {"items": [], "seen": "", "refused": [refusal]}
        return *answer[:2], json.dumps(turns).encode()

    with Proxy(server, spoil=spoil) as proxy:
        client = Client(proxy.url, ada.token)
        run(client, lambda view: asked.append(view.step) or bots.careful(view), 1)
    sizes = [int(h["Content-Length"]) for _, path, h in proxy.requests if "/turns/short" in path]
    assert busy
    assert sum(size > len(id) + len('{"moves":[]}') for size in sizes) > len(asked)
    assert asked == [entry.step - 1 for entry in ada.log(id) if entry.seat == 0]


def test_no_bot_is_run_under_a_house_rule_of_a_later_release(server, ada):
    game(ada)
    with (
        Proxy(server, spoil=editing_tables(lambda table: table["rules"].update(jokers=2))) as proxy,
        pytest.raises(NeuError, match="Upgrade neu-sdk"),
    ):
        run(Client(proxy.url, ada.token), pytest.fail, 1)


def test_a_request_that_hangs_is_sent_again_and_a_login_page_is_an_outage(server, ada, stack):
    game(ada)
    released, page = Event(), (200, {"Content-Type": "text/html"}, b"<h1>Log in</h1>")
    mishaps = [lambda: released.wait(PATIENCE) and None, lambda: page]

    def spoil(method, path, answer):
        return mishaps.pop()() if mishaps and path.startswith("/v1/games?") else answer

    proxy = stack.enter_context(Proxy(server, spoil=spoil))
    stack.callback(released.set)
    client = Client(proxy.url, ada.token, timeout=10 * PATIENCE)
    assert (count(run(client, bots.careful, 1), Finished), mishaps) == (1, [])

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Barrier, Event

import pytest

from neu_sdk import Client, Rules, Tournament, Unavailable, bots
from neu_sdk.client.runner import sleeps
from neu_sdk.client.runner.challenge import Challenge
from neu_sdk.client.runner.invitations import Invitations
from neu_sdk.client.runner.loop import Runner
from neu_sdk.client.runner.reports import Entered, Finished, Notice
from neu_sdk.client.runner.tournaments import OneTournament
from neu_sdk.hosting.host import Host
from neu_service.cli import main as neu_server
from tests.support.proxy import Proxy
from tests.support.servers import PATIENCE, eventually, unique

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


@pytest.fixture
def running(stack, meanwhile):
    """Runs a bot in the background until the test ends, and gives the list of its reports."""

    def start(client, source, bot=bots.careful):
        reports, stop = [], Event()

        def check_stop():
            if stop.is_set():
                raise KeyboardInterrupt

        runner = Runner(client, [Host("bot", bot)], source, reports.append)
        run = meanwhile(runner.run, check_stop)
        stack.callback(run.exception, PATIENCE)
        stack.callback(stop.set)
        return reports

    return start


def cup(creator, guest, **terms):
    """It starts when the guest enters."""
    terms = {"games": 1_000, "parallel": 200, "rules": SHORT, "bots": ["random"]} | terms
    return creator.create_tournament(invite=[guest.me().name], join=False, **terms).id


def line_of(player, id):
    me = player.me().id
    return next((line for line in player.tournament(id).standings if line.player_id == me), None)


def of_kind(kind, reports):
    return [report for report in reports if isinstance(report, kind)]


def problem(status, code, **headers):
    body = {"type": "", "title": "", "status": status, "code": code, "detail": f"It is {code}."}
    return (
        status,
        {"Content-Type": "application/problem+json", **headers},
        json.dumps(body).encode(),
    )


@pytest.fixture
def noting(server, stack):
    """Gives a client of the same player, and a list of each `parallel` that it enters with."""

    def connect(player):
        me, asked = player.me().id, []

        def note(method, path, answer):
            if path.endswith("/entrants"):
                lines = json.loads(answer[2]).get("standings", [])
                asked.extend(line["parallel"] for line in lines if line["player_id"] == me)
            return answer

        return Client(stack.enter_context(Proxy(server, spoil=note)).url, player.token), asked

    return connect


def test_a_quick_bot_begins_with_one_game_and_soon_has_all_that_are_allowed(
    players, noting, meanwhile
):
    ada, ben = players
    id, (client, asked) = cup(ben, ada, parallel=64, turn_seconds=600), noting(ada)
    playing = meanwhile(client.play_tournament, id, bots.careful)
    eventually(lambda: 64 in asked)
    ben.cancel_tournament(id)
    playing.result(PATIENCE)
    assert (asked[0], asked[-1], asked) == (1, 64, sorted(set(asked)))


@pytest.mark.parametrize("is_async", [False, True])
def test_a_bot_that_needs_much_of_the_tournaments_clock_keeps_to_one_game(
    players, noting, is_async
):
    (ada, ben), pauses = players, [1]

    def bot(view):
        time.sleep(pauses.pop() if pauses else 0)
        return bots.careful(view)

    async def waiting(view):
        await asyncio.sleep(pauses.pop() if pauses else 0)
        return bots.careful(view)

    id, (client, asked) = cup(ben, ada, games=3, turn_seconds=3), noting(ada)
    assert client.play_tournament(id, waiting if is_async else bot).games_finished == 3
    assert asked == [1]


def test_tournaments_and_games_share_the_limit_and_an_invitation_waits_for_room(players, running):
    (ada, ben), at_once = players, []

    def bot(view):
        if view.step < 2:
            at_once.append(ada.turns().unfinished)
        return bots.careful(view)

    running(ada, Invitations(None, games=None, parallel=2), bot)
    first = cup(ben, ada)
    eventually(lambda: (line := line_of(ada, first)) and line.parallel == 2)
    second = cup(ben, ada)
    eventually(lambda: (line := line_of(ada, second)) and line.games)
    game = ben.create_game(invite=[ada.me().name], rules=SHORT).id
    played = line_of(ada, first).games
    eventually(lambda: line_of(ada, first).games > played + 1)
    assert ben.table(game).status == "waiting"
    ben.cancel_tournament(second)
    assert ben.play(game, bots.careful).status == "finished"
    assert max(at_once) == 2


def test_each_tournament_that_was_entered_keeps_one_game_even_beyond_the_limit(players, running):
    ada, ben = players
    ids = [ada.enter_tournament(cup(ben, ada)).id for _ in range(2)]
    running(ada, Invitations(None, games=None, parallel=1))
    eventually(lambda: all(line_of(ada, id).parallel == 1 for id in ids))


def test_a_tournament_outlasts_the_clients_patience_unless_it_is_given_one(server, players, stack):
    (ada, ben), outage = players, []
    id = cup(ben, ada, games=2)

    def spoil(method, path, answer):
        return outage.pop() if outage and "/turns" in path else answer

    client = Client(stack.enter_context(Proxy(server, spoil=spoil)).url, ada.token, patience=0)
    outage += [problem(503, "unavailable")] * 2
    with pytest.raises(Unavailable):
        client.play_tournament(id, bots.careful, patience=0)
    assert (client.play_tournament(id, bots.careful).status, outage) == ("finished", [])


def test_an_internal_error_while_it_waits_for_the_end_does_not_end_the_run(server, players, stack):
    (ada, ben), failed = players, []
    id = cup(ben, ada, games=2)

    def spoil(method, path, answer):
        if f"{id}?wait" in path and not failed:
            failed.append(path)
            return problem(500, "internal_error")
        return answer

    client = Client(stack.enter_context(Proxy(server, spoil=spoil)).url, ada.token)
    assert (client.play_tournament(id, bots.careful).status, len(failed)) == ("finished", 1)


def test_it_goes_on_accepting_after_a_rename_an_expired_cursor_and_a_lost_tournament(
    server, players, running, stack
):
    (ada, ben), expired = players, []
    lost = cup(ben, ada)

    def spoil(method, path, answer):
        if "/events" in path and "wait" in path and not expired:
            expired.append(path)
            return problem(410, "cursor_expired")
        return problem(404, "not_found") if path.endswith(f"{lost}/entrants") else answer

    client = Client(stack.enter_context(Proxy(server, spoil=spoil)).url, ada.token)
    reports = running(client, Invitations(None, games=None))
    eventually(lambda: any("is not played" in each.text for each in of_kind(Notice, reports)))
    ben.cancel_tournament(lost)
    rename = ["player", "rename", ada.me().name, unique("eve")]
    assert neu_server([*rename, "--database", server.database_url]) == 0
    for number in (1, 2):
        cup(ben, ada, games=1)
        eventually(lambda n=number: len(of_kind(Tournament, reports)) == n)
    assert expired


@pytest.mark.parametrize("route", ["/entrants", "/v1/games?"])
def test_games_go_on_while_another_request_waits_for_a_limit(
    server, players, running, stack, route
):
    (ada, ben), limited = players, []
    id = cup(ben, ada)

    def spoil(method, path, answer):
        if route in path and of_kind(Entered, reports):
            limited.append(ben.tournament(id).games_finished)
            return problem(429, "too_many", **{"Retry-After": "1"})
        return answer

    reports, proxy = [], stack.enter_context(Proxy(server, spoil=spoil))
    reports = running(Client(proxy.url, ada.token), OneTournament(id))
    eventually(lambda: limited and ben.tournament(id).games_finished > limited[0] + 3)
    reports = []


def test_after_a_suspend_it_comes_back_at_once_though_its_connections_are_dead(
    server, players, running, stack, monkeypatch
):
    (ada, ben), revived, dead = players, Event(), []
    id = ben.create_tournament(games=1, rules=SHORT, bots=["random"], join=False).id

    def spoil(method, path, answer):
        if any(sent == path for _, sent, _ in dead) and "wait" in path and id in path:
            revived.wait(PATIENCE)
        return answer

    proxy = stack.enter_context(Proxy(server, spoil=spoil))
    reports = running(Client(proxy.url, ada.token), OneTournament(id))
    stack.callback(revived.set)
    eventually(lambda: any(f"{id}?wait" in path for _, path, _ in proxy.requests))
    dead += proxy.requests
    ada.enter_tournament(id, parallel=0)
    ben.start_tournament(id)
    monkeypatch.setattr(sleeps, "time", lambda: time.time() + 3_600)
    eventually(lambda: of_kind(Finished, reports))
    assert ("GET", f"/v1/tournaments/{id}") in [each[:2] for each in proxy.requests[len(dead) :]]


@pytest.mark.parametrize(
    "other", [{"turn_seconds": 1}, {"parallel": 8}, {"rules": SHORT}, {"away_seconds": 1}]
)
def test_a_challenger_is_not_put_in_a_tournament_on_other_terms(players, running, other):
    ada, ben = players
    his = ben.create_tournament(invite=[ada.me().name], **{"games": 4, "parallel": 2} | other)
    reports = running(ada, Challenge(ben.me().name, games=4, parallel=2))
    [(hers,)] = eventually(lambda: of_kind(Entered, reports))
    assert (hers.id != his.id, hers.turn_seconds, hers.parallel) == (True, 30, 2)
    assert line_of(ada, hers.id).parallel == 1


def test_two_who_challenge_each_other_at_the_same_moment_meet_in_one(
    server, players, running, stack
):
    both_have_looked, lookers = Barrier(2), count()

    def hold(method, path, answer):
        if path.startswith("/v1/invitations") and next(lookers) < 2:
            both_have_looked.wait(PATIENCE)
        return answer

    url = stack.enter_context(Proxy(server, spoil=hold)).url
    sides = [
        running(Client(url, one.token), Challenge(other.me().name, games=1, parallel=2))
        for one, other in (players, players[::-1])
    ]
    eventually(lambda: all(of_kind(Tournament, reports) for reports in sides))
    assert [player.me().games_played for player in players] == [1, 1]

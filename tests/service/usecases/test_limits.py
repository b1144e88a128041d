import re
from datetime import UTC, datetime

import pytest

from neu_service.refusals import Refusal
from neu_service.usecases.fair_share import Request
from tests.support.databases import sql
from tests.support.hosting import race, refusal


@pytest.fixture
def clock(clock):
    clock.set(datetime(2030, 1, 1, 0, 0, 45, tzinfo=UTC))
    return clock


def register(instance, name, address="192.0.2.1", forwarded="198.51.100.1"):
    """The addresses are only written into a request that never leaves this process."""
    return instance.spectator.send(
        "POST",
        "/v1/players",
        {"name": name},
        {"X-Forwarded-For": forwarded},
        environ_base={"REMOTE_ADDR": address},
    )


def test_registering_is_limited_by_address_across_instances(host, clock):
    first, second = (host(registrations_per_minute=2) for _ in range(2))
    assert [register(first, "a").status_code, register(second, "b").status_code] == [201, 201]
    refused = register(first, "c", forwarded="198.51.100.2")
    assert (refusal(refused), refused.headers["Retry-After"]) == ((429, "too_many"), "15")
    assert register(first, "c", address="192.0.2.2").status_code == 201
    clock.advance(seconds=15)
    assert register(second, "d").status_code == 201


def test_behind_a_trusted_proxy_the_address_is_the_one_that_it_added(host, clock):
    behind = host(registrations_per_minute=1, trusted_proxies=1)
    forwarded = [
        "198.51.100.1",
        "made.up, 198.51.100.1",
        "198.51.100.2",
        "2001:db8::1",
        "2001:db8::2",
    ]
    statuses = [register(behind, f"p{n}", forwarded=f).status_code for n, f in enumerate(forwarded)]
    assert statuses == [201, 429, 201, 201, 429]


def test_opening_games_is_limited_by_player_and_a_repeat_is_free(host, ada, bob, clock):
    strict = host(games_per_minute=2)
    for _ in range(3):
        assert (
            ada.at(strict).send("POST", "/v1/games", {}, {"Idempotency-Key": "k"}).status_code
            == 201
        )
    assert ada.at(strict).post("/v1/matches").status_code == 200
    assert refusal(ada.at(strict).post("/v1/games")) == (429, "too_many")
    assert bob.at(strict).post("/v1/games").status_code == 201


def test_joining_is_limited_by_player_and_leaving_is_not(host, ada, bob, clock):
    clock.advance(seconds=0)
    game, cup = ada.create(seats=3), ada.post("/v1/tournaments").json["id"]
    bob, paths = (
        bob.at(host(games_per_minute=2)),
        [f"{game}/seats", f"/v1/tournaments/{cup}/entrants"],
    )
    assert [bob.post(path).status_code for path in paths * 2] == [200, 200, 429, 429]
    assert "may join 2 games and tournaments a minute" in bob.post(paths[0]).json["detail"]
    assert [bob.delete(f"{path}/me").status_code for path in paths] == [200, 200]
    clock.advance(minutes=1)
    assert bob.post(paths[0]).status_code == 200


def test_a_player_has_only_so_many_unfinished_games(host, ada, bob):
    ada = ada.at(host(max_unfinished_games=2))
    first, _ = ada.create(), ada.create(bots=["careful"])
    for path in ["/v1/games", "/v1/matches", f"{bob.create()}/seats"]:
        assert refusal(ada.post(path)) == (429, "too_many")
    ada.delete(first)
    assert ada.post("/v1/games").status_code == 201


BOTS_ALONE = {"bots": ["random", "random"], "join": False, "rules": {"lives": 1}}


def fill(player, address):
    """Start a game of built-in bots in the other way, which goes through a shared commit."""
    game, sender = player.create(join=False), {"REMOTE_ADDR": address}
    return player.send("POST", f"{game}/start", {"fill": "random"}, environ_base=sender)


def test_games_among_built_in_bots_are_limited_by_player_for_a_day(host, ada, bob, clock):
    api = host(bot_games_per_day=2)
    ada = ada.at(api)
    for _ in range(3):
        assert ada.send("POST", "/v1/games", BOTS_ALONE, {"Idempotency-Key": "k"}).json["id"]
    assert fill(ada, "192.0.2.1").status_code == 200
    clock.advance(hours=23)
    api.service.store.tidy()
    for refused in [ada.post("/v1/games", BOTS_ALONE), fill(ada, "192.0.2.1")]:
        assert (refusal(refused), refused.headers["Retry-After"]) == ((429, "too_many"), "3555")
        assert "A player may start 2 games among built-in bots alone a day" in refused.text
    ada.create(bots=["random"])
    bob.at(api).create(**BOTS_ALONE)
    clock.advance(seconds=3_555)
    ada.create(**BOTS_ALONE)


def test_they_are_limited_by_address_too_and_a_refused_one_does_not_count(host, ada, bob):
    api = host(bot_games_per_day=1, bot_games_per_address_per_day=1)
    assert fill(ada.at(api), "192.0.2.1").status_code == 200
    assert "An address may start 1 " in fill(bob.at(api), "192.0.2.1").json["detail"]
    assert fill(bob.at(api), "192.0.2.2").status_code == 200


def test_games_that_share_a_commit_each_count_for_their_own_address(host):
    api = host(bot_games_per_address_per_day=1)
    players = [api.register(f"p{number}") for number in range(12)]
    answers = race([lambda n=n: fill(players[n], f"192.0.2.{n % 6}") for n in range(12)])
    assert sorted(n % 6 for n in range(12) if answers[n].status_code == 200) == [*range(6)]


def test_a_tournaments_games_among_built_in_bots_count_in_advance(host, ada):
    api = host(bot_games_per_day=10)

    def plan(games):
        with Request(api.service.shares, "192.0.2.1") as request:
            request.identify(ada.id)
            with api.service.unit_of_work() as work:
                api.service.limits.count_planned_bot_games(work, games)

    with pytest.raises(Refusal, match="11 at once"):
        plan(11)
    plan(9)
    statuses = [ada.at(api).post("/v1/games", BOTS_ALONE).status_code for _ in range(2)]
    assert statuses == [201, 429]


def test_a_player_creates_only_so_many_tournaments_a_day_even_if_they_are_cancelled(
    host, ada, clock
):
    ada = ada.at(host(tournaments_per_day=2))
    for _ in range(2):
        ada.delete(f"/v1/tournaments/{ada.post('/v1/tournaments').json['id']}")
    assert "may create 2 tournaments a day" in ada.post("/v1/tournaments").json["detail"]
    clock.advance(days=1)
    assert ada.post("/v1/tournaments").status_code == 201


def test_a_body_has_64_kib_at_most(ada):
    assert ada.send("POST", "/v1/games", data=b"{}".ljust(65_536)).status_code == 201
    assert refusal(ada.send("POST", "/v1/games", data=b"{}".ljust(65_537))) == (413, "too_large")


def test_a_large_limit_is_cut(host, ada):
    for _ in range(3):
        ada.create()
    assert len(ada.at(host(max_page_size=2)).get("/v1/games", limit=10**30).json["items"]) == 2


def test_receipts_outlast_a_day_and_counts_a_minute(api, ada, clock):
    ada.send("POST", "/v1/games", {}, {"Idempotency-Key": "k"})
    kept = "SELECT (SELECT count(*) FROM receipts), (SELECT count(*) FROM rate_counts)"
    # The registration has a receipt too.
    for later, expected in [(0, (2, 2)), (25, (2, 0)), (24, (0, 0))]:
        clock.advance(hours=later)
        api.service.store.tidy()
        assert sql(api.database_url, kept) == [expected]


def test_only_listed_origins_may_call_from_a_browser(api, host):
    def allowed(instance, origin):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        headers["Access-Control-Request-Headers"] = "authorization"
        preflight = instance.spectator.send("OPTIONS", "/v1/games", headers=headers)
        refused = instance.spectator.send("POST", "/v1/games", headers={"Origin": origin})
        return {
            answer.headers.get("Access-Control-Allow-Origin") for answer in (preflight, refused)
        }

    listing = host(cors_origins=("https://club.example", "http://[::1]:3000"))
    assert allowed(listing, "http://[::1]:3000") == {"http://[::1]:3000"}
    assert allowed(host(cors_origins=("*",)), "https://any.example") == {"https://any.example"}
    assert allowed(listing, "https://club.example") == {"https://club.example"}
    assert allowed(listing, "https://club.example.evil.example") == {None}
    assert allowed(api, "https://club.example") == {None}


def test_a_request_is_one_line_in_the_log_with_its_id_and_no_secret(ada, capsys):
    capsys.readouterr()
    game = ada.create(bots=["careful"])
    named = ada.send("GET", f"{game}?token={ada.token}", headers={"X-Request-Id": "trace-7"})
    unnamed = ada.send("GET", "/a%0Ab%1B%E3%83%8E", headers={"X-Request-Id": "no spaces"})
    seed = ada.post(f"{game}/resign").json["seed"]
    log = capsys.readouterr().err
    _, second, third, _ = log.splitlines()
    assert named.headers["X-Request-Id"] == "trace-7"
    assert re.fullmatch(rf"[-\d]+T[:.\d]+Z trace-7 GET {game} 422 [.\d]+ms invalid_request", second)
    assert f" {unnamed.headers['X-Request-Id']} GET /a%0Ab%1B%E3%83%8E 404 " in third
    for secret in (ada.token, seed):
        assert secret not in log + ada.get("/metrics").text

"""A request that gives a token can be repeated when its answer is lost."""

from functools import partial

from tests.support.databases import sql
from tests.support.hosting import Caller, race, refusal

KEY, OTHER_KEY = "3f9a" * 8, "77c1" * 8


def register(api, key):
    return api.spectator.send("POST", "/v1/players", {"name": "eve"}, {"Idempotency-Key": key})


def replace(player, key):
    return player.send("POST", "/v1/me/token", headers={"Idempotency-Key": key})


def test_every_try_at_a_registration_gets_the_same_token_and_none_is_stored(api, host):
    answers = race([partial(register, instance, KEY) for instance in (api, api, host())])
    assert [(each.status_code, each.json) for each in answers] == [(201, answers[0].json)] * 3
    token = answers[0].json["token"]
    assert Caller(api, token).get("/v1/me").json["name"] == "eve"
    stored = str(
        [sql(api.database_url, f"SELECT * FROM {name}") for name in ("players", "receipts")]
    )
    assert KEY not in stored
    assert token.removeprefix("neu_") not in stored
    assert refusal(register(api, OTHER_KEY)) == (409, "name_taken")


def test_a_key_that_could_be_guessed_gives_no_token_twice(api):
    assert [register(api, "1").status_code for _ in range(2)] == [201, 409]


def test_a_key_is_worth_nothing_once_the_token_is_replaced(api):
    Caller(api, register(api, KEY).json["token"]).post("/v1/me/token")
    assert refusal(register(api, KEY)) == (409, "name_taken")


def test_a_key_is_worth_nothing_after_some_days(api, clock):
    register(api, KEY)
    clock.advance(days=3)
    api.service.store.tidy()
    assert refusal(register(api, KEY)) == (409, "name_taken")


def test_a_replacement_is_repeated_with_the_old_token_which_does_nothing_else(api, ada):
    first, second = race([partial(replace, ada, KEY)] * 2)
    assert first.json == second.json == replace(ada, KEY).json
    for refused in (
        replace(ada, OTHER_KEY),
        ada.send("GET", "/v1/me", None, {"Idempotency-Key": KEY}),
    ):
        assert refusal(refused) == (401, "unauthenticated")

    newest = replace(Caller(api, first.json["token"]), KEY).json["token"]
    assert refusal(replace(ada, KEY)) == (401, "unauthenticated")
    assert Caller(api, newest).get("/v1/me").json["id"] == ada.id

import pytest

from tests.support.databases import sql
from tests.support.hosting import Caller, race, refusal


def test_a_new_player_is_known_by_its_token(api):
    created = api.spectator.post("/v1/players", {"name": "  エイダ　L "}).json
    me = Caller(api, created["token"]).get("/v1/me").json
    assert me == api.spectator.get(f"/v1/players/{created['id']}").json
    assert (me["name"], me["rating"], me["games_played"]) == ("エイダ　L", 1000, 0)


def test_a_token_is_stored_only_as_a_hash(api, ada):
    assert ada.token not in repr(sql(api.database_url, "SELECT * FROM players"))


def test_a_name_is_taken_in_any_case_or_width_and_so_are_the_bots(api):
    api.register("Straße 1")
    for name in [
        "straße 1",
        "STRASSE 1",
        "Ｓｔｒａßｅ　１",
        " straße  1",
        "Careful",
        "random\ufe0f",
    ]:
        assert refusal(api.spectator.post("/v1/players", {"name": name})) == (409, "name_taken")


def test_of_many_who_ask_for_one_name_one_gets_it(api):
    answers = race([lambda: api.spectator.post("/v1/players", {"name": "ada"})] * 6)
    assert sorted(answer.status_code for answer in answers) == [201] + [409] * 5


def test_a_name_may_have_joiners_where_they_join_but_gets_no_twin_by_them(api):
    def register(name):
        return api.spectator.post("/v1/players", {"name": name})

    wales = "🏴" + "".join(chr(0xE0000 + ord(char)) for char in "gbwls\x7f")
    for name in ["👩\u200d💻 ada", "❤\ufe0f\u200d🔥", wales, "\U0001fa77", "علی\u200cرضا"]:
        assert register(name).json["name"] == name
    assert refusal(register("علیرضا")) == (409, "name_taken")
    for name in ["a\u200dda", "\u200d", "👩\u200d", "👩\u200d\u200d💻", "bob\U000e0067"]:
        assert register(name).status_code == 422


def test_a_name_is_one_to_32_printable_characters(api):
    for name in [
        "",
        "  ",
        "x" * 33,
        "a\nb",
        "a\0b",
        "\x1b[2J",
        "\u202eabc",
        "\ud800",
        "\u3164",
        7,
        ["a"],
    ]:
        answer = api.spectator.post("/v1/players", {"name": name})
        assert (answer.status_code, list(answer.json["errors"])) == (422, ["name"])
    assert api.register("x" * 32).get("/v1/me").json["name"] == "x" * 32


def test_replacing_a_token_ends_the_old_one(api, ada):
    new = Caller(api, ada.post("/v1/me/token").json["token"])
    assert new.get("/v1/me").json["id"] == ada.id
    assert refusal(ada.get("/v1/me")) == (401, "unauthenticated")


@pytest.mark.parametrize("header", ["Bearer wrong", "Bearer", "Basic YTpi", "", "Bearer é"])
def test_a_wrong_token_is_never_taken_for_a_spectator(api, ada, header):
    for path in [ada.create(), "/v1/games", "/v1/leaderboard", "/v1/me"]:
        answer = api.spectator.send("GET", path, headers={"Authorization": header})
        assert refusal(answer) == (401, "unauthenticated")
        assert answer.headers["WWW-Authenticate"] == "Bearer"


def test_the_scheme_may_be_typed_in_any_case(api, ada):
    answer = api.spectator.send("GET", "/v1/me", headers={"Authorization": f"bearer  {ada.token}"})
    assert answer.json["name"] == "ada"


def test_acting_needs_a_token(api):
    assert refusal(api.spectator.post("/v1/games")) == (401, "unauthenticated")
    assert refusal(api.spectator.get("/v1/turns")) == (401, "unauthenticated")


def test_a_registration_key_keeps_strangers_out(host):
    guest = host(registration_key="sésame").spectator
    for key in [{}, {"registration_key": "sesame"}, {"registration_key": "\ud800"}]:
        assert refusal(guest.post("/v1/players", {"name": "ada"} | key)) == (403, "forbidden")
    assert (
        guest.post("/v1/players", {"name": "ada", "registration_key": "sésame"}).status_code == 201
    )


def test_the_built_in_bots_are_listed_and_are_players(api):
    bots = list(api.spectator.every("/v1/bots", limit=2))
    assert [bot["name"] for bot in bots] == ["random", "careful", "expert"]
    assert all(bot["description"] for bot in bots)
    assert api.spectator.get(f"/v1/players/{bots[0]['id']}").json["bot"] is True

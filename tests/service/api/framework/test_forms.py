"""Requests as people type them, and as nobody should."""

import pytest

from tests.support.hosting import duel, refusal


def raw(caller, path, data, **options):
    return caller.send("POST", path, data=data, **options)


def test_a_body_is_json_whatever_it_is_called_or_encoded_in(ada):
    text = '{"seats": "3", "seed": "ノイ", "private": "True", "bots": null}\r\n'
    for encoding, content_type in [
        ("utf-8", "application/x-www-form-urlencoded"),
        ("utf-8-sig", "text/plain"),
        ("utf-16", None),
        ("utf-8", "multipart/form-data"),
    ]:
        table = raw(ada, "/v1/games", text.encode(encoding), content_type=content_type).json
        assert (len(table["seats"]), table["seed"], table["private"]) == (3, "ノイ", True)


def test_an_empty_body_is_an_empty_object(ada):
    for data in [b"", b" \r\n", b"\xef\xbb\xbf"]:
        assert raw(ada, "/v1/games/", data).status_code == 201


def test_a_card_may_be_typed_in_many_ways(ada, bob):
    for card in [10, 10.0, "10", "+10", " １０ "]:
        assert ada.post(f"{duel(ada, bob)}/moves", {"card": card}).json["discards"] == ["10"]
    for card in ["shot", " Shot ", "ショット"]:
        assert ada.post(f"{duel(ada, bob)}/moves", {"card": card}).json["discards"] == ["SHOT"]
    for card in ["－１０", "−10"]:
        assert (
            ada.post(f"{duel(ada, bob)}/moves", {"card": card}).json["detail"].endswith("not -10.")
        )


def test_what_is_no_whole_number_is_never_rounded(ada, bob):
    game = duel(ada, bob)
    for value in [1.9, True, "1.9", 10**30, -1, [1], "one", 1e300]:
        for path, body, field in [
            ("/v1/games", {}, "seats"),
            (f"{game}/moves", {"card": 2}, "step"),
            (f"{game}/moves", {"card": "SHOT"}, "target"),
        ]:
            answer = ada.post(path, body | {field: value})
            assert (answer.status_code, list(answer.json["errors"])) == (422, [field])


def test_an_unknown_field_is_refused_by_name(ada):
    answer = ada.post("/v1/games", {"bot": ["careful"], "\ud800\x1b": None})
    assert set(answer.json["errors"]) == {"bot", "\\ud800\\x1b"}
    assert "It may have seats, bots" in answer.json["detail"]
    assert list(ada.get("/v1/games", staus="playing").json["errors"]) == ["staus"]


@pytest.mark.parametrize("text", ["a\0b", "\ud800"])
def test_text_that_no_database_takes_is_refused(ada, text):
    for path, body in [
        ("/v1/games", {"seed": text}),
        ("/v1/games", {"bots": [text]}),
        ("/v1/turns", {"moves": [{"game": text, "card": 2, "step": 0}]}),
        ("/v1/turns", {"moves": [{"game": "a", "card": text, "step": 0}]}),
    ]:
        assert refusal(ada.post(path, body)) == (422, "invalid_request")


def test_a_query_that_makes_no_sense_is_refused(ada):
    game = ada.create()
    for path in [
        "/v1/games?player=a%00b",
        "/v1/games?player=%ED%A0%80",
        "/v1/games?status=lost",
        "/v1/games?limit=0",
        "/v1/games?cursor=e30",
        "/v1/leaderboard?cursor=WzFd",
        f"{game}?wait=nan",
        f"{game}?wait=-1",
        f"{game}/moves?after_step={2**63}",
    ]:
        assert refusal(ada.send("GET", path)) == (422, "invalid_request"), path


def test_a_refusal_stays_small_however_much_is_wrong(ada):
    too_many = raw(ada, "/v1/turns", '{"moves": [%s{}]}' % ("{}," * 16_000)).json
    assert too_many["errors"] == {"moves": ["Send 200 moves at most."]}
    for body in ({"moves": [{}] * 200}, {"moves": []} | {str(n): 0 for n in range(5_000)}):
        answer = ada.post("/v1/turns", body)
        assert (len(answer.json["errors"]), len(answer.data) < 5_000) == (20, True)


def test_a_parameter_that_takes_one_value_never_drops_another(ada):
    assert "Give this once" in ada.get("/v1/games?status=waiting&status=playing").json["detail"]
    assert ada.get("/v1/games?status=waiting&status=waiting").status_code == 200


def test_what_is_no_id_is_not_found(ada):
    for id in [2**63, "a%00b", "%ED%A0%80", "x" * 5000, "a%0A", "unknown"]:
        for path in [f"/v1/games/{id}", f"/v1/games/{id}/moves", f"/v1/players/{id}"]:
            assert refusal(ada.get(path)) == (404, "not_found")


def test_what_is_not_json_is_400(ada):
    for data in [
        b"{'seats': 2}",
        b"seats=2",
        b'{"seats": NaN}',
        b'{"seed": "\x83m\x83C"}',
        b"[" * 30_000 + b"]" * 30_000,
        b'{"a":' * 100 + b"1" + b"}" * 100,
        b"9" * 5_000,
    ]:
        assert refusal(raw(ada, "/v1/games", data)) == (400, "malformed_json")


def test_json_that_is_no_object_is_refused(ada):
    for data in [b"[]", b"null", b"7", b'{"rules": 3}']:
        assert "Send a JSON object." in raw(ada, "/v1/games", data).json["detail"]


def test_flasks_own_errors_are_problems_too(ada):
    assert refusal(ada.get("/v2/games")) == (404, "not_found")
    answer = ada.delete("/v1/games")
    assert refusal(answer) == (405, "method_not_allowed")
    assert (answer.mimetype, answer.headers["Allow"]) == (
        "application/problem+json",
        "GET, HEAD, OPTIONS, POST",
    )


def test_a_fault_of_the_servers_is_logged_and_not_shown(ada, monkeypatch, caplog):
    monkeypatch.setattr("neu_service.usecases.games.lobby.new_id", lambda *_: {}["inner workings"])
    answer = ada.post("/v1/games")
    assert refusal(answer) == (500, "internal_error")
    assert "inner workings" in caplog.text
    assert "inner workings" not in answer.text

import pytest

from neu_sdk import InvalidValue
from neu_sdk.client.arguments import server_url
from neu_sdk.text.pasted import Link, pasted_id, pasted_link, pasted_token

WRAPPINGS = [
    "{}",
    "  {}\r\n",
    '"{}"',
    "'{}',",
    "“{}”",
    "<{}>",
    "`{}`",
    "({}).",
    "{}.",
    "**{}**",
    "「{}」。",
    "\ufeff{}\u200b",
]
LABELS = ["", "Bearer ", "bearer\t", "Authorization: Bearer "]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_a_token_is_found_in_what_was_pasted(wrapping):
    for label in LABELS:
        assert pasted_token(wrapping.format(f"{label}neu_12ab")) == "neu_12ab"
        assert pasted_token(label + wrapping.format("neu_12ab")) == "neu_12ab"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("neu_12\nab", "a space, a line break"),
        ("NEU_TOKEN=neu_12ab", "characters"),
        ("neu_12äb", "characters"),
        ("http://127.0.0.1/#/games/ab", "a link"),
        ('""', "empty"),
        (b"neu_12ab", "not bytes"),
    ],
)
def test_what_is_no_token_is_refused_without_being_shown(text, cause):
    with pytest.raises(InvalidValue, match=cause) as refused:
        pasted_token(text)
    assert "neu_12" not in str(refused.value)


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize(
    "server", ["http://127.0.0.1:8000", "https://localhost/neu", "http://[::1]"]
)
def test_a_link_gives_its_server_and_its_id(wrapping, server):
    for path in ["/#/games/Ab1", "/v1/games/Ab1/record", "/?from=chat#/games/Ab1?step=3"]:
        text = wrapping.format(server + path)
        assert pasted_link(text) == Link(server, "games", "Ab1")
        assert (server_url(text), pasted_id(text, "games")) == (server, "Ab1")
    assert server_url(wrapping.format(server)) == server
    assert pasted_id(wrapping.format("bot-careful"), "players") == "bot-careful"


@pytest.mark.parametrize(
    "path",
    [
        "/v1/games/Vq3k",
        "/v1/games/Vq3k/record",
        "/#/games/Vq3k?step=4",
        "#/games/Vq3k/replay ",
        "/#/games/Vq3k.",
    ],
)
@pytest.mark.parametrize("server", ["http://127.0.0.1:8000", "https://example.org/games/neu"])
def test_a_game_is_found_in_the_apis_and_the_web_tables_addresses(server, path):
    assert pasted_link(server + path) == Link(server, "games", "Vq3k")


def test_an_ipv6_address_keeps_its_brackets():
    assert server_url("[::1]:8000") == "http://[::1]:8000"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("http://127.0.0.1/#/tournaments/Ab1", "link of a tournament. Give that of a game"),
        ("http://127.0.0.1/#/leaderboard", "names no game"),
        (" . ", "Give an id"),
        (7, "Give an id"),
    ],
)
def test_what_is_no_games_id_is_refused_with_the_cause(text, cause):
    with pytest.raises(InvalidValue, match=cause):
        pasted_id(text, "games")

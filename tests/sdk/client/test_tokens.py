import pytest

from neu_sdk import Client, NameTaken
from neu_sdk.client.tokens import sign_in, token_file
from tests.support.proxy import Proxy
from tests.support.servers import unique


def test_a_name_is_registered_once_and_its_token_is_for_its_owner_alone(server):
    name = unique("ada")
    assert sign_in(server.url, name).me() == sign_in(f"{server.url}/", name.upper()).me()
    assert token_file(server.url, name).stat().st_mode & 0o777 == 0o600


def test_a_kept_token_goes_to_no_other_address(server):
    name = unique("ada")
    sign_in(server.url, name)
    with Proxy(server) as proxy, pytest.raises(NameTaken, match="put its token in"):
        sign_in(proxy.url, name)
    assert all("Authorization" not in headers for *_, headers in proxy.requests)


def test_a_server_with_a_new_database_is_registered_at_again(server):
    path = token_file(server.url, name := unique("ada"))
    path.parent.mkdir(parents=True)
    path.write_text("neu_from_another_database")
    assert sign_in(server.url, name).token == path.read_text().strip()


def test_the_environments_registration_key_goes_only_to_the_environments_server(
    server, monkeypatch
):
    sent = []
    monkeypatch.setenv("NEU_REGISTRATION_KEY", "key")
    monkeypatch.setenv("NEU_URL", server.url)
    monkeypatch.setattr(
        Client,
        "register",
        lambda url, _, registration_key: sent.append(registration_key) or Client(url),
    )
    sign_in(server.url, "ada"), sign_in(f"{server.url}/another", "ada")
    assert sent == ["key", None]

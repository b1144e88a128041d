import pytest

from neu_sdk import ApiError, Client, NameTaken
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


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_token_may_be_put_in_its_file_by_hand(server, encoding):
    ada = server.register()
    path = token_file(server.url, name := ada.me().name)
    path.parent.mkdir(parents=True)
    path.write_text(f'"Bearer {ada.token}"\r\n', encoding)
    assert sign_in(server.url, name).token == ada.token


def test_a_run_that_never_got_its_token_leaves_the_name_to_the_next(server):
    name = unique("ada")
    with Proxy(server, spoil=lambda *_: (400, {}, b"")) as proxy:
        with pytest.raises(ApiError):
            sign_in(proxy.url, name)
        proxy.spoil = lambda method, path, answer: answer
        assert sign_in(proxy.url, name).me().name == name


def test_the_environments_registration_key_goes_only_to_the_environments_server(
    server, monkeypatch
):
    sent = []
    monkeypatch.setenv("NEU_REGISTRATION_KEY", "key")
    monkeypatch.setenv("NEU_URL", server.url)
    monkeypatch.setattr(
        Client,
        "register",
        lambda url, _, registration_key, **more: sent.append(registration_key) or Client(url),
    )
    sign_in(server.url, "ada"), sign_in(f"{server.url}/another", "ada")
    assert sent == ["key", None]

import pytest

from tests.support.databases import sql
from tests.support.hosting import Instance, duel
from tests.support.servers import PATIENCE, eventually


@pytest.mark.slow
def test_postgresqls_listener_comes_back_after_losing_its_connection(
    new_database, stack, monkeypatch
):
    monkeypatch.setattr("neu_service.usecases.games.long_polling._RECHECK_SECONDS", 10**6)
    url = new_database("postgres", stack)
    api = stack.enter_context(Instance(url))
    other = stack.enter_context(Instance(url, background=True, max_wait_seconds=600))
    ada, bob = api.register("ada"), api.register("bob")
    game = duel(ada, bob)
    listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query = 'LISTEN neu'"
    first = eventually(lambda: sql(url, f"SELECT pid {listeners}"))
    waiter = other.start_waiting(lambda: bob.at(other).get(game, wait=600))
    sql(url, f"SELECT pg_terminate_backend(pid) {listeners}")
    ada.play_one(game)
    assert waiter.result(PATIENCE).json["step"] == 1

    eventually(lambda: sql(url, f"SELECT pid {listeners}") not in ([], first))
    waiter = other.start_waiting(lambda: ada.at(other).get(game, wait=600))
    bob.play_one(game)
    assert waiter.result(PATIENCE).json["step"] == 2

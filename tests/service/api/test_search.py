from tests.support.hosting import duel


def listed(caller, **query):
    return [f"/v1/games/{table['id']}" for table in caller.every("/v1/games", **query)]


def test_games_are_listed_newest_first_by_status_and_player(api, ada, bob):
    waiting, playing = ada.create(), duel(bob, ada)
    finished = bob.create(bots=["careful", "careful"], join=False)
    anyone = api.spectator
    assert listed(anyone, limit=1) == [finished, playing, waiting]
    assert listed(anyone, status="Waiting") == [waiting]
    assert listed(anyone, player="ＡＤＡ", limit=1) == [playing, waiting]
    assert listed(anyone, player="ada", status="playing") == [playing]
    assert listed(anyone, player="careful") == [finished]
    assert listed(anyone, player="nobody") == []
    assert listed(anyone, player="", status="") == [finished, playing, waiting]


def test_a_private_game_is_listed_only_for_its_own_and_found_by_its_id(api, ada, bob):
    game = ada.create(private=True, join=False)
    assert (listed(ada), listed(bob)) == ([game], [])
    bob.post(f"{game}/seats")
    assert listed(bob) == listed(bob, player="bob") == [game]
    assert listed(api.spectator) == listed(api.spectator, player="bob") == []
    assert api.spectator.table(game)["private"] is True


def test_pages_neither_skip_nor_repeat_when_games_arrive(ada):
    games, seen = [ada.create() for _ in range(5)], []
    for table in ada.every("/v1/games", limit=2):
        seen.append(f"/v1/games/{table['id']}")
        ada.create()
    assert seen == games[::-1]

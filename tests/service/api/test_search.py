from tests.support import tournaments
from tests.support.databases import sql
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


def test_a_private_tournament_s_games_are_listed_for_whoever_has_its_id(api, ada, bob):
    path = tournaments.create(ada, bob, private=True, start=True)
    tournaments.settle(api)
    [game], anyone = tournaments.open_games(ada), api.spectator
    ada.create(private=True)
    assert listed(anyone, tournament=path.rpartition("/")[2], player="ada") == [game]
    assert listed(anyone, tournament="") == listed(anyone, tournament="other") == []


def test_pages_neither_skip_nor_repeat_when_games_arrive(ada):
    games, seen = [ada.create() for _ in range(5)], []
    for table in ada.every("/v1/games", limit=2):
        seen.append(f"/v1/games/{table['id']}")
        ada.create()
    assert seen == games[::-1]


def test_games_are_listed_by_their_end_and_pages_stay_put_while_others_end(api, ada, bob, clock):
    games = [duel(ada, bob, private=n == 1) for n in range(8)]
    ada.delete(ada.create())
    for together in ([3], [0, 4, 1], [2]):
        clock.advance(seconds=1)
        for n in together:
            ada.post(f"{games[n]}/resign")
    by_end = [games[n] for n in (2, 4, 1, 0, 3)]
    assert listed(ada, order="finished", limit=1) == by_end
    assert listed(bob, order="Finished", status="finished", player="ada", limit=2) == by_end
    assert listed(api.spectator, order="finished") == [g for g in by_end if g != games[1]]

    seen, later = [], games[5:]
    for table in ada.every("/v1/games", order="finished", limit=2):
        seen.append(f"/v1/games/{table['id']}")
        if later:
            ada.post(f"{later.pop()}/resign")
    assert seen == by_end


def test_an_order_is_refused_with_a_status_or_a_cursor_that_it_cannot_have(ada):
    for _ in range(2):
        ada.create(bots=["random"] * 2, join=False)
    by_start, by_end = (
        ada.get("/v1/games", order=order, limit=1).json["next"] for order in ("created", "finished")
    )
    for query, field, words in [
        ({"order": "finished", "status": "playing"}, "order", "Only finished games"),
        ({"order": "finished", "cursor": by_start}, "cursor", "another `order`"),
        ({"cursor": by_end}, "cursor", "another `order`"),
        ({"order": "oldest"}, "order", "created"),
    ]:
        assert words in ada.get("/v1/games", **query).json["errors"][field][0]


def test_a_damaged_game_does_not_end_the_list_by_the_end(api, ada):
    games = [ada.create(bots=["random"] * 2, join=False) for _ in range(5)]
    sql(api.database_url, "UPDATE games SET seating = '[' WHERE number IN (3, 4)")
    if "sqlite" in api.database_url:
        sql(api.database_url, "UPDATE games SET finished_at = '2000-13' WHERE number = 3")
    assert listed(ada, order="finished", limit=1) == [games[4], games[1], games[0]]

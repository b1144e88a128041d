"""A program written against 1.0.0, which uses each of its routes. It takes a server's URL."""

import sys
import uuid

from neu_sdk import Client, Move, MoveRefused, NameTaken, NotFound, Rules, StaleStep, bots

SHORT = Rules(lives=1)
DUEL = {"seed": "duel-24892", "first_seat": 0}  # Seat 0 holds 2, 10 and SHOT.


def refusal(kind, call, *arguments, **options):
    try:
        call(*arguments, **options)
    except kind as error:
        return error.status, error.code
    raise AssertionError(f"{call.__name__} was not refused.")


def players(ada):
    me, first_token = ada.me(), ada.token
    assert ada.replace_token() != first_token
    assert ada.player(me.id) == me
    assert ada.health().status == "ok"
    assert {"random", "careful", "expert"} <= {bot.name for bot in ada.bots()}
    assert refusal(NameTaken, Client.register, ada.url, me.name) == (409, "name_taken")


def lobby(ada):
    game = ada.create_game(seats=3, join=False, turn_seconds=60, idempotency_key="once").id
    assert ada.create_game(seats=3, join=False, turn_seconds=60, idempotency_key="once").id == game
    assert ada.join(game).you.seat == 0
    assert ada.leave(game).you is None
    assert ada.cancel(game).status == "cancelled"
    assert refusal(NotFound, ada.table, "nothing") == (404, "not_found")


def duel(ada, bob):
    game = ada.create_game(**DUEL).id
    bob.join(game)
    assert refusal(MoveRefused, ada.move, game, Move(50)) == (422, "card_not_in_hand")
    assert ada.move(game, Move(2, draw=False)).total == 2
    assert refusal(StaleStep, ada.move, game, Move(10), step=0) == (409, "stale_step")
    assert len(ada.draw(game).you.hand) == 3
    [table] = bob.turns(wait=5).items
    assert [one.status for one in bob.play_turns([(table, table.you.legal[0])]).results] == [200]
    assert bob.resign(game).is_over
    assert [entry.action for entry in ada.log(game)] == ["play", "draw", "play", "resign"]
    assert [table.id for table in ada.games(status="finished", player=bob.me().name)] == [game]
    assert ada.replay(game, 1).total == 2
    assert list(ada.record(game).verify().ranking) == [0, 1]


def whole_games(ada):
    for table in (ada.create_game(bots=["expert"], rules=SHORT), ada.match(bots=["careful"])):
        end = ada.play(table.id, bots.careful)
        assert tuple(ada.record(table.id).verify().ranking) == tuple(end.ranking)
    assert ada.me().matches_played == 1
    assert ada.me().id in {player.id for player in ada.leaderboard()}


if __name__ == "__main__":
    ada, bob = (Client.register(sys.argv[1], uuid.uuid4().hex) for _ in range(2))
    players(ada)
    lobby(ada)
    duel(ada, bob)
    whole_games(ada)

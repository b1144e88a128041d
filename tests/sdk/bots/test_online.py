import pytest

from neu_sdk import Client, bots, play


@pytest.mark.parametrize("name", bots.BUILT_IN)
def test_a_bot_makes_the_same_moves_online_as_offline_in_a_client_or_built_in(server, name):
    bot = bots.BUILT_IN[name]
    with Client.register(server.url, f"just like {name}") as client:
        table = client.create_game(bots=[name, "expert"], seed="both ways")
        client.play(table.id, bot)
        online = client.record(table.id)
    assert online.actions == play([bot, bot, bots.expert], seed="both ways").actions

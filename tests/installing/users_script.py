"""What a user might write. It is run, and type-checked, against each installed SDK."""

import sys

from neu_sdk import Card, Client, Move, NotFound, Rules, View, bots, play


def greedy(view: View) -> Move:
    if Card.DOUBLE in view.hand and Move(Card.DOUBLE) in view.safe:
        return Move("double")
    return max(view.safe or view.legal, key=view.total_after)


offline = play([greedy, bots.expert], seed="installed", rules=Rules(lives=1))
offline.verify()
offline.save("offline.json")

with Client.register(sys.argv[1], sys.argv[2]) as client:
    table = client.create_game(bots=["expert"], rules=Rules(lives=1))
    table = client.play(table.id, greedy)
    assert table.winner is not None
    assert table.is_seed_as_promised
    totals: list[int] = [frame.total for frame in client.record(table.id).replay()]
    assert len(totals) == 1 + len(list(client.log(table.id)))
    client.record(table.id).save("online.json")
    try:
        client.table("nowhere")
    except NotFound as error:
        print(error.code, table.seats[table.winner].name, client.me().rating)

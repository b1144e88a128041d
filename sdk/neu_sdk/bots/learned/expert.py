"""The bot whose judgement `training/train_expert.py` learns."""

import os
from functools import cache

from neu_sdk.bots.learned.features import describe_in_parts
from neu_sdk.bots.learned.network import Network
from neu_sdk.engine.moves import Move
from neu_sdk.game import View

WEIGHTS = os.path.join(os.path.dirname(__file__), "expert.weights")


def expert(view: View) -> Move:
    """Counts cards, reads hands from their play, aims its SHOTs and minds the lives."""
    return best_move(trained_network(), view)


def best_move(network: Network, view: View) -> Move:
    """Return the safe move that leaves the position which the network values most."""
    safe = view.safe
    if len(safe) < 2:
        return (safe or view.legal)[0]
    values = [network.value(*parts) for parts in describe_in_parts(view, safe)]
    return safe[values.index(max(values))]


@cache
def trained_network() -> Network:
    with open(WEIGHTS, "rb") as file:
        return Network(file.read())

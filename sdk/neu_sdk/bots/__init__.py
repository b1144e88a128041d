"""The built-in bots, weakest first. Each is also an opponent on every server."""

from neu_sdk.bots.external_bots import external
from neu_sdk.bots.learned.expert import expert
from neu_sdk.bots.simple import careful, random
from neu_sdk.game import Bot

BUILT_IN: dict[str, Bot] = {"random": random, "careful": careful, "expert": expert}

__all__ = ["BUILT_IN", "careful", "expert", "external", "random"]

"""The errors of games, records and bots. `client/errors.py` has those of requests."""


class NeuError(Exception):
    """The base of every error that Neu raises."""


class InvalidValue(NeuError, ValueError):
    """An argument is not what it has to be, such as a card that does not exist."""


class IllegalMove(NeuError):
    """The rules refuse an action, and nothing has changed. `code` is the HTTP API's."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return self.detail


class RecordError(NeuError):
    """A record cannot be read, or does not hold a legal game."""


class NeedsUpgrade(NeuError):
    """The server told of something that only a later release understands."""

    def __str__(self) -> str:
        return f"{self.args[0]}, which this release does not know. Upgrade neu-sdk."


class BotError(NeuError):
    """A bot raised, chose no legal move, ran out of time or ended its process.

    If it raised in this process, that exception is this error's `__cause__`.
    """

    traceback = ""
    """From the bot's own code on. Empty if it did not raise."""
    timed_out = False

    def __init__(self, bot: str, game: str, step: int, reason: str) -> None:
        super().__init__(bot, game, step, reason)
        self.bot = bot
        self.game = game
        self.step = step
        self.reason = reason

    def __str__(self) -> str:
        return f"Bot {self.bot} failed in game {self.game} at step {self.step}: {self.reason}"

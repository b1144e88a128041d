"""Shows an environment's game in one line."""

from neu_sdk.errors import InvalidValue
from neu_sdk.game import Game
from neu_sdk.text.words import quoted

RENDER_MODES = ["ansi", "human"]


def check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise InvalidValue(f'render_mode is "ansi" or "human", not {quoted(mode)}.')
    return mode


def render(game: Game, mode: str | None) -> str | None:
    """Return the total, and each seat's lives and hand. For a human, print them instead."""
    seats = (
        f"seat_{seat}{'*' * (seat == game.turn)} ({game.lives[seat]}): {' '.join(hand)}"
        for seat, hand in enumerate(game.hands)
    )
    line = " | ".join([f"round {game.round}, total {game.total}", *seats])
    if mode != "human":
        return line
    print(line)
    return None

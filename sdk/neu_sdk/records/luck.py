"""Who lost a game through no fault that a review can see. Reviews and the viewer both say so."""

from collections.abc import Container, Sequence

from neu_sdk.engine.moves import Action


def lost_to_cards(
    actions: Sequence[Action], ranking: Sequence[int] | None, sound: Container[int]
) -> tuple[int, ...]:
    """Return the losers of a finished game who did nothing but play the `sound` steps, and draw.

    No review judges a resignation or the turn clock's move, so neither is ever sound.
    """
    in_doubt = {
        action.seat
        for step, action in enumerate(actions, 1)
        if action.action != "draw" and step not in sound
    }
    return tuple(sorted(set(ranking[1:]) - in_doubt)) if ranking else ()

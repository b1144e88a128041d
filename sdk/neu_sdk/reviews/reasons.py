"""Why one move was better than another, from what the seat could know."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from neu_sdk.bots.learned.hand_reading import is_safe
from neu_sdk.engine.cards import DOUBLE, Card, without_card
from neu_sdk.engine.moves import Move
from neu_sdk.engine.rules import LIMIT, seat_after
from neu_sdk.game import View

if TYPE_CHECKING:
    from neu_sdk.answers import ReasonKind

_TIGHT = LIMIT - Card.TEN.points
"""Above this total, the common cards begin to go over."""
_NEARLY_TIGHT = _TIGHT - Card.TEN.points
_CLEARLY_FEWER = 0.1
"""The share of the unseen cards that a move has to shut out, for that to be its point."""

# The viewer has the same sentences, in `lesson.js`.
_SENTENCES: "dict[ReasonKind, str]" = {
    "goes_over": (
        "Playing {bad} makes {played} and loses at once, "
        "while {good} makes {better}, which is safe."
    ),
    "hands_on_double": "{good} hands the DOUBLE on, while after {bad} a second card is still owed.",
    "room_for_second_card": (
        "A second card is owed, and {good} leaves more room for it: "
        "a total of {better}, not {played}."
    ),
    "keeps_only_safe_card": "Playing {good} keeps {bad}, the only card held that is safe at 101.",
    "keeps_safe_card": (
        "Playing {good} while it fits keeps two cards that are safe at 101, "
        "and playing {bad} only one."
    ),
    "squeezes_next_seat": (
        "Playing {good} leaves the next player fewer safe cards: "
        "{better} of the {unseen} unseen ones, against {played} after {bad}."
    ),
    "doubles_next_seat": (
        "DOUBLE makes the next player owe two cards at {total}, while {bad} asks for only one."
    ),
    "delays_own_turn": (
        "With the better move, {better} others play before the turn comes back, not just {played}."
    ),
    "keeps_smaller_card": (
        "Playing {good} now keeps {bad}, which fits up to a total of {better}; "
        "{good} fits only up to {played}."
    ),
    "keeps_total_low": (
        "No card held is safe at 101, so a low total helps: "
        "{good} makes {better}, and {bad} makes {played}."
    ),
}


@dataclass(frozen=True)
class Reason:
    """Why the best option was better than the move that was played."""

    kind: str
    """Later releases may add kinds."""
    values: Mapping[str, int] = field(hash=False)
    """What the kind measures, after the `played` move and after the `better` one."""
    text: str
    """One English sentence."""

    def __str__(self) -> str:
        return self.text


class _Outcome(NamedTuple):
    """What a move is sure to leave, whatever is drawn."""

    card: Card
    total: int
    safe_kept: int
    """How many of the cards that stay in the hand are safe at 101."""
    plays_again: bool
    next_owes_two: bool
    seats_between: int
    """How many others play before this seat, unless one of them changes the order."""


def reason_for(view: View, played: Move, better: Move) -> Reason | None:
    """Return the weightiest thing that speaks for `better`, if there is a plain one."""
    if not (found := _compare(view, _outcome(view, played), _outcome(view, better))):
        return None
    kind, values = found
    return Reason(
        kind, values, _SENTENCES[kind].format(bad=played.card, good=better.card, **values)
    )


def _compare(
    view: View, bad: _Outcome, good: _Outcome
) -> "tuple[ReasonKind, dict[str, int]] | None":
    totals = {"played": bad.total, "better": good.total}
    if bad.total > LIMIT:
        return "goes_over", totals
    if bad.plays_again:
        if not good.plays_again and max(bad.total, good.total) > _TIGHT:
            return "hands_on_double", {"played": 1, "better": 0}
        if bad.total > max(good.total, _TIGHT):
            return "room_for_second_card", totals
    can_keep = not good.plays_again or _has_another_second_card(view, bad, good)
    if can_keep and good.safe_kept > bad.safe_kept:
        kept = {"played": bad.safe_kept, "better": good.safe_kept}
        return "keeps_safe_card" if bad.safe_kept else "keeps_only_safe_card", kept
    if not bad.plays_again and not good.plays_again and good.total > _TIGHT:
        unseen = view.unseen
        many, few = _answers(unseen, bad), _answers(unseen, good)
        if many - few > _CLEARLY_FEWER * len(unseen):
            return "squeezes_next_seat", {"played": many, "better": few, "unseen": len(unseen)}
        if good.card is DOUBLE:
            return "doubles_next_seat", {"played": 1, "better": 2, "total": good.total}
        if good.seats_between > bad.seats_between:
            return "delays_own_turn", {"played": bad.seats_between, "better": good.seats_between}
    if can_keep and 0 < bad.card.points < good.card.points < LIMIT:
        highest = {"played": LIMIT - good.card.points, "better": LIMIT - bad.card.points}
        return "keeps_smaller_card", highest
    if not _fitting(view.hand, LIMIT) and bad.total > max(good.total, _NEARLY_TIGHT):
        return "keeps_total_low", totals
    return None


def _outcome(view: View, move: Move) -> _Outcome:
    # After a TURN the others play in the opposite order, but they are just as many.
    seat, between = view.next_seat if move.target is None else move.target, 0
    while seat != view.seat:
        seat, between = seat_after(view.lives, seat, view.direction), between + 1
    return _Outcome(
        card=move.card,
        total=view.total_after(move),
        safe_kept=_fitting(without_card(view.hand, move.card), LIMIT),
        plays_again=view.cards_owed == 2 and move.card.is_number,
        next_owes_two=move.card is DOUBLE or (view.cards_owed == 2 and not move.card.is_number),
        seats_between=between,
    )


def _has_another_second_card(view: View, bad: _Outcome, good: _Outcome) -> bool:
    """A card is not kept if the DOUBLE's second card will have to be that one."""
    return _fitting(without_card(without_card(view.hand, good.card), bad.card), good.total) > 0


def _answers(unseen: Sequence[Card], to: _Outcome) -> int:
    """Count the cards that the next seat could safely play. A DOUBLE cannot answer a DOUBLE."""
    return _fitting(unseen, to.total) - (unseen.count(DOUBLE) if to.next_owes_two else 0)


def _fitting(cards: Sequence[Card], total: int) -> int:
    return sum(is_safe(card, LIMIT - total) for card in cards)

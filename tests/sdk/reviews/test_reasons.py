"""Each reason's claim is checked by playing both moves in the engine, and looking."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache, partial
from itertools import count, islice
from typing import get_args

import pytest

from neu_sdk import Action, Move, Rules, bots, play
from neu_sdk.answers import ReasonKind
from neu_sdk.lab import quick_review, review
from neu_sdk.positions import position, restore, snapshot
from neu_sdk.reviews.marks import mark_of
from neu_sdk.reviews.reasons import reason_for
from tests.support.mistakes import gone_over_at_step_19, varied_game


def flagged_moves(seeds):
    """Yield each flagged mark of many games, with the game in which it was chosen."""
    for number in count():
        record = varied_game(f"{seeds}:{number}")
        for mark in quick_review(record).marks:
            assert mark.flagged or not mark.reason
            if mark.flagged:
                yield record.game_at(mark.step - 1), mark


class After:
    """The game after a move that draws nothing. It allows going over, so no seat gets stuck."""

    def __init__(self, game, move):
        self.seat, self.card = game.turn, move.card
        self.unseen = [*sum(game.hands, ()), *snapshot(game)["pile"].split()]
        for card in game.hands[self.seat]:
            self.unseen.remove(card)
        self.game = restore(snapshot(game), game.seed, replace(game.rules, allow_bust=True))
        entry = self.game.apply(Action(self.seat, "play", move._replace(draw=False)))
        self.total, self.lost = entry.total, entry.loser == self.seat
        self.hand, self.goes_on = self.game.hands[self.seat], self.game.turn == self.seat

    def safe_at_101(self):
        return [card for card in self.hand if survives(card, 101)]

    def safe_for_the_next_seat(self):
        assert not self.goes_on
        return sum(survives(card, self.total, self.game.cards_owed) for card in self.unseen)

    def seats_before_own_turn(self):
        """Let each seat play a PASS, until the turn is back."""
        passes = {"hands": ["PASS"] * self.game.seats}
        game = restore(snapshot(self.game) | passes, "", self.game.rules)
        while game.turn != self.seat:
            game.play(Move("PASS", draw=False))
        return game.step - self.game.step


@cache
def survives(card, total, cards_owed=1):
    spare = "9" if card == "8" else "8"
    game = position([[card, spare], None], total=total, cards_owed=cards_owed)
    moves = [move for move in game.legal if move.card == card]
    return bool(moves) and game.apply(Action(0, "play", moves[0])).loser is None


def highest_total_for(card):
    return next(total for total in range(101, 0, -1) if survives(card, total))


def claimed(kind, game, bad, good):
    """Assert what a kind says, and return the values that it has to have."""

    def both(measure):
        return {"played": measure(bad), "better": measure(good)}

    assert not good.lost
    assert bad.lost == (kind == "goes_over")
    match kind:
        case "goes_over":
            return both(lambda after: after.total)
        case "hands_on_double":
            assert (game.cards_owed, good.game.cards_owed) == (2, 2)
            assert (bad.goes_on, good.goes_on) == (True, False)
            return both(lambda after: int(after.goes_on))
        case "room_for_second_card":
            assert (bad.goes_on, good.goes_on) == (True, True)
            assert good.total < bad.total
            assert not survives("10", bad.total)
            return both(lambda after: after.total)
        case "keeps_only_safe_card":
            assert [card for card in game.hands[bad.seat] if survives(card, 101)] == [bad.card]
            assert good.safe_at_101() == [bad.card]
            return both(lambda after: len(after.safe_at_101()))
        case "keeps_safe_card":
            assert (len(bad.safe_at_101()), len(good.safe_at_101())) == (1, 2)
            return both(lambda after: len(after.safe_at_101()))
        case "squeezes_next_seat":
            assert good.safe_for_the_next_seat() < bad.safe_for_the_next_seat()
            return both(After.safe_for_the_next_seat) | {"unseen": len(good.unseen)}
        case "doubles_next_seat":
            assert (good.card, bad.goes_on, good.goes_on) == ("DOUBLE", False, False)
            assert (bad.game.cards_owed, good.game.cards_owed) == (1, 2)
            return both(lambda after: after.game.cards_owed) | {"total": good.total}
        case "delays_own_turn":
            assert good.seats_before_own_turn() > bad.seats_before_own_turn() > 0
            return both(After.seats_before_own_turn)
        case "keeps_smaller_card":
            assert bad.card in good.hand
            assert good.card in bad.hand
            assert highest_total_for(bad.card) > highest_total_for(good.card)
            return {"played": highest_total_for(good.card), "better": highest_total_for(bad.card)}
        case "keeps_total_low":
            assert not any(survives(card, 101) for card in game.hands[bad.seat])
            assert good.total < bad.total
            return both(lambda after: after.total)


def checked_kinds(seeds, moves):
    kinds = Counter()
    for game, mark in islice(flagged_moves(seeds), moves):
        kinds[mark.reason and mark.reason.kind] += 1
        if reason := mark.reason:
            bad, good = After(game, mark.played), After(game, mark.options[0].move)
            assert reason.values == claimed(reason.kind, game, bad, good), mark
            known = {bad.card, good.card, "101", "DOUBLE", *map(str, reason.values.values())}
            assert set(re.findall(r"-?\d+|[A-Z]{4,}", reason.text)) <= known, mark
    return kinds


def test_nine_in_ten_flagged_moves_have_a_reason_and_each_is_true():
    kinds = checked_kinds("reasons", 1200)
    assert kinds.keys() - {None} == set(get_args(ReasonKind))
    assert (not_over := kinds.total() - kinds["goes_over"]) > 1000
    assert kinds[None] <= not_over / 10


@pytest.mark.parametrize(
    ("hand", "total", "owed", "played", "better", "text"),
    [
        ("5 7 PASS", 40, 1, "PASS", "7", "Playing 7 keeps PASS, the only card held that is safe"),
        ("4 8 10", 91, 1, "4", "10", "23 of the 55 unseen ones, against 40 after 4."),
        ("9 101 PASS", 98, 2, "101", "PASS", "PASS hands the DOUBLE on, while after 101 a second"),
        ("1 8 9", 40, 1, "1", "8", "keeps 1, which fits up to a total of 100; 8 fits only up to"),
        # The TURN would be needed as the second card, so it is not kept.
        ("9 9 TURN", 89, 2, "TURN", "9", None),
        # So far from 101, neither the two cards nor the order of the seats is the point.
        ("9 PASS DOUBLE", 20, 1, "PASS", "DOUBLE", None),
    ],
)
def test_a_reason_is_given_only_where_it_is_the_point(hand, total, owed, played, better, text):
    view = position([hand, None], total=total, cards_owed=owed).view(0)
    reason = reason_for(view, Move(played), Move(better))
    assert text in reason.text if text else reason is None


@pytest.mark.parametrize("judge", [quick_review, partial(review, samples=10)])
def test_going_over_is_a_mistake_even_if_the_safe_card_was_nearly_hopeless(judge):
    reviewed = judge(gone_over_at_step_19())
    mark = reviewed.marks[-1]
    assert (mark.step, mark.flagged, mark.options[0].move) == (19, True, Move(101))
    assert reviewed.lost_to_cards == ()
    said = "Playing 2 makes 103 and loses at once, while 101 makes 101, which is safe."
    assert said in str(reviewed).split("\n\n")[-2]
    assert said in reviewed._repr_html_()
    assert mark in set(reviewed.marks)


def test_going_over_is_a_mistake_even_if_the_safe_card_lost_in_every_deal():
    record = gone_over_at_step_19()
    *_, (view, move) = record.decisions()
    mark = mark_of(record, view, move, dict.fromkeys(view.legal, 1.0), noise=0.5)
    assert (mark.flagged, mark.reason.kind, mark.options[0].move) == (True, "goes_over", Move(101))


def test_only_a_loser_with_nothing_to_answer_for_lost_to_the_cards():
    record = play([bots.expert] * 2, seed=1, rules=Rules(lives=1))
    loser, actions = record.ranking[1], record.actions
    assert quick_review(record).lost_to_cards == (loser,)
    assert str(quick_review(record)).count("lost to the cards") == 1

    def unlucky(*actions):
        changed = replace(record, actions=actions, ranking=None)
        return quick_review(changed.verify().record()).lost_to_cards

    *before, last = actions
    assert unlucky(*actions) == (loser,)
    assert unlucky(*before) == ()
    assert unlucky(*before, Action(loser, "resign")) == ()
    assert unlucky(*before, Action(loser, "resign", auto=True)) == ()
    assert unlucky(*before, replace(last, auto=True)) == ()


def test_a_loser_who_forgot_to_draw_did_not_lose_to_the_cards():
    def forgetful(view):
        return bots.expert(view)._replace(draw=len(view.hand) < 3)

    games = (play([forgetful, bots.expert], seed=seed, rules=Rules(lives=1)) for seed in count())
    reviewed = quick_review(next(game for game in games if game.winner == 1 and game.actions[5:]))
    assert not reviewed.costliest(0)
    assert reviewed.lost_to_cards == ()

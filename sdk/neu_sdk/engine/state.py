"""The state of a game, and the three actions that change it."""

import os
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

from neu_sdk.engine.cards import DECK, DOUBLE, TURN, Card, Cards, in_order
from neu_sdk.engine.hand import EMPTY, Hand, moves_in
from neu_sdk.engine.memo import Memo
from neu_sdk.engine.moves import Action, LogEntry, LostRound, Move, Play
from neu_sdk.engine.rules import (
    HAND_SIZE,
    LIMIT,
    MAX_SEATS,
    MIN_SEATS,
    STANDARD,
    Rules,
    admit,
    safe_moves,
    total_after,
)
from neu_sdk.engine.seating import Seating, seating_of
from neu_sdk.engine.shuffle import check_seed, first_seat_of, shuffled
from neu_sdk.errors import IllegalMove, InvalidValue
from neu_sdk.text.words import integer, quoted


@dataclass(slots=True, init=False, eq=False, repr=False)
class State:
    """The rules at work. `Game` adds the views and the record."""

    seats: int
    seed: str
    rules: Rules
    step: int
    round: int
    total: int
    direction: int
    turn: int | None
    """The seat to play; None once the game is over."""
    legal: tuple[Move, ...]
    """That seat's moves. While the game goes on, it is empty only if the seat has to draw first."""
    cards_owed: int
    may_draw: int | None
    lives: tuple[int, ...]
    out: tuple[int, ...]
    last_round: LostRound | None
    _from_seed: bool
    _first_seat: int | None
    _hands: list[Hand]
    _pile: list[Card]
    _discards: list[Card]
    _plays: list[Play]
    _seating: Seating
    _reshuffles: int
    _last_loss: tuple[int, list[Hand]] | None
    """The step that last lost a round, and the hands at that moment."""
    _actions: list[Action]
    _labels: tuple[dict[str, Any], ...]
    """By seat, the fields that all its views share. Empty until a view is asked for."""

    def __init__(
        self,
        seats: int,
        *,
        seed: str | int | None = None,
        rules: Rules = STANDARD,
        first_seat: int | None = None,
    ) -> None:
        if (size := integer(seats)) is None or not MIN_SEATS <= size <= MAX_SEATS:
            raise InvalidValue(f"A game has {MIN_SEATS} to {MAX_SEATS} seats, not {quoted(seats)}.")
        if not isinstance(rules, Rules):
            raise InvalidValue(f"Give rules as in Rules(lives=1), not {quoted(rules)}.")
        self.seats = size
        self.seed = os.urandom(32).hex() if seed is None else check_seed(seed)
        self.rules = rules
        self.step = 0
        self.round = 1
        self.lives = (rules.lives,) * size
        self.out = ()
        self._seating = seating_of(self.lives)
        self.last_round = self._last_loss = None
        self._from_seed = True
        self._first_seat = first = None if first_seat is None else self._check_seat(first_seat)
        self._actions = []
        self._labels = ()
        self._start_round(first_seat_of(self.seed, size) if first is None else first)

    def __repr__(self) -> str:
        return f"<Game of {self.seats} at step {self.step}: total {self.total}, lives {self.lives}>"

    # Actions

    def play(self, move: Move) -> None:
        """Play a card for the seat whose turn it is."""
        seat = self.turn
        if seat is None:
            raise _game_over()
        if type(move) is not Move or move not in self.legal:
            move = admit(move, self.legal, self._hands[seat].cards, self.total)
        action, play, card, target, draw = _STEPS[seat][move]
        self._actions.append(action)
        self.step += 1
        self._plays.append(play)
        self._discards.append(card)
        self._hands[seat] = self._hands[seat].minus[card.order]
        self.total = total_after(self.rules, self.total, card)
        if self.total > LIMIT:
            self._lose_round(seat)
            return
        if draw:
            self._take_card(seat)
            self.may_draw = None
        else:
            self.may_draw = seat
        self._give_turn(self._hand_over(seat, card, target))

    def draw(self, seat: int) -> None:
        """Take the card that `seat` did not draw with its move."""
        turn, seat = self._check_in(seat), int(seat)
        if self.may_draw != seat:
            raise IllegalMove(
                "no_draw_open", "You have no card to draw: you drew it, or play has gone on."
            )
        self._actions.append(Action(seat, "draw"))
        self.step += 1
        self.may_draw = None
        self._take_card(seat)
        self._give_turn(turn)

    def resign(self, seat: int) -> None:
        """Take `seat` out of the game, on turn or not."""
        turn, seat = self._check_in(seat), int(seat)
        self._actions.append(Action(seat, "resign"))
        self.step += 1
        if self.may_draw == seat:
            self.may_draw = None
        self._set_lives(seat, 0)
        if self.turn is None:
            return
        if seat == turn:
            self.cards_owed = 1
            turn = self._seating.after[self.direction][seat]
        self._give_turn(turn)

    def apply(self, action: Action) -> LogEntry:
        """Take any action for the seat that it names, and return what came of it."""
        round = self.round
        taken, total, loser = self._take(action)
        card, target, draw = taken.move or (None, None, None)
        return LogEntry(
            self.step, round, taken.seat, taken.action, card, target, draw, total, loser, taken.auto
        )

    def _take(self, action: Action) -> tuple[Action, int, int | None]:
        """Return the action as it is kept, its total and its loser. A log entry costs far more."""
        seat, round, out = action.seat, self.round, len(self.out)
        if action.move and action.action == "play" and type(seat) is int and seat == self.turn:
            self.play(action.move)  # Nearly every action is this, and needs no other check.
        elif action.action == "draw":
            self.draw(seat)
        elif action.action == "resign":
            self.resign(seat)
            out += 1
        elif action.action != "play" or action.move is None:
            raise InvalidValue('An action is a "play" with its move, a "draw" or a "resign".')
        elif (turn := self._check_in(seat)) != seat:
            raise IllegalMove("not_your_turn", f"It is seat {turn}'s turn, not seat {seat}'s.")
        else:
            self.play(action.move)
        if action.auto or action.note:
            self._actions[-1] = replace(self._actions[-1], auto=action.auto, note=action.note)

        total, loser = self.total, None
        if self.last_round and self.round > round:
            total, loser = self.last_round.total, self.last_round.loser
        elif len(self.out) > out:
            loser = self.out[-1]
        return self._actions[-1], total, loser

    def _keep_note(self, note: str | None) -> None:
        """Put a bot's note on the last action."""
        self._actions[-1] = replace(self._actions[-1], note=note)

    # The rules behind them

    def _hand_over(self, seat: int, card: Card, target: int | None) -> int:
        """Decide how many cards are owed next, and return the seat that owes them."""
        if self.cards_owed == 2 and card.is_number:
            self.cards_owed = 1  # The same seat still owes its second card.
            return seat
        if card is DOUBLE:
            self.cards_owed = 2
        elif card is TURN:
            self.direction = -self.direction
        return self._seating.after[self.direction][seat] if target is None else target

    def _give_turn(self, seat: int) -> None:
        """Put a seat on turn and list its moves. With none, and no draw open, it loses."""
        hand = self._hands[seat]
        if hand.has_shot or self.cards_owed == 2:
            legal = moves_in(hand, self.cards_owed, self._seating.others[seat])
        else:
            legal = hand.usual_moves
        if not self.rules.allow_bust:
            legal = safe_moves(legal, self.total)
        self.turn, self.legal = seat, legal
        if not legal and self.may_draw != seat:
            self._lose_round(seat)

    def _take_card(self, seat: int) -> None:
        if not self._pile:
            self._reshuffles += 1
            self._pile = shuffled(in_order(self._discards), self.seed, self.round, self._reshuffles)
            self._discards = []
        self._hands[seat] = self._hands[seat].plus[self._pile.pop()]

    def _lose_round(self, loser: int) -> None:
        self._last_loss = self.step, self._hands.copy()
        self._set_lives(loser, self.lives[loser] - 1)
        if self.turn is not None:
            self.last_round = LostRound(loser, self.total, tuple(self._plays))
            self.round += 1
            self._start_round(loser)

    def _set_lives(self, seat: int, lives: int) -> None:
        """Leave a seat `lives`. With none it is out, and with one seat left the game is over."""
        everyone = list(self.lives)
        everyone[seat] = lives
        self.lives = tuple(everyone)
        if lives:
            return
        self.out += (seat,)
        self._seating = seating_of(self.lives)
        self._discards += self._hands[seat].cards
        self._hands[seat] = EMPTY
        if len(self.out) == self.seats - 1:
            self.turn, self.legal, self.cards_owed, self.may_draw = None, (), 1, None

    def _start_round(self, starter: int) -> None:
        self.total, self.cards_owed, self.may_draw, self._plays = 0, 1, None, []
        self._reshuffles = 0
        if self.rules.redeal or self.round == 1:
            self.direction, self._discards = 1, []
            self._pile = pile = shuffled(DECK, self.seed, self.round, 0)
            self._hands = [
                EMPTY.plus[pile.pop()].plus[pile.pop()].plus[pile.pop()] if left else EMPTY
                for left in self.lives
            ]
        else:
            for seat, left in enumerate(self.lives):
                while left and self._hands[seat].size < HAND_SIZE:
                    self._take_card(seat)
        if not self.lives[starter]:
            starter = self._seating.after[self.direction][starter]
        self._give_turn(starter)

    def _check_seat(self, seat: int) -> int:
        number = seat if type(seat) is int else integer(seat)
        if number is None or not 0 <= number < self.seats:
            raise InvalidValue(f"The seats are 0 to {self.seats - 1}, not {quoted(seat)}.")
        return number

    def _check_in(self, seat: int) -> int:
        """Refuse a seat that can no longer act. Returns whose turn it is."""
        if self.turn is None:
            raise _game_over()
        if not self.lives[self._check_seat(seat)]:
            raise IllegalMove("not_your_turn", f"Seat {seat} is out of this game.")
        return self.turn

    # Looking at it

    @property
    def hands(self) -> tuple[Cards, ...]:
        """Every seat's cards, in canonical order."""
        return tuple([hand.cards for hand in self._hands])

    @property
    def hands_at_loss(self) -> tuple[Cards, ...] | None:
        """If the last action lost a round, every seat's cards then, before the next deal."""
        step, hands = self._last_loss or (None, [])
        return tuple([hand.cards for hand in hands]) if step == self.step else None

    @property
    def pile(self) -> int:
        """How many cards are left to draw before a reshuffle."""
        return len(self._pile)

    @property
    def discards(self) -> Cards:
        """What lies face up, oldest first. A reshuffle empties it."""
        return tuple(self._discards)

    @property
    def plays(self) -> tuple[Play, ...]:
        """This round's cards, in order."""
        return tuple(self._plays)

    @property
    def winner(self) -> int | None:
        """The last seat with a life, once the game is over."""
        return self.lives.index(max(self.lives)) if self.turn is None else None

    @property
    def ranking(self) -> tuple[int, ...] | None:
        """The winner, then the others from last out to first out, once the game is over."""
        return None if (winner := self.winner) is None else (winner, *reversed(self.out))

    def _public(self) -> dict[str, Any]:
        return {
            "rules": self.rules,
            "step": self.step,
            "round": self.round,
            "total": self.total,
            "direction": self.direction,
            "turn": self.turn,
            "cards_owed": self.cards_owed,
            "may_draw": self.may_draw,
            "lives": self.lives,
            "out": self.out,
            "hand_sizes": tuple([hand.size for hand in self._hands]),
            "pile": len(self._pile),
            "discards": tuple(self._discards),
            "plays": tuple(self._plays),
            "last_round": self.last_round,
        }

    def copy(self) -> Self:
        """Return the same game, to play on without changing this one."""
        game = object.__new__(type(self))
        # A loop over the fields would take three times as long.
        game.seats, game.seed, game.rules = self.seats, self.seed, self.rules
        game.step, game.round, game.total = self.step, self.round, self.total
        game.direction, game.turn, game.legal = self.direction, self.turn, self.legal
        game.cards_owed, game.may_draw, game.lives = self.cards_owed, self.may_draw, self.lives
        game.out, game._seating, game._last_loss = self.out, self._seating, self._last_loss
        game._discards, game._plays = self._discards.copy(), self._plays.copy()
        game.last_round, game._reshuffles = self.last_round, self._reshuffles
        game._from_seed, game._first_seat = self._from_seed, self._first_seat
        game._hands, game._pile = self._hands.copy(), self._pile.copy()
        game._actions, game._labels = self._actions.copy(), self._labels
        return game

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        game = memo[id(self)] = self.copy()  # What two copies share never changes.
        if of_a_subclass := getattr(self, "__dict__", None):
            vars(game).update(deepcopy(of_a_subclass, memo))
        return game


def _step_of(seat: int, move: Move) -> tuple[Action, Play, Card, int | None, bool]:
    """Return a move as the record and the table remember it, then its own fields."""
    move = Move(*move)  # Every game shares the result, so a subclass must not get into it.
    return Action(seat, "play", move), Play(seat, move.card, move.target), *move


_STEPS = [Memo(partial(_step_of, seat)) for seat in range(MAX_SEATS)]


def _game_over() -> IllegalMove:
    return IllegalMove("game_over", "The game is over.")

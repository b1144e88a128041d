"""One seat at a terminal: it tells a person what happens, and asks for their moves."""

import io
import re
import sys
import time
from collections.abc import Sequence
from contextlib import suppress

from neu_sdk import Action, Card, IllegalMove, InvalidValue, LogEntry, Move, Rules, View
from neu_sdk.engine.rules import LIMIT, admit
from neu_sdk.terminal.narration import (
    describe_action,
    describe_loss,
    describe_result,
    describe_round,
    describe_rules,
    seat_names,
)
from neu_sdk.text.words import listing, plain, quoted, whole_number

_PAUSE_SECONDS = 0.4
_HELP = f"""\
Play a card onto the total. Whoever takes it past {LIMIT} loses a life.
  7, -10, 50  add to the total       101     sets it to {LIMIT}
  pass        the turn moves on      turn    reverses the direction
  shot NAME   picks who plays next   double  the next seat owes two cards
  resign      gives up the game      quit    stops here"""
_SHOT_AT = re.compile(r"(?:shot|ショット)\s*(?:at\s+)?(?:seat\s*(?=\d))?(.*)")


class Console:
    """Raises `EOFError` when the person quits."""

    def __init__(self, players: Sequence[str], seat: int, rules: Rules) -> None:
        self._names = seat_names(players)
        self._seat = seat
        self._lives = [rules.lives] * len(players)
        self._round = 0
        self.step = 0
        """The last step that has been told."""
        _prepare_keyboard()
        print(f"{listing(self._names)}; {describe_rules(rules)}.")
        print(f"You are {self._names[seat]}. Type a card to play it, or help.")

    def tell(self, entry: LogEntry, *, aloud: bool = True) -> None:
        """Follow the game by one step."""
        if aloud:
            self._open_round(entry.round)
            self._pause(entry)
            deed = describe_action(entry, self._names)
            print(f"{entry.total:>6}  {self._names[entry.seat]} {deed}", flush=True)
        self.step = entry.step
        if entry.action == "resign":
            self._lives[entry.seat] = 0
        if (loser := entry.loser) is not None:
            self._lives[loser] -= 1
            if aloud:
                print(f"{'':8}{describe_loss(entry, self._names[loser], self._lives[loser])}")

    def wait_for(self, view: View) -> None:
        """Say which other player is on turn."""
        if view.turn is not None:
            self._open_round(view.round)
            print(f"{'':8}Waiting for {self._names[view.turn]}.", flush=True)

    def finish(self, ranking: Sequence[int]) -> None:
        """Announce the result."""
        cheer = " Well played!" if ranking[0] == self._seat else ""
        print(f"\n{describe_result(ranking, self.step, self._names)}{cheer}")

    def ask(self, view: View) -> Action:
        """Return a legal action for the seat on turn, asking until there is one."""
        if view.may_draw == view.seat:
            return Action(view.seat, "draw")
        self._open_round(view.round)
        self._show(view, view.seconds_left)
        while True:
            try:
                if action := self._read(view, _typed("Your card: ")):
                    return action
            except (IllegalMove, InvalidValue) as error:
                print(error)

    def _read(self, view: View, typed: str) -> Action | None:
        if typed in ("", "?", "h", "help"):
            if typed:
                print(_HELP)
            self._show(view, None)
            return None
        if typed == "resign":
            return Action(view.seat, "resign") if _agreed("Give up the game?") else None
        shot = _SHOT_AT.fullmatch(typed)
        move = Move(Card.SHOT, self._target(view, shot[1])) if shot else Move(typed)
        move = admit(move, view.legal, view.hand, view.total)
        total = view.total_after(move)
        if total > LIMIT and view.safe and not _agreed(f"That makes {total} and loses. Play it?"):
            return None
        return Action(view.seat, "play", move)

    def _target(self, view: View, typed: str) -> int | None:
        """Read whom a SHOT names: a seat's number, or the start of its name."""
        names = {m.target: self._names[m.target] for m in view.legal if m.target is not None}
        if not names or (len(names) == 1 and not typed):
            return None
        choices = listing((f"{seat} for {name}" for seat, name in names.items()), "or")
        typed = typed or _typed(f"At whom? {choices}: ")
        found = (
            [seat for seat in names if seat == whole_number(typed)]
            or [seat for seat, name in names.items() if _word(name) == typed]
            or [seat for seat, name in names.items() if _word(name).startswith(typed)]
        )
        if len(found) != 1:
            raise InvalidValue(f"{quoted(typed)} names no one seat. Type shot and {choices}.")
        return found[0]

    def _show(self, view: View, seconds_left: float | None) -> None:
        notes = [f"The total is {view.total}."]
        if view.cards_owed == 2:
            notes.append("You owe two cards, unless you play PASS, TURN or SHOT.")
        if sum(map(bool, view.lives)) > 2:
            notes.append(f"{self._names[view.next_seat]} is next.")
        if seconds_left is not None:
            notes.append(f"You have {seconds_left:,.0f} seconds.")
        print(*notes)
        print("You hold", *(_face(view, card) for card in view.hand), sep="    ")

    def _open_round(self, round: int) -> None:
        if round > self._round:
            self._round = round
            print(f"\n{describe_round(round, self._lives, self._names)}")

    def _pause(self, entry: LogEntry) -> None:
        """Let the others' cards fall one at a time, for someone who is watching and still in."""
        if entry.seat != self._seat and self._lives[self._seat] and sys.stdout.isatty():
            time.sleep(_PAUSE_SECONDS)


def _face(view: View, card: Card) -> str:
    """Show a card with what it would do."""
    if all(move.card is not card for move in view.legal):
        return f"[{card}] not allowed"
    if not card.is_number:
        return f"[{card}]"
    total = view.total_after(card)
    return f"[{card}] {'loses' if total > LIMIT else f'makes {total}'}"


def _typed(prompt: str) -> str:
    try:
        typed = _word(input(prompt))
    except (EOFError, KeyboardInterrupt):
        print()
        raise
    if typed in ("q", "quit", "exit"):
        raise EOFError
    return typed


def _agreed(question: str) -> bool:
    return _typed(f"{question} [y/N] ") in ("y", "yes", "はい")


def _word(text: str) -> str:
    return plain(text).strip("\ufeff[]").casefold()


def _prepare_keyboard() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 (With it, the arrow keys work in `input`.)

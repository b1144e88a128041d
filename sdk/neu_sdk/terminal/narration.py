"""Tells a game in plain text."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import pairwise

from neu_sdk.engine.cards import SHOT, Cards
from neu_sdk.engine.moves import LogEntry
from neu_sdk.engine.rules import LIMIT, STANDARD, Rules
from neu_sdk.game import Frame, Record
from neu_sdk.text.layout import padded, width_of
from neu_sdk.text.words import counted, listing, printable


def narrate(record: Record) -> Iterator[str]:
    """Yield a game round by round, a line a step. Nothing is yielded of a record that is wrong."""
    game = record.verify()
    names = seat_names(record.players)
    column = max(map(width_of, [*names, "who"]))
    yield f"Game {printable(record.id)}: {listing(names)}" if record.id else listing(names)
    yield f"Seed {printable(record.seed)}; {describe_rules(record.rules)}."
    for before, after in pairwise(record.replay()):
        if not before.step or (before.entry and before.entry.round < before.round):
            yield from _new_round(before, names, column)
        if entry := after.entry:
            name, deed = padded(names[entry.seat], column), describe_action(entry, names)
            held = _cards(before.hands[entry.seat])
            yield f"{entry.step:>6}  {name}  {held:<19}  {entry.total:>5}  {deed}"
            yield from (f"{'':8}> {printable(line)}" for line in (after.note or "").splitlines())
            if entry.loser is not None:
                yield f"{'':8}{describe_loss(entry, names[entry.loser], after.lives[entry.loser])}"
    yield ""
    if game.ranking:
        yield describe_result(game.ranking, game.step, names)
    else:
        yield f"The game is not finished after {counted(game.step, 'step')}."


def seat_names(players: Sequence[str]) -> list[str]:
    """Return names that are safe to print, with the seat beside those that stand twice."""
    return [
        printable(name if players.count(name) == 1 else f"{name} ({seat})")
        for seat, name in enumerate(players)
    ]


def describe_rules(rules: Rules) -> str:
    standard = asdict(STANDARD)
    changed = [
        f"{name} {str(value).lower()}"
        for name, value in asdict(rules).items()
        if value != standard[name]
    ]
    return f"house rules: {', '.join(changed)}" if changed else "standard rules"


def describe_round(round: int, lives: Sequence[int], names: Sequence[str]) -> str:
    still_in = (f"{name} {left}" for name, left in zip(names, lives, strict=True) if left)
    return f"Round {round}. Lives: {', '.join(still_in)}"


def describe_result(ranking: Sequence[int], steps: int, names: Sequence[str]) -> str:
    winner, *others = (names[seat] for seat in ranking)
    return f"{winner} wins after {counted(steps, 'step')}, ahead of {listing(others)}."


def describe_action(entry: LogEntry, names: Sequence[str]) -> str:
    deed = {"play": f"plays {entry.card}", "draw": "draws late", "resign": "resigns"}[entry.action]
    if entry.card is SHOT and entry.target is not None:
        deed += f" at {names[entry.target]}"
    if entry.draw is False:
        deed += " and does not draw"
    return f"{deed} (out of time)" if entry.auto else deed


def describe_loss(entry: LogEntry, name: str, lives: int) -> str:
    cause = f"passes {LIMIT}" if entry.total > LIMIT else "has no card to play"
    if not lives:
        return f"{name} {cause} and is out."
    return f"{name} {cause} and has {counted(lives, 'life', 'lives')} left."


def _new_round(frame: Frame, names: list[str], column: int) -> Iterator[str]:
    yield ""
    yield describe_round(frame.round, frame.lives, names)
    yield f"{'step':>6}  {'who':<{column}}  {'holding':<19}  total"


def _cards(cards: Cards) -> str:
    return " ".join(cards) or "-"

"""How long each bot thinks, and which games it forfeits."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from neu_sdk.engine.rules import STANDARD
from neu_sdk.lab.contests.contest import Contest
from neu_sdk.lab.contests.referee import Failure, Outcome
from neu_sdk.terminal.flags import USUAL_LIMIT, flags_for
from neu_sdk.text.commands import join_command
from neu_sdk.text.words import printable

_FORFEITS_SHOWN = 3


@dataclass(frozen=True)
class Forfeit:
    """A game that a bot lost by raising, by ending, or by giving no legal move in time."""

    bot: str
    game: int
    """Counted from 1, as the lines of the saved records are."""
    step: int
    reason: str
    traceback: str
    """Empty if the bot did not raise."""
    command: str
    """What plays this game again, alone."""
    output: str = field(default="", compare=False)
    """The last lines that the bot had printed."""

    def __str__(self) -> str:
        lines = [
            f"{self.bot} forfeited game {self.game} at step {self.step}.",
            # Indented, no line that the bot has written can pass for the command.
            *(f"  {line}" for line in (self.traceback or self.reason).splitlines()),
            *(["It last printed:"] if self.output else []),
            *(f"  {line}" for line in self.output.expandtabs().splitlines()),
            f"Repeat it with: {self.command}",
        ]
        return "\n".join(map(printable, lines))


class BotStats:
    """Entrants of one name count together. `command` is a `repeat_command`."""

    def __init__(self, names: Sequence[str], command: Callable[[int, bool], str]) -> None:
        self.forfeits: Counter[str] = Counter()
        self._names, self._command = names, command
        self._moves = dict.fromkeys(names, 0)
        self._seconds = dict.fromkeys(names, 0.0)
        self._slowest = dict.fromkeys(names, 0.0)
        self._kinds: dict[str, dict[object, tuple[int, Failure]]] = {name: {} for name in names}

    def add(self, game: Outcome, unreported: Collection[int] = ()) -> None:
        """Take in a game. The forfeits of the entrants in `unreported` are only counted."""
        for seat, entrant in enumerate(game.seated):
            name = self._names[entrant]
            self._moves[name] += game.moves[seat]
            self._seconds[name] += game.seconds[seat]
            self._slowest[name] = max(self._slowest[name], game.slowest[seat])
        for failure in game.forfeits:
            name = self._names[entrant := game.seated[failure.seat]]
            self.forfeits[name] += 1
            kinds, place = self._kinds[name], failure.traceback.rstrip().rpartition("\n")[0]
            if len(kinds) < _FORFEITS_SHOWN and entrant not in unreported:
                kind = place, failure.timed_out, failure.crashed
                kinds.setdefault(kind, (game.number + 1, failure))

    def ms_per_move(self, name: str) -> float:
        return 1000 * self._seconds[name] / max(self._moves[name], 1)

    def slowest_ms(self, name: str) -> float:
        return 1000 * self._slowest[name]

    def first_forfeits(self) -> tuple[Forfeit, ...]:
        """Return each bot's first forfeit of each kind."""
        return tuple(
            Forfeit(name, game, it.step, it.reason, it.traceback, command, it.output)
            for name, kinds in self._kinds.items()
            for game, it in kinds.values()
            for command in [self._command(game, it.timed_out)]
        )


def repeat_command(
    runner: str,
    contest: Contest,
    bots: Sequence[str | None],
    options: Mapping[str, int],
    game: int,
    timed_out: bool,
    *,
    against: Sequence[str | None] = (),
    file: str | None = None,
) -> str:
    """Return the shell command that repeats a game, or the call if a bot has no address.

    With `file`, the game is taken from there, and not from the seed.
    """
    rules, limit = contest.terms.rules, contest.terms.move_seconds
    options = {name: value for name, value in options.items() if value}
    # Unless it is named, the usual limit does not hold in that game, so a debugger works.
    names_limit = timed_out or limit != USUAL_LIMIT
    if None in (*bots, *against):
        given = ["against=against"] if against else []
        given += [f"save={file!r}, resume=True" if file else f"seed={contest.seed!r}"]
        given += [f"{name}={value}" for name, value in options.items()]
        given += [] if rules == STANDARD else [f"rules={rules}"]
        if (limit and runner == "arena") or (names_limit and runner == "league"):
            given.append(f"move_seconds={limit and f'{limit:g}'}")
        return f"{runner}(bots, {', '.join(given)}, only={game})"
    words = ["neu", runner, *map(str, bots)]
    words += ["--against", *map(str, against)] if against else []
    words += [f"--resume={file}" if file else f"--seed={contest.seed}"]
    words += [
        f"--{name}" if value is True else f"--{name}={value}" for name, value in options.items()
    ]
    words += flags_for(rules)
    words += [f"--move-seconds={f'{limit:g}' if limit else 'none'}"] if names_limit else []
    return join_command([*words, f"--only={game}"])

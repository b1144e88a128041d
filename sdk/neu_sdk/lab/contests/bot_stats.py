"""How long each bot thinks, and which games it forfeits."""

import shlex
from collections import Counter
from collections.abc import Callable, Collection, Sequence

from neu_sdk.engine.rules import STANDARD
from neu_sdk.lab.contests.results import Forfeit
from neu_sdk.running.referee import Contest, Outcome
from neu_sdk.terminal.flags import flags_for

_FORFEITS_SHOWN = 3


class BotStats:
    """Entrants of one name count together. `command` returns what repeats a game, by its number."""

    def __init__(self, names: Sequence[str], command: Callable[[int], str]) -> None:
        self.forfeits: Counter[str] = Counter()
        self._names, self._command = names, command
        self._moves = dict.fromkeys(names, 0)
        self._seconds = dict.fromkeys(names, 0.0)
        self._slowest = dict.fromkeys(names, 0.0)
        self._kinds: dict[str, dict[object, Forfeit]] = {name: {} for name in names}

    def add(self, game: Outcome, unreported: Collection[int] = ()) -> None:
        """Take in a game. The forfeits of the entrants in `unreported` are only counted."""
        for seat, entrant in enumerate(game.seated):
            name = self._names[entrant]
            self._moves[name] += game.moves[seat]
            self._seconds[name] += game.seconds[seat]
            self._slowest[name] = max(self._slowest[name], game.slowest[seat])
        for seat, step, reason, traceback, timed_out, crashed in game.forfeits:
            name, number = self._names[game.seated[seat]], game.number + 1
            self.forfeits[name] += 1
            kinds, place = self._kinds[name], traceback.rstrip().rpartition("\n")[0]
            is_new = (kind := (place, timed_out, crashed)) not in kinds
            if is_new and len(kinds) < _FORFEITS_SHOWN and game.seated[seat] not in unreported:
                kinds[kind] = Forfeit(name, number, step, reason, traceback, self._command(number))

    def ms_per_move(self, name: str) -> float:
        return 1000 * self._seconds[name] / max(self._moves[name], 1)

    def slowest_ms(self, name: str) -> float:
        return 1000 * self._slowest[name]

    def first_forfeits(self) -> tuple[Forfeit, ...]:
        """Return each bot's first forfeit of each kind."""
        return tuple(each for kinds in self._kinds.values() for each in kinds.values())


def repeat_command(
    runner: str, contest: Contest, bots: Sequence[str | None], game: int, **options: int
) -> str:
    """Return the shell command that repeats a game, or the call if a bot has no address."""
    rules, limit = contest.rules, contest.move_seconds
    if None in bots:
        given = [f"seed={contest.seed!r}", *(f"{name}={value}" for name, value in options.items())]
        given += [] if rules == STANDARD else [f"rules={rules}"]
        given += [f"move_seconds={limit:g}"] if limit else []
        return f"{runner}(bots, {', '.join(given)}, only={game})"
    words = ["neu", runner, *map(str, bots), f"--seed={contest.seed}"]
    words += [*(f"--{name}={value}" for name, value in options.items()), *flags_for(rules)]
    words += [f"--move-seconds={limit:g}"] if limit else []
    return shlex.join([*words, f"--only={game}"])

"""What `neu run` prints and saves as its games go by."""

import sys
from collections import deque
from contextlib import suppress
from time import monotonic
from typing import Self, TextIO

from neu_sdk.answers import Table, Tournament
from neu_sdk.cli.tournament import link_to, state_of, tournament_json, tournament_text
from neu_sdk.client.client import Client
from neu_sdk.client.runner.reports import (
    Entered,
    Failed,
    Finished,
    Missed,
    Notice,
    Report,
    is_lost_on_time,
)
from neu_sdk.errors import NeuError
from neu_sdk.records.writer import RecordWriter
from neu_sdk.terminal.output import Progress, print_json
from neu_sdk.text.words import counted, listing, printable

_SECONDS_BETWEEN_WARNINGS = 10
_TRACEBACKS_KEPT = 100
_WHY_OUT = {
    "withdrew": "This player has withdrawn.",
    "removed": "This player was removed by the tournament's creator.",
    "absent": "This player was withdrawn, since it stayed away for too long.",
}


class Commentary:
    """Results go to `output`, records to `file`, and all else to standard error."""

    def __init__(
        self,
        client: Client,
        my_id: str,
        output: TextIO,
        file: RecordWriter | None,
        *,
        as_json: bool,
    ) -> None:
        self._my_id = my_id
        self._client, self._output, self._file, self._as_json = client, output, file, as_json
        self._progress = Progress()
        self._counts = {"games": 0, "won": 0, "failures": 0, "timeouts": 0, "lost_on_time": 0}
        self._meetings = self._outlasted = 0
        self._rating: float | None = None
        self._tracebacks: deque[str] = deque(maxlen=_TRACEBACKS_KEPT)
        self._next_warning = 0.0
        self._has_entered = self._was_cut_short = self._has_advised = False
        self.outlives_readers = False
        """Set at Ctrl-C, which also ends a program like `tee`. The open games still need moves."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._progress.wipe()

    def say(self, line: str) -> None:
        self._progress.wipe()
        print(printable(line), file=sys.stderr)

    def report(self, news: Report) -> None:
        try:
            self._report(news)
        except BrokenPipeError:
            if not self.outlives_readers:
                raise

    def _report(self, news: Report) -> None:
        match news:
            case Finished(table, record):
                if self._file and record:
                    self._file.add(record.to_json())
                self._game(table)
            case Failed(error):
                self._counts["failures"] += 1
                if error.traceback not in self._tracebacks:
                    self._tracebacks.append(error.traceback)
                    for line in error.traceback.splitlines():
                        self.say(line)
                self.say(str(news))
            case Missed():
                self._timeout(news)
            case Entered(tournament):
                self._has_entered = True
                link = link_to(tournament, self._client.url)
                self.say(f"Entered {tournament.name}, which {state_of(tournament)}: {link}")
            case Notice(text):
                self.say(text)
            case Tournament():
                self._standings(news)
                return
        if self._counts["games"]:
            self._progress.show(self._so_far())

    def sum_up(self) -> int:
        """Print the whole run's result, and return the exit status."""
        counts, left, rating = self._counts, 0, self._rating
        with (
            suppress(NeuError),  # A run that is stopped in an outage still has its result.
            Client(self._client.url, self._client.token, timeout=5, patience=2) as client,
        ):
            rating, left = client.me().rating, client.turns().unfinished
        text = f"Won {counts['won']:,} of {counted(counts['games'], 'game')}."
        if rating is not None and not self._has_entered:
            text += f" The rating is now {rating:.0f}."
        self._result(text, counts | {"rating": rating})
        if counts["timeouts"] or counts["lost_on_time"]:
            late = counted(counts["timeouts"], "move")
            lost = counted(counts["lost_on_time"], "game")
            self.say(f"{late} came too late, and the bot lost {lost} on time.")
        if left:
            self.say(f"{counted(left, 'game')} left unfinished, for the next run to take up.")
        return 1 if counts["failures"] or counts["lost_on_time"] or self._was_cut_short else 0

    def _game(self, table: Table) -> None:
        assert table.you and table.ranking  # noqa: PT018
        place, lost_on_time = table.ranking.index(table.you.seat) + 1, is_lost_on_time(table)
        self._counts["games"] += 1
        self._counts["won"] += place == 1
        self._counts["lost_on_time"] += lost_on_time
        self._meetings += len(table.seats) - 1
        self._outlasted += len(table.seats) - place
        self._rating = table.seats[table.you.seat].rating_after or self._rating
        names = [table.seats[seat].name for seat in table.ranking]
        outcome = "won " if place == 1 else "lost on time" if lost_on_time else "lost"
        self._result(
            printable(f"{table.id}  {outcome}  {listing(names)}"),
            {"game": table.id, "place": place, "ranking": names, "steps": table.step},
        )

    def _timeout(self, missed: Missed) -> None:
        self._counts["timeouts"] += 1
        if monotonic() >= self._next_warning:
            self._next_warning = monotonic() + _SECONDS_BETWEEN_WARNINGS
            self.say(str(missed))
        if missed.was_slow and not self._has_advised:
            self._has_advised = True
            self.say("Three timeouts lose a game. Keep to view.seconds_left, or add --workers.")

    def _standings(self, tournament: Tournament) -> None:
        self._result(tournament_text(tournament), tournament_json(tournament, self._client.url))
        if tournament.you != "entrant":
            why = {line.player_id: line.left for line in tournament.standings}.get(self._my_id)
            self.say(_WHY_OUT.get(why or "", "This player is no longer in the tournament."))
        self._was_cut_short |= tournament.you != "entrant" or tournament.status != "finished"

    def _so_far(self) -> str:
        score = self._outlasted / self._meetings
        text = f"{counted(self._counts['games'], 'game')}, score {score:.1%}"
        return text if self._rating is None else f"{text}, rating {self._rating:.0f}"

    def _result(self, text: str, data: object) -> None:
        self._progress.wipe()
        if self._as_json:
            print_json(data, self._output)
        else:
            print(text, file=self._output)
        self._output.flush()

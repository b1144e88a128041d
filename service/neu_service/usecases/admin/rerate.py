"""Rebuilds every rating from the stored matches, while the server goes on rating new ones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from neu_service.model import RatingChange, Results, Skill
from neu_service.store.admin.rerate import StoredMatch
from neu_service.store.admin.unfinished_commands import Command
from neu_service.store.unit_of_work import UnitOfWork
from neu_service.usecases.admin.batches import in_batches
from neu_service.usecases.ratings import rate_match
from neu_service.usecases.service import Service

_MATCHES_PER_COMMIT = 500
_PLAYERS_PER_READ = 5_000


@dataclass
class Summary:
    matches: int = 0
    left_out: int = 0
    """Matches with a banned player."""
    players_changed: int = 0


def rerate(service: Service) -> Summary:
    """Only the last commit changes a player's rating. If it is stopped before, run it again."""
    history, summary = service.store.rerating, Summary()
    with service.unit_of_work() as work:
        service.store.unfinished.begin(work, Command("rerate"))
    banned = history.banned_ids()
    rebuilt: dict[str, Results] = defaultdict(lambda: Results(0, 0, 0, Skill()))

    def changed_among(matches: Iterable[StoredMatch]) -> Iterator[StoredMatch]:
        for match in matches:
            ranked, ratings = match.ranked, []
            if any(seat.player_id in banned for seat in ranked):
                summary.left_out += 1
            else:
                summary.matches += 1
                results = [rebuilt[seat.player_id] for seat in ranked]
                before = [result.skill.rating for result in results]
                rate_match(ranked, rebuilt)
                ratings = list(map(RatingChange, before, [each.skill.rating for each in results]))
            if ratings != list(match.ratings):
                yield replace(match, ratings=ratings)

    done = 0
    while True:
        with service.unit_of_work() as work:
            end = history.hold_ratings(work)
            if end - done <= _MATCHES_PER_COMMIT:
                history.save(work, list(changed_among(history.matches(done, end, work))))
                summary.players_changed = _save_players(service, work, rebuilt)
                service.store.unfinished.end(work, Command("rerate"))
                return summary
        for matches in in_batches(changed_among(history.matches(done, end)), _MATCHES_PER_COMMIT):
            with service.unit_of_work() as work:
                history.save(work, matches)
        done = end


def _save_players(service: Service, work: UnitOfWork, rebuilt: dict[str, Results]) -> int:
    """Return how many of them changed."""
    ids, changed = service.store.rerating.player_ids(work), {}
    for start in range(0, len(ids), _PLAYERS_PER_READ):
        stored = service.store.ratings.lock(work, ids[start : start + _PLAYERS_PER_READ])
        for id, old in stored.items():
            new = replace(old, matches_played=rebuilt[id].matches_played, skill=rebuilt[id].skill)
            if new != old:
                changed[id] = new
    service.store.ratings.save(work, changed)
    return len(changed)

"""An example of each answer. Those of tables, logs and records are from one game, played here."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache

from neu_sdk import Action, Game, Move, Rules, __version__, answers
from neu_sdk.reviews.marks import Review
from neu_sdk.reviews.quick import quick_marks
from neu_service import model
from neu_service.api.framework.forms import spell_cursor
from neu_service.api.history import log_entry, record_json
from neu_service.api.players import built_in_bot
from neu_service.api.visibility import replay_for, short_turn_for, table_for
from neu_service.usecases.games.history import record_of

_AT = datetime(2026, 12, 25, 9, 30, 0, 125_000, UTC)
_ADA, _CAREFUL = model.Player("b7Kq2mXw", "ada"), model.Player.built_in("careful")
_GAME_ID, _SEED = "Vq3kX9c2mT7hLw5d", "duel-24892"


@cache
def examples() -> dict[type, object]:
    found = [*_of_players(), *_of_a_game(), *_of_a_tournament(), answers.Health("ok", __version__)]
    record, review = _of_a_finished_game()
    page = answers.RecordPage((record,), None)
    return {type(answer): answer for answer in [*found, page]} | {
        answers.RecordJson: record,
        answers.ReviewJson: review,
    }


def _of_players() -> list[object]:
    ada = answers.Player(*_ADA, 1000.0, 100.0, games_played=0, games_won=0, matches_played=0)
    rated = replace(ada, rating=1018.4, uncertainty=95.2, games_played=3, matches_played=2)
    bot = built_in_bot(replace(ada, **model.Player.built_in("random")._asdict()))
    return [
        ada,
        answers.Credentials(_ADA.id, _ADA.name, "neu_" + "0123456789abcdef" * 3),
        answers.FoundPlayerPage((ada,), None),
        answers.PlayerPage((rated,), None),
        answers.BuiltInBotPage((bot,), None),
        answers.Rank(12),
        answers.RatingPage((answers.RatedMatch(_GAME_ID, _AT, 1, 1000.0, 1024.6),), None),
        answers.OpponentPage(
            (answers.Opponent(*_CAREFUL, games=4, outlasted=3, score=0.75),), None
        ),
    ]


def _played(*, resigned: bool) -> tuple[model.Table, list[model.Logged]]:
    game = Game(2, seed=_SEED, first_seat=0)
    actions = [Action(0, "play", Move(10)), Action(1, "play", Move(9))]
    actions += [Action(0, "resign")] if resigned else []
    log = [model.Logged(game.apply(action), _AT) for action in actions]
    table = model.Table(
        id=_GAME_ID,
        status="finished" if resigned else "playing",
        version=1 + game.step,
        creator_id=_ADA.id,
        created_at=_AT,
        finished_at=_AT if resigned else None,
        private=False,
        rules=game.rules,
        seed=_SEED,
        seed_given=True,
        first_seat=0,
        turn_seconds=None,
        seats=(_ADA, _CAREFUL),
        timeouts=[0, 0],
        game=game,
    )
    return table, log


def _of_a_game() -> list[object]:
    (playing, log), (finished, _) = _played(resigned=False), _played(resigned=True)
    table, replay = table_for(playing, _ADA), replay_for(playing, finished, _ADA)
    turns = answers.Turns((table,), None, unfinished=1, unfinished_ids=(_GAME_ID,), seen="1.3")
    short = [short_turn_for(playing, _ADA)]
    event = answers.Event(
        id=spell_cursor((1, 907_060_870)),
        type="game_finished",
        at=_AT,
        game_id=_GAME_ID,
        tournament_id=None,
        players=(_ADA.name, _CAREFUL.name),
        player_ids=(_ADA.id, _CAREFUL.id),
        creator_id=_ADA.id,
        private=False,
        ranking=(1, 0),
        reason="resigned",
    )
    asked = answers.Invitation(_GAME_ID, "tournament", _AT, _ADA.id, "ada", "Friday night", None)
    return [
        table,
        replay,
        turns,
        answers.PlayedTurns(
            **vars(turns), results=(answers.MoveResult(_GAME_ID, 200, None, None),)
        ),
        answers.ShortTurns(tuple(filter(None, short)), None, (_GAME_ID,), "1.3", refused=()),
        answers.TablePage((table,), None),
        answers.FramePage((replay,), None, replay.status),
        answers.LogPage((log_entry(log[0]),), None, table.status),
        answers.EventPage((event,), event.id),
        asked,
        answers.InvitationPage((asked,), None),
        answers.Declined(_GAME_ID),
        answers.Leases((_GAME_ID,)),
    ]


def _of_a_finished_game() -> tuple[answers.RecordJson, answers.ReviewJson]:
    record = record_of(*_played(resigned=True))
    review = Review(record.players, "", tuple(quick_marks(record))[:1], quick=True)
    return record_json(record), review.to_dict()


def _of_a_tournament() -> list[object]:
    summary = answers.TournamentSummary(
        id="Tn8wR2xq5LcK7vZd",
        name="Class of spring",
        status="playing",
        version=7,
        end_reason=None,
        creator_id=_ADA.id,
        created_at=_AT,
        starts_at=None,
        started_at=_AT.replace(microsecond=0) + timedelta(minutes=1),
        finished_at=None,
        private=False,
        by_invitation=False,
        rules=Rules(),
        games=100,
        seats=2,
        turn_seconds=30,
        parallel=1,
        late_entry=False,
        away_seconds=300,
        waits_until=None,
        max_entrants=100,
        entrants=2,
        games_total=100,
        games_finished=40,
        you="entrant",
        your_terms=answers.EntryTerms(1, in_person=False),
    )

    def standing(
        rank: int, player: model.Player, score: float, low: float, high: float
    ) -> answers.Standing:
        return answers.Standing(
            rank,
            player.id,
            player.name,
            player.bot,
            40,
            60,
            score,
            low,
            high,
            timeouts=0,
            late_moves=0,
            resigned=0,
            parallel=1,
            away=False,
            withdrawn=False,
            left=None,
            left_at=None,
        )

    standings = standing(1, _ADA, 0.625, 0.47, 0.76), standing(2, _CAREFUL, 0.375, 0.24, 0.53)
    cross = {"ada": {"careful": 0.625}, "careful": {"ada": 0.375}}
    return [
        summary,
        answers.TournamentPage((summary,), None),
        answers.Tournament(
            **vars(summary),
            creator_name="ada",
            invited=(),
            standings=standings,
            winner_ids=(),
            cross=cross,
        ),
    ]

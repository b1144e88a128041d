"""Damages a database, as a slip in a SQL shell or a failing disk would."""

import sqlite3
from contextlib import closing

from tests.support.databases import sql

# Each spoils what a game's row repeats from its log and its seats.
TO_THE_ROW = [
    "snapshot = '['",
    "snapshot = NULL",
    'snapshot = replace(snapshot, \'"total":\', \'"total":null,"was":\')',
    "seating = 'null'",
    'seating = \'[["bot-random", "random", true]]\'',
    "timeouts = '[]'",
    "status = 'paused'",
]


def id_of(game):
    return game.rpartition("/")[2]


def damage_row(url, game, change):
    sql(
        url, f"UPDATE games SET {change} WHERE id = :id".replace(":null", r"\:null"), id=id_of(game)
    )


def damage_log(url, game, statement):
    """`statement` is an UPDATE or a DELETE of `moves`, and ends with a condition."""
    of_the_game = "game_number = (SELECT number FROM games WHERE id = :id)"
    sql(url, f"{statement} AND {of_the_game}", id=id_of(game))


def delete_player(url, player_id):
    """SQLite's own shell leaves foreign keys unchecked, so there the player's other rows stay."""
    if url.startswith("sqlite:///"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"), timeout=60)) as shell, shell:
            shell.execute("DELETE FROM players WHERE id = ?", [player_id])
        return
    sql(url, "UPDATE games SET creator_id = NULL WHERE creator_id = :id", id=player_id)
    for table in ("seats", "receipts"):
        sql(url, f"DELETE FROM {table} WHERE player_id = :id", id=player_id)
    sql(url, "DELETE FROM players WHERE id = :id", id=player_id)

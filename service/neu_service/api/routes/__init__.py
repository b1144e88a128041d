"""A route parses, calls one use case, and renders."""

from neu_service.api.routes import (
    events,
    friends,
    games,
    moves,
    players,
    system,
    tournaments,
    turns,
)

RESOURCES = (
    players.routes,
    games.routes,
    friends.routes,
    moves.routes,
    turns.routes,
    tournaments.routes,
    events.routes,
    system.routes,
)

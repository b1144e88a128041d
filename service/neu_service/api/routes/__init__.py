"""A route parses, calls one use case, and renders."""

from neu_service.api.routes import games, moves, players, system, turns

RESOURCES = (players.routes, games.routes, moves.routes, turns.routes, system.routes)

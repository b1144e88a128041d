"""The HTTP API. Each file has its requests, its routes, and the functions that build its answers.

A route parses, calls one use case, and builds one of `neu_sdk.answers`.
"""

from neu_service.api import events, history, lobby, play, players, search, system, tournaments

OPERATIONS = [
    operation
    for module in (players, lobby, play, search, history, tournaments, events, system)
    for operation in module.routes.operations
]

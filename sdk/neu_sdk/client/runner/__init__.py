"""Keeps one bot playing many games at a server, each move by its deadline.

`loop` talks to the server in a thread of its own, so a move that is ready never waits for the bot's
next one. `thinking` asks the bot. A source, `matches` or one of `entering`, brings the games.
"""

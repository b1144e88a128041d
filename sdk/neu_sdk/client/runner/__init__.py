"""Keeps one bot playing many games at a server, each move by its deadline.

`loop` has a thread of its own, which decides what to ask the server and waits for no single answer.
`thinking` asks the bot. A source brings as many games as `pace` allows: `matches`, `tournaments`,
a `challenge` or `invitations`.
"""

"""The one way to load, seat, ask, time and close a bot.

`entrants` says which bot is meant, without running it. `hosting` loads it and gives each seat its
instance, and `bot_process` does the same in a child process. `referee` plays one game of a
contest, and `parallel` plays many on `workers`, under a time limit.
"""

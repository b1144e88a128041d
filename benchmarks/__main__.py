"""Runs the benchmarks that are named, or all of them: `python -m benchmarks moves waiters`."""

import subprocess
import sys

ALL = [
    "engine",
    "arena",
    "league",
    "season",
    "review",
    "records",
    "learning",
    "moves",
    "tournaments",
    "final",
    "waiters",
    "neighbours",
    "growth",
    "players",
]

if unknown := set(sys.argv[1:]) - set(ALL):
    sys.exit(f"There is no benchmark called {min(unknown)}. There are: {', '.join(ALL)}.")
for name in sys.argv[1:] or ALL:
    if status := subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]):
        sys.exit(status)

"""The arena, and what the league shares with it."""

"""The bot `expert`: a small network, and what it is told of a position."""

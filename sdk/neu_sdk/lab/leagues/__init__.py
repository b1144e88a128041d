"""A round-robin of many bots, offline."""

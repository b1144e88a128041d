"""Stored games: the record, its JSON, and the files that hold it."""

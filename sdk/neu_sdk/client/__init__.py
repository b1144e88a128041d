"""Talks to a Neu server."""

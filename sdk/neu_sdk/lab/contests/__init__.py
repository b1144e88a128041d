"""Bots against bots, offline."""

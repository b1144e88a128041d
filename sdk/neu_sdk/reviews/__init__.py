"""Finds the costly moves of a game."""

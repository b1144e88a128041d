"""Reads games and their logs."""

"""Writes changes in transactions, and wakes those who wait for them."""

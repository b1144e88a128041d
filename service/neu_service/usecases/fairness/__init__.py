"""Shares a worker's time and connections among its callers."""

"""Writes the contract, `openapi.yaml`. A running server needs none of this."""

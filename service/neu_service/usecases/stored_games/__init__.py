"""Finding, replaying and reviewing games."""

"""Players: their accounts, tokens and results."""

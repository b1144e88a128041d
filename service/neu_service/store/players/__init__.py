"""Players, their names and their results."""

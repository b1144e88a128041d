"""Text as people type and read it. It knows nothing of the game."""

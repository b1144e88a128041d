"""Opening, joining and playing games, and waiting for them."""

"""Who meets whom, and how they stand: the same for a league and for a server's tournament."""

"""What every commit checks, and what it writes besides the change itself."""

"""What the service does. No Flask and no SQL."""

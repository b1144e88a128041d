"""What every route shares: reading a request, routing it, refusing it and logging it."""

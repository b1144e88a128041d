"""What the `neu` and `neu-server` commands share."""

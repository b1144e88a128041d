"""What only an operator does, through `neu-server`."""

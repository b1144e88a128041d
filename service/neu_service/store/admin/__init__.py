"""What only an operator's commands and `Archive` need."""

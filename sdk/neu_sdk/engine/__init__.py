"""The rules of Neu. Standard library only: no clock and no network."""

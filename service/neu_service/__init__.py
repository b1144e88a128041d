"""The Neu service."""

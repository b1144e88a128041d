"""The version of both distributions."""

__version__ = "2.0.0"

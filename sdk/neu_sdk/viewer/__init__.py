"""The replay viewer. The service's pages draw their table with the same files."""

from neu_sdk.viewer.page import replay_page

__all__ = ["replay_page"]

"""The Neu service.

The names in `__all__` are public, and so are `app.create_app` and `settings.Settings`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from neu_sdk.answers import Opponent, RatedMatch
    from neu_sdk.answers import Player as Profile
    from neu_service.archive import Archive, GameSummary
    from neu_service.model import Logged
else:

    def __getattr__(name: str) -> object:
        # The server's master process must not import the store before gevent has patched a worker.
        if name not in __all__:
            raise AttributeError(f"module 'neu_service' has no attribute {name!r}")
        return getattr(import_module("neu_service.archive"), name)


__all__ = ["Archive", "GameSummary", "Logged", "Opponent", "Profile", "RatedMatch"]

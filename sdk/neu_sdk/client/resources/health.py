"""Whether the server is well."""

from dataclasses import dataclass

from neu_sdk.client.connection import Connection


@dataclass(frozen=True, slots=True)
class Health:
    status: str
    version: str


class HealthRoutes(Connection):
    def health(self) -> Health:
        """Check, once, that the server and its database answer."""
        return self._ask(Health, "GET /healthz", repeatable=False)

"""The web table: static pages that play through the public API."""

from neu_service.web.routes import blueprint

__all__ = ["blueprint"]

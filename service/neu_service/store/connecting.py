"""Opens the database that a URL names."""

from sqlalchemy import URL, exc, make_url

from neu_service.settings import Settings
from neu_service.store.database import Database, DatabaseError
from neu_service.store.sqlite import SQLite


def connect(settings: Settings) -> Database:
    """A URL may be a plain path to a SQLite file, or name any driver of PostgreSQL's."""
    text = settings.database_url.strip()
    if text.lower().startswith(("sqlite:", "postgres:", "postgresql:")) or "://" in text:
        try:
            url = make_url(text)
        except (exc.ArgumentError, ValueError):
            raise _not_a_database() from None
    else:
        url = URL.create("sqlite", database=text)
    match url.get_backend_name().lower():
        case "sqlite" if not url.host:
            return SQLite(url.set(drivername="sqlite"), settings)
        case "postgres" | "postgresql":
            from neu_service.store.postgres import PostgreSQL  # Its driver is an extra.

            return PostgreSQL(url, settings)
    raise _not_a_database()


def _not_a_database() -> DatabaseError:
    # The URL is not repeated, as it may hold a password.
    return DatabaseError(
        "A database's URL is sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
    )

"""Opens the database that a URL names."""

import re

from sqlalchemy import URL, exc, make_url

from neu_service.settings import Settings
from neu_service.store.databases.database import Database, DatabaseError
from neu_service.store.databases.sqlite import SQLite


def connect(settings: Settings) -> Database:
    """A URL may be a plain path to a SQLite file, or name any driver of PostgreSQL's."""
    text = settings.database_url.strip()
    if text.lower().startswith(("sqlite:", "postgres:", "postgresql:")) or "://" in text:
        try:
            url = make_url(text)
        except (exc.ArgumentError, ValueError):
            raise _not_a_database() from None
    elif re.search(r"(^|\s)(host|dbname|user|password)\s*=", text):
        raise _not_a_database()
    else:
        url = URL.create("sqlite", database=text)
    if "@" in (url.host or ""):
        raise DatabaseError("In a database's URL, write the @ of a password as %40.")
    match url.get_backend_name().lower():
        case "sqlite" if not url.host and not url.query:
            return SQLite(url.set(drivername="sqlite"), settings)
        case "postgres" | "postgresql":
            from neu_service.store.databases.postgres import PostgreSQL  # Its driver is an extra.

            return PostgreSQL(url, settings)
    raise _not_a_database()


def _not_a_database() -> DatabaseError:
    # The URL is not repeated, as it may hold a password.
    return DatabaseError(
        "A database's URL is sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
    )

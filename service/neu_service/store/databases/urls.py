"""Opens the database that a URL names."""

import re
from contextlib import closing
from pathlib import Path
from urllib.parse import unquote

from sqlalchemy import URL, exc, make_url

from neu_service.settings import Settings
from neu_service.store.databases.database import Database, DatabaseError
from neu_service.store.databases.sqlite import ReadOnlySQLite, SQLite

# libpq takes several hosts, or a socket's folder, where SQLAlchemy expects one host's name.
_LIBPQ_HOSTS = re.compile(
    r"(?P<start>[^/]+://(?:[^@]*@)?)(?P<hosts>[^/?@]*(?:,|%2[Ff])[^/?@]*)(?P<end>[/?][^@]*)?"
)
_HOST_AND_PORT = re.compile(r"\[?(.*?)\]?(?::(\d+))?")
# Hosting services add these for other drivers, and libpq would refuse them.
_FOR_OTHER_DRIVERS = ("pgbouncer", "connection_limit", "pool_timeout", "supa")


def connect(settings: Settings, *, read_only: bool = False) -> Database:
    """A URL may be a plain path to a SQLite file, or name any driver of PostgreSQL's."""
    url = _parse(settings.database_url.strip())
    if "@" in (url.host or ""):
        raise DatabaseError("In a database's URL, write the @ of a password as %40.")
    match url.get_backend_name().lower():
        case "sqlite" if not url.host and not url.query:
            if not url.database or url.database == ":memory:":
                raise DatabaseError("SQLite needs a file to keep games in, as in sqlite:///neu.db.")
            kind = ReadOnlySQLite if read_only else SQLite
            return kind(Path(url.database).expanduser(), settings)
        case "postgres" | "postgresql":
            from neu_service.store.databases.postgres import PostgreSQL  # Its driver is an extra.

            url = url.difference_update_query(_FOR_OTHER_DRIVERS)
            if url.query.get("schema") == "public":
                url = url.difference_update_query(["schema"])
            return PostgreSQL(_name_of(url), url, settings, read_only=read_only)
    raise _not_a_database()


def make_whole(settings: Settings) -> bool:
    """Move all of a SQLite database into its one file. Return False if a reader prevents that."""
    with closing(connect(settings)) as database:
        if isinstance(database, SQLite) and database.exists():
            return database.make_whole(seconds=0.5)
    return True


def _parse(text: str) -> URL:
    if not (text.lower().startswith(("sqlite:", "postgres:", "postgresql:")) or "://" in text):
        if re.search(r"(^|\s)(host|dbname|user|password)\s*=", text):
            raise _not_a_database()
        return URL.create("sqlite", database=text)
    try:
        if not (parts := _LIBPQ_HOSTS.fullmatch(text)):
            return make_url(text)
        url = make_url(parts["start"] + (parts["end"] or ""))
    except (exc.ArgumentError, ValueError):
        raise _not_a_database() from None
    pairs = [_HOST_AND_PORT.fullmatch(host) for host in parts["hosts"].split(",")]
    hosts, ports = zip(*(pair.groups("") for pair in pairs if pair), strict=True)
    url = url.update_query_dict({"host": unquote(",".join(hosts))})
    return url.update_query_dict({"port": ",".join(ports)}) if any(ports) else url


def _name_of(url: URL) -> str:
    """Leave out the password, and every option that might be one."""
    name = url.set(drivername="postgresql", query={}).render_as_string()
    hosts = url.normalized_query.get("host")
    return f"{name}?host={','.join(hosts)}" if hosts else name


def _not_a_database() -> DatabaseError:
    # The URL is not repeated, as it may hold a password.
    return DatabaseError(
        "A database's URL is sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
    )

"""From what somebody typed after `--database` to an engine with the right settings."""

import os
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from gloaming.store.errors import StoreError

# Without these, a database that vanishes from the network would hold moves for many minutes.
_TIMEOUTS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}


def default_database() -> Path:
    return user_data_path("gloaming", appauthor=False) / "gloaming.db"


def read_address(database: str | Path | None) -> URL:
    typed = str(database or default_database())
    if "://" not in typed:
        return URL.create("sqlite", database=str(Path(typed).expanduser().absolute()))
    try:
        url = make_url(typed)
    except (ArgumentError, ValueError):
        raise StoreError("The database’s address cannot be read as a URL.") from None
    kind = url.get_backend_name()
    if kind == "sqlite" and url.database:
        return read_address(url.database)
    if kind in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    raise StoreError(f"The database must be a file’s path or a postgresql:// URL, not {kind}://.")


def shown(url: URL) -> str:
    """The address, fit for a log."""
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql").difference_update_query(["password"]).render_as_string()


def make_engine(url: URL) -> Engine:
    engine = _sqlite(url) if url.get_backend_name() == "sqlite" else _postgresql(url)
    # Many rows to a statement: after each statement, its thread queues for the interpreter again.
    engine.dialect.use_insertmanyvalues_wo_returning = True
    return engine


def _postgresql(url: URL) -> Engine:
    try:
        return create_engine(
            url.update_query_dict({**_TIMEOUTS, **url.query}),
            hide_parameters=True,
            pool_pre_ping=True,
            connect_args={"client_encoding": "utf8"},
        )
    except ImportError:
        raise StoreError(
            "PostgreSQL needs the extra `postgres`: in Gloaming’s folder, install '.[postgres]'"
        ) from None


def _sqlite(url: URL) -> Engine:
    path = Path(str(url.database))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        # It holds every secret at every table, so only its owner may read it.
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 5})

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, record: Any) -> None:
        for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine

"""Brings a database up to today's format, or refuses it untouched."""

from pathlib import Path

from sqlalchemy import Connection, func, inspect, select

from gloaming.store.errors import StoreError
from gloaming.store.schema import metadata

MIGRATIONS = Path(__file__).with_name("migrations")
FORMAT = "0006"
"""The latest migration."""
_MIGRATION_LOCK = 0x676C6F616D


def migrate(connection: Connection) -> None:
    """In one transaction, which makes other processes that are starting wait their turn."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    else:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    present = set(inspect(connection).get_table_names())
    found = None
    if "alembic_version" in present:
        found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if found is None:
        # A PostgreSQL database may be shared with other programs; a file is not.
        ours = set(metadata.tables)
        foreign = (
            present - {"alembic_version"} if connection.dialect.name == "sqlite" else present & ours
        )
        if foreign:
            raise StoreError(f"it holds another program’s tables ({', '.join(sorted(foreign))})")
    if found != FORMAT:
        _upgrade(connection, found)
    connection.commit()


def _upgrade(connection: Connection, found: str | None) -> None:
    # Alembic is slow to import, and most starts have no use for it.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    if found is not None and found not in known:
        raise StoreError(
            f"its format is {found}, and this release knows those up to {FORMAT}. "
            "A newer Gloaming wrote it: upgrade to open it"
        )
    command.upgrade(config, FORMAT)

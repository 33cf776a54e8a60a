"""Brings a database up to today's format, or refuses it untouched."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from gloaming.store.errors import StoreError
from gloaming.store.schema import metadata

_MIGRATION_LOCK = 0x676C6F616D


def migrate(connection: Connection) -> None:
    """In one transaction, which makes other processes that are starting wait their turn."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    else:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and all(known.revision != found for known in scripts.walk_revisions()):
        raise StoreError(
            f"its format is {found}, and this release knows those up to "
            f"{scripts.get_current_head()}. A newer Gloaming wrote it: upgrade to open it"
        )
    if found is None:
        present = set(inspect(connection).get_table_names()) - {"alembic_version"}
        # A PostgreSQL database may be shared with other programs; a file is not.
        foreign = present if connection.dialect.name == "sqlite" else present & set(metadata.tables)
        if foreign:
            raise StoreError(f"it holds another program’s tables ({', '.join(sorted(foreign))})")
    command.upgrade(config, "head")
    connection.commit()

"""Finds out whether a database takes writes, leaving it as it was."""

import secrets

from sqlalchemy import Connection, false

from gloaming.store.schema import steps, tables


def write_nothing(connection: Connection) -> None:
    """Needs the locks and the rights that a move needs, but no disk."""
    for table in (tables, steps):
        connection.execute(table.delete().where(false()))


def write_and_erase(connection: Connection) -> None:
    """Its commit goes to the disk."""
    id = secrets.token_hex()
    connection.execute(tables.insert().values(id=id, code=id, seed=b""))
    connection.execute(steps.insert().values(table_id=id, step=0, at=0, data=""))
    connection.execute(tables.delete().where(tables.c.id == id))

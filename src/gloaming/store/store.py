"""Reading and writing tables. Every call blocks, and is safe from any thread."""

import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import msgspec
from sqlalchemy import Connection, bindparam, func, select
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from gloaming.engine.messages import msg, sentences
from gloaming.store.engines import make_engine, read_address, shown
from gloaming.store.errors import Conflict, Damaged, NoSuchTable, StoreError
from gloaming.store.migrating import migrate
from gloaming.store.notify import CHANNEL, Event, Stored, packed
from gloaming.store.schema import steps, tables
from gloaming.table.keys import Keys
from gloaming.table.open_table import OpenTable
from gloaming.table.rows import Row

_DECODER = msgspec.json.Decoder(Row)
_STEPS_AFTER = (
    select(steps.c.data)
    .where(steps.c.table_id == bindparam("table"), steps.c.step >= bindparam("step"))
    .order_by(steps.c.step)
)
_BAD_RECORD = (ValueError, LookupError, TypeError, AttributeError, msgspec.MsgspecError)


@dataclass(frozen=True, slots=True)
class Create:
    open_table: OpenTable


@dataclass(frozen=True, slots=True)
class Append:
    table: str
    row: Row


@dataclass(frozen=True, slots=True)
class Delete:
    table: str


Write: TypeAlias = Create | Append | Delete


@dataclass(frozen=True, slots=True)
class TableSummary:
    id: str
    step: int
    made: int
    played: int
    """Like `made`, in seconds since 1970."""


class Store:
    def __init__(self, database: str | Path | None = None) -> None:
        """Opens a file or a PostgreSQL URL, making or migrating it as need be."""
        url = read_address(database)
        self.name = shown(url)
        self.shared = url.get_backend_name() == "postgresql"
        """Other processes hear of what this one stores."""
        self.origin = secrets.token_hex(6)
        try:
            self.engine = make_engine(url)
            with self.engine.connect() as connection:
                migrate(connection)
                if not self.shared:
                    connection.exec_driver_sql("PRAGMA journal_mode=WAL")  # not a sentence
        except (SQLAlchemyError, OSError, StoreError) as error:
            if hasattr(self, "engine"):
                self.close()
            raise StoreError(
                msg(
                    "Cannot open the database {name}: {cause}.", name=self.name, cause=_cause(error)
                )
            ) from None

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _connected(self, writing: bool = False) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except IntegrityError:
            raise Conflict from None
        except SQLAlchemyError as error:
            cause = _cause(error)
            if writing:
                why = msg("The database cannot be written ({cause}).", cause=cause)
            else:
                why = msg("The database cannot be read ({cause}).", cause=cause)
            raise StoreError(sentences(why, msg("Try again in a moment."))) from None

    def write(self, writes: Sequence[Write]) -> None:
        """Durably stores all of these, or none."""
        rows: list[tuple[str, Row]] = []
        changed: list[str] = []
        with self._connected(writing=True) as connection:
            for write in writes:
                if isinstance(write, Create):
                    keys = write.open_table.keys
                    connection.execute(tables.insert(), msgspec.structs.asdict(keys))
                    rows.extend((keys.id, row) for row in write.open_table.history.rows)
                    continue
                changed.append(write.table)
                if isinstance(write, Append):
                    rows.append((write.table, write.row))
                else:
                    connection.execute(tables.delete().where(tables.c.id == write.table))
            _insert(connection, rows)
            self._notify(connection, [Stored(table) for table in changed])
            connection.commit()
        if not self.shared and any(isinstance(write, Delete) for write in writes):
            # The journal would otherwise keep what was deleted "for good".
            with suppress(StoreError), self._connected(writing=True) as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")  # not a sentence

    def announce(self, events: Sequence[Event]) -> None:
        with self._connected(writing=True) as connection:
            self._notify(connection, events)
            connection.commit()

    def _notify(self, connection: Connection, events: Sequence[Event]) -> None:
        if self.shared:
            for payload in packed(self.origin, events):
                connection.execute(select(func.pg_notify(CHANNEL, payload)))

    def load(self, table: str) -> OpenTable:
        if not (table.isascii() and table.isalnum()):
            raise NoSuchTable
        with self._connected() as connection:
            found = connection.execute(select(tables).where(tables.c.id == table)).first()
            stored = connection.scalars(_STEPS_AFTER, {"table": table, "step": 0}).all()
        if found is None:
            raise NoSuchTable
        if not stored:
            raise Damaged("it has no steps")  # not a sentence
        with detecting_damage():
            return OpenTable(Keys(found.id, found.code, found.seed), _decoded(stored))

    def rows_after(self, table: str, step: int) -> list[Row]:
        with self._connected() as connection:
            # Asking for the known step too tells a quiet table from a deleted one.
            stored = connection.scalars(_STEPS_AFTER, {"table": table, "step": step}).all()
        if not stored:
            raise NoSuchTable
        with detecting_damage():
            return _decoded(stored[1:])

    def find(self, code: str) -> str | None:
        """The table with that join code."""
        with self._connected() as connection:
            found: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == code))
        return found

    def listing(self) -> list[TableSummary]:
        """Every table, the one last played first."""
        played = func.max(steps.c.at)
        query = select(steps.c.table_id, func.max(steps.c.step), func.min(steps.c.at), played)
        with self._connected() as connection:
            rows = connection.execute(query.group_by(steps.c.table_id).order_by(played.desc()))
            return [TableSummary(*row) for row in rows]

    def check(self) -> None:
        with self._connected() as connection:
            connection.execute(select(tables.c.id).limit(1)).all()


@contextmanager
def detecting_damage() -> Iterator[None]:
    try:
        yield
    except _BAD_RECORD as error:
        # Only the kind of error is told: its message could quote a secret.
        kind = f"a step does not fit: {type(error).__name__}"  # not a sentence
        missing = type(error) is ValueError and str(error).startswith("step ")  # not a sentence
        raise Damaged(str(error) if missing else kind) from None


def _decoded(stored: Sequence[str]) -> list[Row]:
    # A row keeps hold of what it was read from, and bytes are smaller than text.
    return [_DECODER.decode(data.encode()) for data in stored]


def _insert(connection: Connection, rows: Sequence[tuple[str, Row]]) -> None:
    now = int(time.time())
    values = [
        {"table_id": table, "step": row.step, "at": now, "data": msgspec.json.encode(row).decode()}
        for table, row in rows
    ]
    if values:
        connection.execute(steps.insert(), values)


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return str(error.strerror or error)
    cause = error.orig if isinstance(error, DBAPIError) else error
    return (str(cause).strip().splitlines() or [type(cause).__name__])[0]

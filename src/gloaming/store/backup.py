"""Copies a whole store as it was at one moment, while servers go on writing to it."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import func, select
from sqlalchemy.exc import SQLAlchemyError

from gloaming.store.engines import parse_url
from gloaming.store.errors import StoreError
from gloaming.store.schema import metadata, server_keys, server_settings, tables
from gloaming.store.store import Store

_BATCH = 2000


def file_of(database: str | None) -> Path | None:
    """None for a database that is not a file."""
    url = parse_url(database)
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def back_up(source: Store, target: str) -> int:
    """To a new SQLite file or an empty PostgreSQL database. Returns how many tables it copied."""
    file = file_of(target)
    if file is None:
        return _copy(source, target)
    if file.exists():
        raise StoreError(f"{file} is there already. A backup never replaces anything.")
    file.parent.mkdir(parents=True, exist_ok=True)
    # A backup that was cut short must not pass for a whole one.
    with TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder) / file.name
        count = _copy(source, draft)
        draft.rename(file)
    return count


def _copy(source: Store, database: str | Path) -> int:
    count = select(func.count()).select_from(tables)
    try:
        with (
            closing(Store(database)) as target,
            source.engine.connect() as reading,
            target.engine.begin() as writing,
        ):
            if writing.scalar(count):
                raise StoreError(f"{target.name} holds tables already. A backup needs it empty.")
            writing.execute(server_keys.delete())
            if source.shared:
                reading.execution_options(isolation_level="REPEATABLE READ")
            else:
                reading.exec_driver_sql("BEGIN")
            for table in metadata.sorted_tables:
                if table is server_settings:
                    continue  # The copy will be served somewhere else.
                rows = reading.execute(select(table).execution_options(yield_per=_BATCH))
                for batch in rows.mappings().partitions():
                    writing.execute(table.insert(), list(map(dict, batch)))
            return writing.scalar(count) or 0
    except SQLAlchemyError as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise StoreError(f"The backup failed, and nothing was kept of it: {cause}.") from None

"""The links to seats that whoever runs the server can make."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import TypeVar

from gloaming.engine import SeatId
from gloaming.store import Append, Conflict, Store, StoreError
from gloaming.table.actions import seating
from gloaming.table.clock import Moment
from gloaming.table.keys import hashed, new_token
from gloaming.table.open_table import OpenTable
from gloaming.table.state import SeatLink
from gloaming.table.transaction import Transaction

T = TypeVar("T")

LINK_TERMS = f"works once, within {seating.HANDOVER_LINK_SECONDS // 3600} hours"
TRIES = 20
_MOST_LINKS = 100


def address_of(site: str, table: str, code: str) -> str:
    return f"{site}t/{table}/claim#{code}"


def hand_over(tx: Transaction, seat: SeatId) -> str:
    """The code of a link that shuts out the seat's old devices."""
    code = new_token()
    seating.make_link(tx, None, seat, hashed(code), time.time())
    return code


def _add_devices(tx: Transaction) -> dict[SeatId, str]:
    """These shut nobody out, so seat keys, other devices and links sent earlier still work."""
    now, codes = int(time.time()), {seat.id: new_token() for seat in tx.table.seats if seat.tokens}
    until = now + seating.HANDOVER_LINK_SECONDS
    links = [it for it in tx.table.links if it.expires >= now]
    links += [SeatLink(hashed(code), seat, until, False) for seat, code in codes.items()]
    tx.set(links=tuple(links[-_MOST_LINKS:]))
    return codes


def link_everyone(store: Store, table: str, site: str) -> str:
    """The table's name, and under it a link for each person."""
    open_table, codes = commit(store, table, _add_devices)
    played = datetime.fromtimestamp(store.listing([table])[0].played)
    lines = [f"{open_table.title} ({table[:8]}), last played {played:%Y-%m-%d}"]
    for seat, code in codes.items():
        lines.append(f"  {open_table.table.seat(seat).name}: {address_of(site, table, code)}")
    return "\n".join(lines)


def commit(store: Store, table: str, action: Callable[[Transaction], T]) -> tuple[OpenTable, T]:
    """Making a link is not play. The table stays as idle as it was, and no countdown ends."""
    for _ in range(TRIES):
        open_table = store.load(table)
        played = max((it.played for it in store.listing([table])), default=0)
        outcome, result = open_table.conduct(action, Moment(now=played))
        with suppress(Conflict):  # Somebody has moved meanwhile.
            store.write([Append(table, outcome.row, played)])
            return open_table, result
    raise StoreError("This table is too busy just now. Try again in a moment.")

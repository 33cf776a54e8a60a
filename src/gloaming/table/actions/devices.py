"""Getting into a seat from another device: by a single-use link, or by the seat's key."""

from msgspec.structs import replace

from gloaming.engine import SeatId
from gloaming.table.state import StoredSeat
from gloaming.table.transaction import Transaction

MOST_DEVICES = 12


def set_key(tx: Transaction, seat: SeatId, key: str) -> None:
    tx.table = tx.table.with_seat(replace(tx.table.seat(seat), key=key))


def add_device(tx: Transaction, seat: SeatId, token: str) -> None:
    chair = tx.table.seat(seat)
    tokens = (*(it for it in chair.tokens if it != token), token)[-MOST_DEVICES:]
    tx.table = tx.table.with_seat(replace(chair, tokens=tokens))


def follow_on(tx: Transaction, was: StoredSeat, token: str, handed: bool) -> bool:
    """A new token for a finished game opens the next table too, if the seat has one holder at both.

    A seat that is handed on follows only until it has been played there.
    """
    chair = next((it for it in tx.table.seats if it.id == was.id), None)
    if chair is None or set(chair.tokens).isdisjoint(was.tokens):
        return False
    if not handed:
        add_device(tx, chair.id, token)
    elif any(row.seat == chair.id for row in tx.history.rows):
        return False
    else:
        tx.table = tx.table.with_seat(replace(chair, tokens=(token,), key=None))
        tx.set(links=tuple(it for it in tx.table.links if it.seat != chair.id))
    return True

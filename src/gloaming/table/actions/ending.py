"""Ending early, taking a save away, playing again, and deleting the table."""

from collections.abc import Iterator

from gloaming.engine import Form, Offer, SeatId, verb
from gloaming.table.actions import votes
from gloaming.table.keys import new_keys
from gloaming.table.state import Proposal, Table
from gloaming.table.transaction import Transaction


def _playing(tx: Transaction, proposal: Proposal) -> bool:
    return tx.playing


@votes.motion("end", stands=_playing)
def _ending(tx: Transaction, proposal: Proposal) -> None:
    tx.say("The table agrees to end the game here.")
    tx.take(tx.game.close(tx.play, tx.chance), "ruling")
    tx.showed = True
    tx.set(paused=False)


@verb("table.end", Form)
def end(tx: Transaction, seat: SeatId, form: Form) -> None:
    _ending.propose(tx, seat, "end the game here.", guarded=True)


@votes.motion("share_save", stands=_playing)
def _sharing(tx: Transaction, proposal: Proposal) -> None:
    tx.set(shared_at=tx.step)
    tx.say("The table agrees to a save of the game as it stands.")


@verb("table.share_save", Form)
def share_save(tx: Transaction, seat: SeatId, form: Form) -> None:
    _sharing.propose(tx, seat, "download a save of the game.", guarded=True)


@votes.motion("delete")
def _deleting(tx: Transaction, proposal: Proposal) -> None:
    tx.deleted = True


@verb("table.delete", Form)
def delete(tx: Transaction, seat: SeatId, form: Form) -> None:
    _deleting.propose(tx, seat, "delete this table for good.", guarded=True)


@verb("table.again", Form)
def again(tx: Transaction, seat: SeatId, form: Form) -> None:
    old, keys = tx.table, new_keys()
    host = old.host if old.host in old.people else seat
    table = Table(old.game, old.options, old.seats, host, old.seats_made, boundaries=old.boundaries)
    tx.sequel = keys, table
    tx.set(sequel=keys.id)
    tx.say(f"{tx.name(seat)} sets a new table for the same seats.")


WARNINGS = {
    "end": "Whatever is still secret may be told.",
    "share_save": "A save holds every secret. Whoever opens the file can read them.",
    "hand_over": "Whoever opens the link sees that seat’s secrets, and its old devices lose it.",
    "delete": "The story is gone for everyone, and cannot be brought back.",
}


def offers(table: Table, playing: bool, over: bool) -> Iterator[Offer]:
    if playing:
        preview = "The story stops where it is."
        yield votes.request(table, end, "End the game", preview=preview, guarded=True)
        preview = "A save can be played on at another server. It holds every secret."
        yield votes.request(table, share_save, "Ask for a save", preview=preview, guarded=True)
    if over and not table.sequel and not table.tour:
        yield again.offer(0, "Play again", preview="A new table, with the same seats.")
    preview = WARNINGS["delete"]
    yield votes.request(table, delete, "Delete the table", preview=preview, guarded=True)

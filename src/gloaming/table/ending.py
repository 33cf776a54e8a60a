"""Ending early, taking a save away, playing again, and deleting the table."""

from collections.abc import Iterator

from gloaming.engine import Form, Offer, SeatId, verb
from gloaming.table import consent
from gloaming.table.business import Business
from gloaming.table.keys import new_keys
from gloaming.table.state import Proposal, Table


def _playing(biz: Business, proposal: Proposal) -> bool:
    return biz.playing


@consent.motion("end", stands=_playing)
def _ending(biz: Business, proposal: Proposal) -> None:
    biz.say("The table agrees to end the game here.")
    biz.take(biz.game.close(biz.play, biz.chance), "ruling")
    biz.showed = True
    biz.set(paused=False)


@verb("table.end", Form)
def end(biz: Business, seat: SeatId, form: Form) -> None:
    _ending.propose(biz, seat, "end the game here.", guarded=True)


@consent.motion("share_save", stands=_playing)
def _sharing(biz: Business, proposal: Proposal) -> None:
    biz.set(shared_at=biz.step)
    biz.say("The table agrees to a save of the game as it stands.")


@verb("table.share_save", Form)
def share_save(biz: Business, seat: SeatId, form: Form) -> None:
    _sharing.propose(biz, seat, "download a save of the game.", guarded=True)


@consent.motion("delete")
def _deleting(biz: Business, proposal: Proposal) -> None:
    biz.deleted = True


@verb("table.delete", Form)
def delete(biz: Business, seat: SeatId, form: Form) -> None:
    _deleting.propose(biz, seat, "delete this table for good.", guarded=True)


@verb("table.again", Form)
def again(biz: Business, seat: SeatId, form: Form) -> None:
    old, keys = biz.table, new_keys()
    host = old.host if old.host in old.people else seat
    table = Table(old.game, old.options, old.seats, host, old.seats_made, boundaries=old.boundaries)
    biz.sequel = keys, table
    biz.set(sequel=keys.id)
    biz.say(f"{biz.name(seat)} sets a new table for the same seats.")


WARNINGS = {
    "end": "Whatever is still secret may be told.",
    "share_save": "A save holds every secret. Whoever opens the file can read them.",
    "hand_over": "Whoever opens the link sees that seat’s secrets, and its old devices lose it.",
    "delete": "The story is gone for everyone, and cannot be brought back.",
}


def offers(table: Table, playing: bool, over: bool) -> Iterator[Offer]:
    if playing:
        preview = "The story stops where it is."
        yield consent.request(table, end, "End the game", preview=preview, guarded=True)
        preview = "A save can be played on at another server. It holds every secret."
        yield consent.request(table, share_save, "Ask for a save", preview=preview, guarded=True)
    if over and not table.sequel and not table.tour:
        yield again.offer(0, "Play again", preview="A new table, with the same seats.")
    preview = WARNINGS["delete"]
    yield consent.request(table, delete, "Delete the table", preview=preview, guarded=True)

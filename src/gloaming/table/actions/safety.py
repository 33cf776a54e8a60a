"""The pause, and lines and veils. Their steps name no seat, so not even the store knows who."""

from collections.abc import Iterator
from typing import Literal

from gloaming.engine import Form, Offer, Option, Pick, SeatId, Text, verb
from gloaming.table.snapshot import Boundary
from gloaming.table.state import Table
from gloaming.table.transaction import Transaction

MOST_BOUNDARIES = 100
BOUNDARY = Text("text", "What is it?", 1, 200, hint="A few words will do. No reason is needed.")
_KIND = Pick(
    "kind",
    "How far away should it stay?",
    1,
    1,
    (
        Option("line", "A line", preview="It has no place in this story."),
        Option("veil", "A veil", preview="It may happen, but nobody describes it."),
    ),
    initial=("line",),
)


@verb("table.pause", Form)
def pause(tx: Transaction, seat: SeatId, form: Form) -> None:
    tx.anonymous = True
    tx.set(paused=True, pauses=tx.table.pauses + 1)
    tx.say("The game is paused.")


@verb("table.resume", Form)
def resume(tx: Transaction, seat: SeatId, form: Form) -> None:
    tx.anonymous = True
    tx.set(paused=False)
    tx.say("The game goes on.")


class NewBoundary(Form, frozen=True):
    kind: Literal["line", "veil"]
    text: str


@verb("table.boundary", NewBoundary)
def boundary(tx: Transaction, seat: SeatId, form: NewBoundary) -> None:
    tx.anonymous = True
    added = Boundary(form.kind, form.text)
    # With no move id stored, this is what keeps a resent one from counting twice.
    if added not in tx.table.boundaries:
        tx.set(boundaries=(*tx.table.boundaries, added))
        tx.say(f"A {form.kind} has been added to the lines and veils.")


def offers(table: Table, playing: bool) -> Iterator[Offer]:
    if playing and table.paused:
        yield resume.offer(table.pauses, "Resume", due=True, preview="Nobody is told who did.")
    elif playing:
        yield pause.offer(table.pauses, "Pause", preview="Play stops. Nobody is told who asked.")
    label = "Add a line or a veil"
    if len(table.boundaries) >= MOST_BOUNDARIES:
        yield boundary.refuse(0, label, None, f"A table keeps {MOST_BOUNDARIES} at most.")
    else:
        yield boundary.offer(0, label, _KIND, BOUNDARY, preview="Nobody is told who added it.")

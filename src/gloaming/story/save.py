"""The portable save. It is a public format, so its types are its own and not the store's."""

from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from gloaming.engine import SeatId, Tone
from gloaming.engine.changes import diff
from gloaming.story.moments import moments
from gloaming.story.ordering import with_order
from gloaming.table.sitting import Sitting
from gloaming.table.snapshot import Boundary, Status
from gloaming.table.telling import status_of

FORMAT = "gloaming-save"
VERSION = 1

StepNumber: TypeAlias = Annotated[int, Meta(ge=0)]


class SavedSeat(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"^s[1-9][0-9]{0,5}$(?!\n)")]
    name: str
    lead: bool = False
    bot: str | None = None
    stand_in: bool = False
    """The bot is only keeping the seat for a person."""


class SavedLine(Struct, frozen=True, omit_defaults=True):
    step: StepNumber
    text: str
    rule: str | None = None
    tone: Tone = "tally"
    by: str | None = None
    secret: str | None = None
    readers: tuple[SeatId, ...] = ()


class SavedChange(Struct, frozen=True):
    step: StepNumber
    edits: list[tuple[Literal["set", "del", "add", "mix"], tuple[str | int, ...], Any]]


class Save(Struct, frozen=True):
    format: str
    version: int
    game: str
    rules_version: Annotated[int, Meta(ge=1)]
    status: Status
    options: dict[str, str]
    seats: tuple[SavedSeat, ...]
    host: SeatId
    boundaries: tuple[Boundary, ...]
    state: Any
    """The game's own, with every secret; null in the lobby."""
    log: tuple[SavedLine, ...]
    history: tuple[SavedChange, ...] = ()
    """How the state came to be, starting from null. Only the replay needs it."""
    tour: bool = False


def save_of(sitting: Sitting) -> Save:
    log: list[SavedLine] = []
    history: list[SavedChange] = []
    before = None
    for row, play in moments(sitting):
        log += (
            SavedLine(row.step, it.text, it.rule, it.tone, it.by, it.secret, it.readers)
            for it in row.lines
        )
        if play is not before and (edits := diff(before, play)):
            history.append(SavedChange(row.step, with_order(edits)))
        before = play
    table = sitting.table
    return Save(
        FORMAT,
        VERSION,
        table.game,
        sitting.game.version,
        status_of(sitting),
        table.options,
        tuple(
            SavedSeat(it.id, it.name, it.lead, it.bot, bool(it.bot and it.tokens))
            for it in table.seats
        ),
        table.host,
        table.boundaries,
        with_order(sitting.play),
        tuple(log),
        tuple(history),
        table.tour,
    )


def write_save(sitting: Sitting) -> bytes:
    return msgspec.json.encode(save_of(sitting)) + b"\n"

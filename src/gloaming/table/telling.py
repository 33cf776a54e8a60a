"""Builds what a seat, or a spectator, is told about a table."""

from collections.abc import Set

from msgspec.structs import replace

from gloaming.engine import Prompt, SeatId
from gloaming.engine.words import counted
from gloaming.table import consent, ending, lobby, undo
from gloaming.table.seating import closed_because
from gloaming.table.sitting import Sitting
from gloaming.table.snapshot import Person, Snapshot, Status, Vote

_PAUSED = Prompt(
    "Paused",
    "The game is paused.",
    "Nobody is told who asked, and nobody owes a reason. Anyone can resume when all are ready.",
)


def status_of(sitting: Sitting) -> Status:
    if sitting.play is None:
        return "lobby"
    if sitting.menu.over:
        return "over"
    return "paused" if sitting.table.paused else "playing"


class Telling:
    """What is the same for every reader at one moment is worked out once."""

    def __init__(self, sitting: Sitting, online: Set[SeatId], away: Set[SeatId]) -> None:
        self._sitting = sitting
        table = sitting.table
        self._status = status_of(sitting)
        self._people = tuple(
            Person(
                it.id,
                it.name,
                it.id == table.host,
                it.lead,
                it.bot,
                bool(it.bot) or it.id in online,
            )
            for it in table.seats
        )
        self._awaited = () if table.paused else sitting.menu.awaited
        if self._status == "lobby" and not lobby.lacking(sitting.game, table):
            self._awaited = (table.host,)
        closed = closed_because(sitting.game, table, sitting.play)
        self._code = None if closed else sitting.keys.code
        self._vote = _vote(sitting, away)
        self._savable = sitting.savable

    def snapshot(self, seat: SeatId | None) -> Snapshot:
        """Without its log."""
        sitting = self._sitting
        table, play = sitting.table, sitting.play
        return Snapshot(
            sitting.step,
            sitting.keys.id,
            table.game,
            self._status,
            seat,
            self._people,
            self._awaited,
            self._code,
            table.options,
            table.boundaries,
            self._vote,
            tuple([handed for handed, by in table.handovers if by == seat]),
            self._savable and seat is not None,
            table.tour,
            table.sequel,
            self._prompt(seat),
            None if play is None else sitting.game.view(play, seat),
            () if seat is None else sitting.menu.offers(seat),
        )

    def _prompt(self, seat: SeatId | None) -> Prompt:
        sitting = self._sitting
        if self._status == "paused":
            return _PAUSED
        if self._status == "lobby":
            return _lobby_prompt(sitting, seat)
        if self._status == "playing" and seat and sitting.table.chair(seat).bot:
            return Prompt("Welcome back", "A bot is playing for you.", "Take your seat back.")
        return sitting.game.prompt(sitting.play, seat)


def _lobby_prompt(sitting: Sitting, seat: SeatId | None) -> Prompt:
    table = sitting.table
    if short := lobby.lacking(sitting.game, table):
        title = f"Waiting for {counted(short, 'more player')}."
        return Prompt("Lobby", title, "Share the link or the code.")
    if seat == table.host:
        return Prompt("Lobby", "Start the game when everyone is here.")
    return Prompt("Lobby", f"Waiting for {table.chair(table.host).name} to start the game.")


def _vote(sitting: Sitting, away: Set[SeatId]) -> Vote | None:
    table = sitting.table
    proposal = table.proposal
    if proposal is None:
        return None
    text = f"{table.chair(proposal.by).name} asks to {proposal.text}"
    warning = ending.WARNINGS.get(proposal.motion)
    if proposal.step:
        # The log must not keep these words, since the move is about to leave it.
        text += f" Back to just before: “{undo.gist(sitting.history.rows[proposal.step])}”"
        warning = undo.SEEN if sitting.history.seen_since(proposal.step) else None
    elif proposal.guarded and not warning:
        warning = "This may show something that is secret now."
    waiting = tuple(seat for seat in table.people if seat not in proposal.agreed)
    needed = consent.needed(table, proposal, away)
    return Vote(proposal.by, text, warning, proposal.agreed, waiting, needed)


def with_log(sitting: Sitting, snapshot: Snapshot) -> Snapshot:
    log, earlier = sitting.history.log(snapshot.you)
    return replace(snapshot, log=tuple(log), earlier=earlier)

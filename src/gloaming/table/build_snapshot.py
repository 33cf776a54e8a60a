"""Builds what a seat, or a spectator, is told about a table."""

from collections.abc import Set

from msgspec.structs import replace

from gloaming.engine import Prompt, SeatId
from gloaming.engine.words import counted
from gloaming.table.actions import ending, lobby, undo, votes
from gloaming.table.actions.seating import closed_because
from gloaming.table.open_table import OpenTable
from gloaming.table.snapshot import Person, Snapshot, Status, Vote

_PAUSED = Prompt(
    "Paused",
    "The game is paused.",
    "Nobody is told who asked, and nobody owes a reason. Anyone can resume when all are ready.",
)


def status_of(open_table: OpenTable) -> Status:
    if open_table.play is None:
        return "lobby"
    if open_table.offers.over:
        return "over"
    return "paused" if open_table.table.paused else "playing"


class SnapshotBuilder:
    """What is the same for every reader at one moment is worked out once."""

    def __init__(self, open_table: OpenTable, online: Set[SeatId], away: Set[SeatId]) -> None:
        self._open_table = open_table
        table = open_table.table
        self._status = status_of(open_table)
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
        self._awaited = () if table.paused else open_table.offers.awaited
        if self._status == "lobby" and not lobby.lacking(open_table.game, table):
            self._awaited = (table.host,)
        closed = closed_because(open_table.game, table, open_table.play)
        self._code = None if closed else open_table.keys.code
        self._vote = _vote(open_table, away)
        self._savable = open_table.savable

    def snapshot(self, seat: SeatId | None) -> Snapshot:
        """Without its log."""
        open_table = self._open_table
        table, play = open_table.table, open_table.play
        return Snapshot(
            open_table.step,
            open_table.keys.id,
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
            None if play is None else open_table.game.view(play, seat),
            () if seat is None else open_table.offers.for_seat(seat),
        )

    def _prompt(self, seat: SeatId | None) -> Prompt:
        open_table = self._open_table
        if self._status == "paused":
            return _PAUSED
        if self._status == "lobby":
            return _lobby_prompt(open_table, seat)
        if self._status == "playing" and seat and open_table.table.seat(seat).bot:
            return Prompt("Welcome back", "A bot is playing for you.", "Take your seat back.")
        return open_table.game.prompt(open_table.play, seat)


def _lobby_prompt(open_table: OpenTable, seat: SeatId | None) -> Prompt:
    table = open_table.table
    if short := lobby.lacking(open_table.game, table):
        title = f"Waiting for {counted(short, 'more player')}."
        return Prompt("Lobby", title, "Share the link or the code.")
    if seat == table.host:
        return Prompt("Lobby", "Start the game when everyone is here.")
    return Prompt("Lobby", f"Waiting for {table.seat(table.host).name} to start the game.")


def _vote(open_table: OpenTable, away: Set[SeatId]) -> Vote | None:
    table = open_table.table
    proposal = table.proposal
    if proposal is None:
        return None
    text = f"{table.seat(proposal.by).name} asks to {proposal.text}"
    warning = ending.WARNINGS.get(proposal.motion)
    if proposal.step:
        # The log must not keep these words, since the move is about to leave it.
        text += f" Back to just before: “{undo.gist(open_table.history.rows[proposal.step])}”"
        warning = undo.SEEN if open_table.history.seen_since(proposal.step) else None
    elif proposal.guarded and not warning:
        warning = "This may show something that is secret now."
    waiting = tuple(seat for seat in table.people if seat not in proposal.agreed)
    needed = votes.needed(table, proposal, away)
    return Vote(proposal.by, text, warning, proposal.agreed, waiting, needed)


def with_log(open_table: OpenTable, snapshot: Snapshot) -> Snapshot:
    log, earlier = open_table.history.log(snapshot.you)
    return replace(snapshot, log=tuple(log), earlier=earlier)

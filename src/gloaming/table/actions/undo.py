"""Taking back: a new step that restores the game's earlier state, and nothing else."""

from gloaming.engine import Form, Offer, Option, Pick, SeatId, verb
from gloaming.engine.words import counted
from gloaming.table.actions import votes
from gloaming.table.history import History, fold, read_position
from gloaming.table.rows import Row
from gloaming.table.state import Proposal, Table
from gloaming.table.transaction import Transaction

SEEN = "This goes back past something that was drawn or shown, and cannot be unseen."
REWIND_REACH = 20
_GIST_LENGTH = 90


def gist(row: Row) -> str:
    """What everyone was told of a move."""
    text = next((it.text for it in row.entries(None) if it.tone != "voice"), None)
    if text is None:
        return "A move made in silence."
    if len(text) <= _GIST_LENGTH:
        return text
    space = text.rfind(" ", _GIST_LENGTH // 2, _GIST_LENGTH)
    return f"{text[: space if space > 0 else _GIST_LENGTH]}…"


def _take_back(tx: Transaction, step: int) -> None:
    rows = tx.history.rows[:step]
    earlier = read_position(tx.game, fold(rows), rows[-1].version)
    tx.play = tx.game.restore(earlier.play, tx.play)
    tx.back_to = step
    tx.set(undos=tx.table.undos + 1)
    tx.reseat()


def nothing_taken_back(tx: Transaction, proposal: Proposal) -> bool:
    return tx.back_to is None


@votes.motion("rewind", stands=nothing_taken_back)
def _rewinding(tx: Transaction, proposal: Proposal) -> None:
    count = sum(1 for made in tx.history.moves if made.step >= proposal.step)
    tx.say(f"The table takes back {counted(count, 'move')}.")
    _take_back(tx, proposal.step)


def _ask(tx: Transaction, seat: SeatId, step: int) -> None:
    last = step == tx.history.moves[-1].step
    _rewinding.propose(
        tx, seat, "take back the last move." if last else "take back some moves.", step=step
    )


@verb("table.undo", Form)
def undo(tx: Transaction, seat: SeatId, form: Form) -> None:
    last = tx.history.moves[-1]
    if last.by == seat and not last.seen:
        tx.say(f"{tx.name(seat)} takes back a move.")
        _take_back(tx, last.step)
    else:
        _ask(tx, seat, last.step)


class Point(Form, frozen=True):
    step: int


@verb("table.rewind", Point)
def rewind(tx: Transaction, seat: SeatId, form: Point) -> None:
    _ask(tx, seat, form.step)


def points(history: History, known: int, earlier: tuple[Option, ...]) -> tuple[Option, ...]:
    """Where the table can go back to, latest first. `earlier` covers the first `known` moves."""
    moves = reversed(history.moves[max(known, len(history.moves) - REWIND_REACH) :])
    latest = [Option(str(made.step), gist(history.rows[made.step])) for made in moves]
    return (*latest, *earlier)[:REWIND_REACH]


def offers(
    table: Table, history: History, points: tuple[Option, ...]
) -> dict[SeatId | None, tuple[Offer, ...]]:
    """Those of whoever can take the last move back alone, and under None those of the rest."""
    if not points or table.sequel:
        return {None: ()}
    further: tuple[Offer, ...] = ()
    if len(points) > 1:
        pick = Pick("step", "Back to just before", 1, 1, points)
        warning = "That move and all since leave the story."
        further = (votes.request(table, rewind, "Go further back", pick, preview=warning),)
    last, told = history.moves[-1], f"“{points[0].label}”"
    preview = f"{told} {SEEN}" if last.seen else told
    ask = votes.request(table, undo, "Take back the last move", preview=preview, occasion=last.step)
    made: dict[SeatId | None, tuple[Offer, ...]] = {None: (ask, *further)}
    if last.by and not last.seen:
        made[last.by] = (undo.offer(last.step, "Take back your move", preview=told), *further)
    return made

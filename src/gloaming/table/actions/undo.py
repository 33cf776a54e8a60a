"""Taking back: a new step that restores the game's earlier state, and nothing else."""

from gloaming.engine import Form, Offer, Option, Pick, SeatId, msg, plural, sentences, verb
from gloaming.engine.messages import shortened
from gloaming.table.actions import votes
from gloaming.table.history import History, fold, read_position
from gloaming.table.rows import Row
from gloaming.table.state import Proposal, Table
from gloaming.table.transaction import TableState, Transaction

_SEEN = msg("This goes back past something that was drawn or shown, and cannot be unseen.")
REWIND_REACH = 20
_GIST_LENGTH = 90


def gist(row: Row) -> str:
    """What everyone was told of a move."""
    text = next((it.told(None)[0] for it in row.lines if it.text and it.tone != "voice"), None)
    return msg("A move made in silence.") if text is None else shortened(text, _GIST_LENGTH)


def _take_back(tx: Transaction, step: int) -> None:
    rows = tx.history.rows[:step]
    earlier = read_position(tx.game, fold(rows), rows[-1].version)
    tx.play = tx.game.restore(earlier.play, tx.play)
    tx.back_to = step
    tx.set(undos=tx.table.undos + 1)
    tx.reseat()


def _asks(state: TableState, proposal: Proposal) -> str:
    name = votes.asker(state, proposal)
    if proposal.step == state.history.moves[-1].step:
        return msg("{name} asks to take back the last move.", name=name)
    return msg("{name} asks to take back some moves.", name=name)


@votes.motion(
    "rewind",
    asks=_asks,
    # After another move it would take back more than was asked.
    stands=lambda tx, it: tx.back_to is None and tx.kind == "table",
    warning=lambda state, it: _SEEN if state.history.seen_since(it.step) else None,
    detail=lambda state, it: msg(
        "Back to just before: “{move}”", move=gist(state.history.rows[it.step])
    ),
)
def _rewinding(tx: Transaction, proposal: Proposal) -> None:
    count = sum(1 for made in tx.history.moves if made.step >= proposal.step)
    tx.say(
        plural("The table takes back {count} move.", "The table takes back {count} moves.", count)
    )
    _take_back(tx, proposal.step)


@verb("table.undo", Form)
def undo(tx: Transaction, seat: SeatId, form: Form) -> None:
    last = tx.history.moves[-1]
    if last.by == seat and not last.seen and not tx.table.paused:
        tx.say(msg("{name} takes back a move.", name=tx.name(seat)))
        _take_back(tx, last.step)
    else:
        _rewinding.propose(tx, seat, step=last.step)


class Point(Form, frozen=True):
    step: int


@verb("table.rewind", Point)
def rewind(tx: Transaction, seat: SeatId, form: Point) -> None:
    _rewinding.propose(tx, seat, step=form.step)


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
        pick = Pick("step", msg("Back to just before"), 1, 1, points)
        warning = msg("That move and all since leave the story.")
        further = (votes.request(table, rewind, msg("Go further back"), pick, preview=warning),)
    last, told = history.moves[-1], msg("“{words}”", words=points[0].label)
    preview = sentences(told, _SEEN if last.seen else None)
    ask = votes.request(
        table, undo, msg("Take back the last move"), preview=preview, occasion=last.step
    )
    made: dict[SeatId | None, tuple[Offer, ...]] = {None: (ask, *further)}
    if last.by and not last.seen and not table.paused:
        made[last.by] = (undo.offer(last.step, msg("Take back your move"), preview=told), *further)
    return made

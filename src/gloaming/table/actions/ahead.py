"""Words written ahead, by post. Like any standing order, they are a step with no line."""

from typing import Any

from msgspec.structs import replace

from gloaming.engine import Game, Move, Offer, SeatId, Values, formless_verb, msg
from gloaming.engine.orders import Blank, still_wanted, written_move
from gloaming.table.actions import narration
from gloaming.table.state import Table
from gloaming.table.transaction import Transaction

_WRITE, _CHANGE = msg("Write ahead"), msg("Change what you wrote ahead")
_PREVIEW = msg(
    "Your words are played for you when the time comes, and nobody sees them before. "
    "Leave one empty to be asked. Words whose moment passes without them are dropped."
)


@formless_verb("table.write_ahead")
def write(tx: Transaction, move: Move) -> None:
    words = {name: text for name, text in move.values.items() if isinstance(text, str) and text}
    tx.set(ahead={**tx.table.ahead, move.seat: words})


def _blanks(game: Game[Any], table: Table, play: Any, seat: SeatId) -> tuple[Blank, ...]:
    if table.style != "post" or not game.orders or seat not in table.people:
        return ()
    return game.orders.blanks(play, seat)


def offers(game: Game[Any], table: Table, play: Any, seat: SeatId) -> tuple[Offer, ...]:
    """What can be played now is not offered here as well."""
    words = table.ahead.get(seat, {})
    fields = [
        replace(it.field, initial=words[it.field.name]) if it.field.name in words else it.field
        for it in _blanks(game, table, play, seat)
        if it.field.name in words or not it.ready
    ]
    if not fields:
        return ()
    return (write.offer(0, _CHANGE if words else _WRITE, *fields, preview=_PREVIEW),)


def review(tx: Transaction) -> None:
    """Words go once they are played or have no use. So they can outlast an undo."""
    kept = {
        seat: left
        for seat, words in tx.table.ahead.items()
        if tx.playing and (left := still_wanted(words, _blanks(tx.game, tx.table, tx.play, seat)))
    }
    if kept != tx.table.ahead:
        tx.set(ahead=kept)


def about_to_act(game: Game[Any], table: Table, play: Any) -> dict[SeatId, tuple[Offer, Values]]:
    """They wait while the scene is in somebody's hands."""
    if not table.ahead or narration.handed_to(table, game.scene(play)):
        return {}
    return {
        seat: move
        for seat, words in table.ahead.items()
        if (move := written_move(words, _blanks(game, table, play, seat), game.offers, play, seat))
    }

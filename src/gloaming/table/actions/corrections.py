"""Overruling the software. The game says what can be corrected; the table decides."""

from typing import Any

from msgspec.structs import replace

from gloaming.engine import Game, Move, Offer, Refusal, Refused, SeatId, judge
from gloaming.table.actions import votes
from gloaming.table.state import Proposal, Table
from gloaming.table.transaction import Transaction, trial_chance


def offers(game: Game[Any], table: Table, play: Any, seat: SeatId) -> list[Offer]:
    chair = table.seat(seat)
    if play is None or chair.bot:
        return []
    corrections = game.corrections(play, seat)
    if not chair.lead and (why := votes.why_not(table)):
        return [replace(it, refusal=it.refusal or Refusal(None, why)) for it in corrections]
    return list(corrections)


def _describe(tx: Transaction, move: Move) -> tuple[str, bool]:
    """What the voters are told, and whether it would show a secret."""
    trial = tx.game.apply(tx.play, move, trial_chance())
    if trial.showed or not trial.lines:
        return "make a correction.", trial.showed
    return f"correct the game: {trial.lines[0].text}", False


def _judged(tx: Transaction, proposal: Proposal) -> Move | None:
    assert proposal.correction
    try:
        return judge(tx.game.corrections(tx.play, proposal.by), proposal.by, *proposal.correction)
    except Refused:
        return None


def _still_fits(tx: Transaction, proposal: Proposal) -> bool:
    return tx.back_to is None and _judged(tx, proposal) is not None


@votes.motion("correct", stands=_still_fits)
def _correcting(tx: Transaction, proposal: Proposal) -> None:
    move = _judged(tx, proposal)
    assert move
    tx.take(tx.game.apply(tx.play, move, tx.chance), "ruling")


def correct(tx: Transaction, offer_id: str, move: Move) -> None:
    if tx.table.seat(move.seat).lead:
        tx.take(tx.game.apply(tx.play, move, tx.chance), "move")
    else:
        text, shows = _describe(tx, move)
        _correcting.propose(tx, move.seat, text, correction=(offer_id, move.values), guarded=shows)

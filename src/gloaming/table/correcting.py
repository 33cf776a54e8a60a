"""Overruling the software. The game says what can be corrected; the table decides."""

from typing import Any

from msgspec.structs import replace

from gloaming.engine import Game, Move, Offer, Refusal, Refused, SeatId, judge
from gloaming.table import consent
from gloaming.table.business import Business, trial_chance
from gloaming.table.state import Proposal, Table


def offers(game: Game[Any], table: Table, play: Any, seat: SeatId) -> list[Offer]:
    chair = table.chair(seat)
    if play is None or chair.bot:
        return []
    corrections = game.corrections(play, seat)
    if not chair.lead and (why := consent.why_not(table)):
        return [replace(it, refusal=it.refusal or Refusal(None, why)) for it in corrections]
    return list(corrections)


def _describe(biz: Business, move: Move) -> tuple[str, bool]:
    """What the voters are told, and whether it would show a secret."""
    trial = biz.game.apply(biz.play, move, trial_chance())
    if trial.showed or not trial.lines:
        return "make a correction.", trial.showed
    return f"correct the game: {trial.lines[0].text}", False


def _judged(biz: Business, proposal: Proposal) -> Move | None:
    assert proposal.correction
    try:
        return judge(biz.game.corrections(biz.play, proposal.by), proposal.by, *proposal.correction)
    except Refused:
        return None


def _still_fits(biz: Business, proposal: Proposal) -> bool:
    return biz.back_to is None and _judged(biz, proposal) is not None


@consent.motion("correct", stands=_still_fits)
def _correcting(biz: Business, proposal: Proposal) -> None:
    move = _judged(biz, proposal)
    assert move
    biz.take(biz.game.apply(biz.play, move, biz.chance), "ruling")


def correct(biz: Business, offer_id: str, move: Move) -> None:
    if biz.table.chair(move.seat).lead:
        biz.take(biz.game.apply(biz.play, move, biz.chance), "move")
    else:
        text, shows = _describe(biz, move)
        _correcting.propose(biz, move.seat, text, correction=(offer_id, move.values), guarded=shows)

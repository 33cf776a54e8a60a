"""When a player is missing: skip their move, hand their seat on, or let a bot stand in."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from gloaming.engine import Form, Game, Offer, SeatId, verb
from gloaming.table import consent
from gloaming.table.business import Business, trial_chance
from gloaming.table.lobby import default_bot
from gloaming.table.seating import Whose, call_off_handover, seat_pick
from gloaming.table.state import Proposal, Table


def _still_awaited(biz: Business, proposal: Proposal) -> bool:
    moved = biz.kind == "move" and biz.mover == proposal.seat
    if moved or biz.back_to is not None or not biz.playing:
        return False
    return proposal.seat in biz.game.awaited(biz.play)


@consent.motion("skip", stands=_still_awaited)
def _skipping(biz: Business, proposal: Proposal) -> None:
    assert proposal.seat
    step = biz.game.skip(biz.play, proposal.seat, biz.chance)
    biz.say(f"The table goes on without {biz.name(proposal.seat)}’s move.")
    biz.take(step, "ruling")


@verb("table.skip", Whose)
def skip(biz: Business, seat: SeatId, form: Whose) -> None:
    shows = biz.game.skip(biz.play, form.seat, trial_chance()).showed
    text = f"go on without {biz.name(form.seat)}’s move."
    _skipping.propose(biz, seat, text, seat=form.seat, guarded=shows)


def skip_offer(table: Table, awaited: Sequence[SeatId]) -> Offer:
    label = "Skip a missing player’s move"
    people = [chair for chair in table.seats if chair.id in awaited and not chair.bot]
    if not people:
        return skip.refuse(table.proposals, label, None, "The game is not waiting for anyone.")
    preview = "The game does the most harmless thing in their place."
    return consent.request(table, skip, label, seat_pick("Whose", people), preview=preview)


@consent.motion("hand_over")
def _handing_over(biz: Business, proposal: Proposal) -> None:
    assert proposal.seat
    call_off_handover(biz, proposal.seat)
    biz.set(handovers=(*biz.table.handovers, (proposal.seat, proposal.by)))
    biz.say(f"{biz.name(proposal.by)} may make a link to {biz.name(proposal.seat)}’s seat.")


@verb("table.hand_over", Whose)
def hand_over(biz: Business, seat: SeatId, form: Whose) -> None:
    text = f"make a new link to {biz.name(form.seat)}’s seat."
    _handing_over.propose(biz, seat, text, seat=form.seat, guarded=True)


@consent.motion("stand_in", stands=lambda biz, proposal: biz.playing)
def _standing_in(biz: Business, proposal: Proposal) -> None:
    assert proposal.seat
    chair = biz.table.chair(proposal.seat)
    bot = default_bot(biz.game, chair.lead)
    assert bot
    biz.table = biz.table.with_chair(replace(chair, bot=bot.id))
    biz.say(f"A bot stands in for {chair.name}, who can take the seat back at any time.")


@verb("table.stand_in", Whose)
def stand_in(biz: Business, seat: SeatId, form: Whose) -> None:
    _standing_in.propose(biz, seat, f"let a bot play for {biz.name(form.seat)}.", seat=form.seat)


@verb("table.reclaim", Form)
def reclaim(biz: Business, seat: SeatId, form: Form) -> None:
    biz.table = biz.table.with_chair(replace(biz.table.chair(seat), bot=None))
    call_off_handover(biz, seat)
    biz.say(f"{biz.name(seat)} is back, and the bot gives up the seat.")


RECLAIM = reclaim.offer(0, "Take your seat back", preview="The bot stops playing for you.")


def offers(game: Game[Any], table: Table) -> Iterator[Offer]:
    yield consent.request(
        table,
        hand_over,
        "Hand a seat on",
        seat_pick("Whose", table.seats),
        preview="You get a link for a newcomer, or for a player who has lost their seat.",
        guarded=True,
    )
    people = [it for it in table.seats if not it.bot and default_bot(game, it.lead)]
    if people and len(table.people) > 1:
        preview = "They can take the seat back when they return."
        pick = seat_pick("For whom", people)
        yield consent.request(table, stand_in, "Let a bot stand in", pick, preview=preview)

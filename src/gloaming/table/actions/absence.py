"""When a player is missing: skip their move, hand their seat on, or let a bot stand in."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from gloaming.engine import Form, Game, Offer, SeatId, verb
from gloaming.table.actions import votes
from gloaming.table.actions.lobby import default_bot
from gloaming.table.actions.seating import Whose, call_off_handover, seat_pick
from gloaming.table.state import Proposal, Table
from gloaming.table.transaction import Transaction, trial_chance


def _still_awaited(tx: Transaction, proposal: Proposal) -> bool:
    moved = tx.kind == "move" and tx.mover == proposal.seat
    if moved or tx.back_to is not None or not tx.playing:
        return False
    return proposal.seat in tx.game.awaited(tx.play)


@votes.motion("skip", stands=_still_awaited)
def _skipping(tx: Transaction, proposal: Proposal) -> None:
    assert proposal.seat
    step = tx.game.skip(tx.play, proposal.seat, tx.chance)
    tx.say(f"The table goes on without {tx.name(proposal.seat)}’s move.")
    tx.take(step, "ruling")


@verb("table.skip", Whose)
def skip(tx: Transaction, seat: SeatId, form: Whose) -> None:
    shows = tx.game.skip(tx.play, form.seat, trial_chance()).showed
    text = f"go on without {tx.name(form.seat)}’s move."
    _skipping.propose(tx, seat, text, seat=form.seat, guarded=shows)


def skip_offer(table: Table, awaited: Sequence[SeatId]) -> Offer:
    label = "Skip a missing player’s move"
    people = [chair for chair in table.seats if chair.id in awaited and not chair.bot]
    if not people:
        return skip.refuse(table.proposals, label, None, "The game is not waiting for anyone.")
    preview = "The game does the most harmless thing in their place."
    return votes.request(table, skip, label, seat_pick("Whose", people), preview=preview)


@votes.motion("hand_over")
def _handing_over(tx: Transaction, proposal: Proposal) -> None:
    assert proposal.seat
    call_off_handover(tx, proposal.seat)
    tx.set(handovers=(*tx.table.handovers, (proposal.seat, proposal.by)))
    tx.say(f"{tx.name(proposal.by)} may make a link to {tx.name(proposal.seat)}’s seat.")


@verb("table.hand_over", Whose)
def hand_over(tx: Transaction, seat: SeatId, form: Whose) -> None:
    text = f"make a new link to {tx.name(form.seat)}’s seat."
    _handing_over.propose(tx, seat, text, seat=form.seat, guarded=True)


@votes.motion("stand_in", stands=lambda tx, proposal: tx.playing)
def _standing_in(tx: Transaction, proposal: Proposal) -> None:
    assert proposal.seat
    chair = tx.table.seat(proposal.seat)
    bot = default_bot(tx.game, chair.lead)
    assert bot
    tx.table = tx.table.with_seat(replace(chair, bot=bot.id))
    tx.say(f"A bot stands in for {chair.name}, who can take the seat back at any time.")


@verb("table.stand_in", Whose)
def stand_in(tx: Transaction, seat: SeatId, form: Whose) -> None:
    _standing_in.propose(tx, seat, f"let a bot play for {tx.name(form.seat)}.", seat=form.seat)


@verb("table.reclaim", Form)
def reclaim(tx: Transaction, seat: SeatId, form: Form) -> None:
    tx.table = tx.table.with_seat(replace(tx.table.seat(seat), bot=None))
    call_off_handover(tx, seat)
    tx.say(f"{tx.name(seat)} is back, and the bot gives up the seat.")


RECLAIM = reclaim.offer(0, "Take your seat back", preview="The bot stops playing for you.")


def offers(game: Game[Any], table: Table) -> Iterator[Offer]:
    yield votes.request(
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
        yield votes.request(table, stand_in, "Let a bot stand in", pick, preview=preview)

"""Agreement: how the group outranks the software, without the absent blocking it."""

from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from typing import Any, TypeAlias

from msgspec.structs import replace

from gloaming.engine import Field, Form, Offer, SeatId, Verb, verb
from gloaming.table.state import Proposal, Table
from gloaming.table.transaction import Transaction

Carry: TypeAlias = Callable[[Transaction, Proposal], None]
Stands: TypeAlias = Callable[[Transaction, Proposal], bool]


@dataclass(frozen=True, slots=True)
class Motion:
    """A kind of thing that the table can agree to."""

    name: str
    carry: Carry
    stands: Stands
    """Whether it still makes sense: play goes on during a vote."""

    def propose(self, tx: Transaction, by: SeatId, text: str, **details: Any) -> None:
        proposal = Proposal(self.name, by, text, agreed=(by,), **details)
        tx.set(proposal=proposal, proposals=tx.table.proposals + 1)
        tx.say(f"{tx.name(by)} asks to {text}")


_MOTIONS: dict[str, Motion] = {}


def motion(name: str, stands: Stands = lambda tx, proposal: True) -> Callable[[Carry], Motion]:
    return lambda carry: _MOTIONS.setdefault(name, Motion(name, carry, stands))


def _guard(table: Table) -> int:
    """Two, unless one person's secrets are the only ones that there could be to keep."""
    return min(2, sum(1 for chair in table.seats if chair.bot is None or chair.tokens))


def needed(table: Table, proposal: Proposal, away: Set[SeatId]) -> int:
    people = table.people
    enough = len(people) if away.isdisjoint(people) else (len(people) + 1) // 2
    return max(enough, _guard(table) if proposal.guarded else 1)


def is_carried(table: Table, away: Set[SeatId]) -> bool:
    proposal = table.proposal
    if proposal is None:
        return False
    return len(set(proposal.agreed) & set(table.people)) >= needed(table, proposal, away)


def review(tx: Transaction) -> None:
    """Ends every step: a proposal that no longer makes sense lapses, and an agreed one happens."""
    proposal = tx.table.proposal
    if proposal is None:
        return
    what = _MOTIONS[proposal.motion]
    if proposal.by not in tx.table.people or not what.stands(tx, proposal):
        tx.set(proposal=None)
        tx.say("The request lapses: the table has moved on.")
    # A ruling is a step of its own, so that it can be taken back on its own.
    elif tx.kind == "table" and not tx.anonymous and is_carried(tx.table, tx.away):
        tx.set(proposal=None)
        what.carry(tx, proposal)


@verb("table.agree", Form)
def agree(tx: Transaction, seat: SeatId, form: Form) -> None:
    proposal = tx.table.proposal
    assert proposal
    tx.set(proposal=replace(proposal, agreed=(*proposal.agreed, seat)))


@verb("table.object", Form)
def object_(tx: Transaction, seat: SeatId, form: Form) -> None:
    tx.set(proposal=None)
    tx.say(f"{tx.name(seat)} objects, so nothing changes.")


@verb("table.withdraw", Form)
def withdraw(tx: Transaction, seat: SeatId, form: Form) -> None:
    tx.set(proposal=None)
    tx.say(f"{tx.name(seat)} withdraws the request.")


def offers(table: Table, seat: SeatId) -> Iterator[Offer]:
    proposal = table.proposal
    if proposal is None:
        return
    if seat == proposal.by:
        yield withdraw.offer(table.proposals, "Withdraw")
        return
    if seat not in proposal.agreed:
        yield agree.offer(table.proposals, "Agree", due=True)
    yield object_.offer(table.proposals, "Object")


def why_not(table: Table, guarded: bool = False) -> str | None:
    """Why nothing more can be put to the table now."""
    if table.proposal:
        return "The table is deciding something else. Settle that first."
    if guarded and len(table.people) < _guard(table):
        return "This touches other people’s seats, so it takes two people to agree."
    return None


def request(
    table: Table,
    asking: Verb[Transaction],
    label: str,
    *fields: Field,
    preview: str,
    guarded: bool = False,
    occasion: object = None,
) -> Offer:
    """An offer to put something to the table."""
    occasion = table.proposals if occasion is None else occasion
    if why := why_not(table, guarded):
        return asking.refuse(occasion, label, None, why)
    if len(table.people) > 1:
        preview += " The table must agree."
    return asking.offer(occasion, label, *fields, preview=preview)

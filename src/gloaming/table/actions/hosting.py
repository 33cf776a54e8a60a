"""Taking over a lobby whose host has gone."""

from collections.abc import Iterator, Set

from gloaming.engine import Form, Offer, SeatId, msg, verb
from gloaming.table.actions import votes
from gloaming.table.state import Proposal, Table
from gloaming.table.transaction import Transaction


def _up_to_the_host(table: Table, proposal: Proposal, away: Set[SeatId]) -> int:
    gives_way = table.host in proposal.agreed or table.host in away or proposal.countdowns
    return 1 if gives_way else len(proposal.agreed) + 1


@votes.motion(
    "take_over",
    asks=lambda state, it: msg("{name} asks to take over as host.", name=votes.asker(state, it)),
    stands=lambda tx, it: tx.play is None and tx.table.host == it.seat,
    quorum=_up_to_the_host,
)
def _taking_over(tx: Transaction, proposal: Proposal) -> None:
    tx.set(host=proposal.by)
    tx.say(msg("{name} is the host now.", name=tx.name(proposal.by)))


@verb("table.take_over", Form)
def take_over(tx: Transaction, seat: SeatId, form: Form) -> None:
    _taking_over.propose(tx, seat, seat=tx.table.host)


def offers(table: Table, seat: SeatId) -> Iterator[Offer]:
    if seat == table.host:
        return
    label, host = msg("Take over as host"), table.seat(table.host).name
    if why := votes.why_not(table):
        yield take_over.refuse(table.proposals, label, None, why)
    else:
        preview = msg("It happens if {host} agrees, has gone, or does not answer.", host=host)
        yield take_over.offer(table.proposals, label, preview=preview)

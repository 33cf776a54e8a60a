"""The sums behind Exposure and Hold."""

from collections.abc import Collection, Mapping

from gloaming.engine import SeatId
from gloaming.games.shadows.state import State, Sums
from gloaming.games.shadows.tension import next_is_last
from gloaming.games.shadows.web import CardId, Web, remembered


def _count(web: Web, also_dotted: Collection[CardId]) -> dict[SeatId, Sums]:
    fed, marks, facades, dotted_facades = (dict.fromkeys(web.other, 0) for _ in range(4))
    for card in web.inside:
        dotted = card.ring is not None or card.id in also_dotted
        if card.kind == "facade" and card.owner:
            facades[card.owner] += 1
            dotted_facades[card.owner] += dotted
        if card.feeders:
            for seat in set(card.feeders):
                marks[seat] += card.feeders.count(seat)
                fed[seat] += dotted
    counted = {}
    for seat, other in web.other.items():
        doubled = other.ring is not None or other.id in also_dotted
        total = (fed[seat] + dotted_facades[seat]) * (2 if doubled else 1)
        written = len(other.traits) - len(other.empty)
        hold = marks[seat] + facades[seat] - written
        counted[seat] = Sums(
            fed[seat],
            dotted_facades[seat],
            doubled,
            total,
            marks[seat],
            facades[seat],
            written,
            hold,
        )
    return counted


@remembered
def sums(web: Web) -> dict[SeatId, Sums]:
    return _count(web, ())


@remembered
def forecast(web: Web) -> dict[SeatId, Sums]:
    """As they will be once the dots next spread."""
    return _count(web, web.threatened) if web.threatened else sums(web)


def totals(counted: Mapping[SeatId, Sums]) -> dict[SeatId, int]:
    return {seat: it.total for seat, it in counted.items()}


def highest(web: Web, counted: Mapping[SeatId, int], *, last: bool) -> list[SeatId]:
    """Who these totals would Expose."""
    liable = [seat for seat, total in counted.items() if total and (last or web.other[seat].empty)]
    top = max((counted[seat] for seat in liable), default=0)
    return [seat for seat in liable if counted[seat] == top]


def at_risk(state: State, seat: SeatId | None = None, more: int = 0) -> list[SeatId]:
    """Who the next Backlash would Expose, if `seat` had fed on `more` dotted cards."""
    ahead = forecast(state.web)
    counted = totals(ahead)
    if seat:
        counted[seat] += more * (2 if ahead[seat].doubled else 1)
    return highest(state.web, counted, last=next_is_last(state))


def danger(state: State) -> str:
    return "Slain" if next_is_last(state) else "Exposed"

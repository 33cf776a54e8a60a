"""For each phase: whom play is waiting for, what each seat is offered, and the way past."""

from collections.abc import Callable, Sequence

from gloaming.engine import Move, Offer, Play, SeatId, Text
from gloaming.games.shadows import (
    closing,
    conflict,
    endgame,
    exposure,
    framing,
    machination,
    prophecy,
    ratification,
)
from gloaming.games.shadows.dragging import drag_offers
from gloaming.games.shadows.facade import facade_offers
from gloaming.games.shadows.feeding import feeding_offers
from gloaming.games.shadows.ideas import IDEAS
from gloaming.games.shadows.state import Phase, State
from gloaming.games.shadows.web import remembered

_IN_PLAY = (feeding_offers, facade_offers, framing.role_offers, framing.adding_offers)
_OFFERS: dict[Phase, tuple[Callable[[State, SeatId], Sequence[Offer]], ...]] = {
    "prophecy": (prophecy.speaking_offers,),
    "framing": (framing.framing_offers,),
    "casting": (framing.casting_offers,),
    "scheming": (machination.scheming_offers, feeding_offers, facade_offers, framing.role_offers),
    "playing": (closing.closing_offers, conflict.calling_offers, *_IN_PLAY),
    "conflict": (conflict.conflict_offers, *_IN_PLAY, closing.closing_offers),
    "ratifying": (ratification.ratifying_offers,),
    "substituting": (ratification.substituting_offers,),
    "candle": (prophecy.candle_offers,),
    "suggesting": (exposure.suggesting_offers,),
    "choosing": (exposure.choosing_offers,),
    "forfeiting": (exposure.forfeiting_offers,),
    "unmasking": (endgame.unmasking_offers,),
    "epilogue": (endgame.epilogue_offers,),
    "omen": (endgame.omen_offers,),
}


def _hunted(state: State) -> list[SeatId]:
    other = ratification.hunted(state)
    return [other.owner] if other and other.owner else []


def _framer(state: State) -> list[SeatId]:
    return [state.framer]


_AWAITED: dict[Phase, Callable[[State], Sequence[SeatId]]] = {
    "prophecy": lambda state: [state.prophecy[prophecy.spoken(state)].seat],
    "framing": _framer,
    "casting": _framer,
    "scheming": machination.yet_to_write,
    "playing": _framer,
    "conflict": lambda state: [conflict.conflict_of(state).turn],
    "ratifying": ratification.yet_to_vote,
    "substituting": _hunted,
    "candle": lambda state: [prophecy.burning_down(state).seat],
    "suggesting": exposure.yet_to_suggest,
    "choosing": lambda state: [exposure.chooser(state)],
    "forfeiting": _framer,
    "unmasking": lambda state: list(endgame.unmaskers(state)),
    "epilogue": lambda state: [endgame.telling(state).seat],
    "omen": lambda state: [endgame.herald(state)],
    "over": lambda state: [],
}


@remembered
def awaited(state: State) -> Sequence[SeatId]:
    return _AWAITED[state.phase](state)


def offers(state: State, seat: SeatId) -> list[Offer]:
    if state.phase == "over":
        return []
    made: list[Offer] = []
    for make in _OFFERS[state.phase]:
        made += make(state, seat)
    made += drag_offers(state.web)
    return made


def default_move(play: Play[State], seat: SeatId) -> Move | None:
    """Passes for the seat, or gives the least that it could do: its defaults, and our words."""
    state = play.state
    if state.phase == "scheming":
        machination.hand_in(play, seat, None)
        return None
    if state.phase == "ratifying":
        ratification.cast_vote(play, seat, ())
        return None
    due = [offer for offer in offers(state, seat) if offer.due]
    offer = due[-1] if state.phase == "conflict" else due[0]
    values: dict[str, str | tuple[str, ...]] = {}
    for field in offer.fields:
        if isinstance(field, Text):
            values[field.name] = play.chance.pick(IDEAS[field.ideas or ""]) if field.min else ""
        else:
            allowed = [option.id for option in field.options if not option.refusal]
            values[field.name] = field.initial or tuple(allowed[: field.min])
    return Move(seat, offer.verb, offer.about, values)

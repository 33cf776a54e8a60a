"""Whether a save's seats and states are ones that play could have led to."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

import msgspec

from gloaming.engine import Game, Refused
from gloaming.games import BOTS
from gloaming.saves.decode import broken
from gloaming.saves.format import Save, SavedSeat
from gloaming.table.actions.safety import BOUNDARY, MOST_BOUNDARIES
from gloaming.table.actions.seating import NAME

MOST_STATE_BYTES = 2**20
_FAULTS_TOLD = 8


class Fault(Exception):
    """What is wrong with a part of a save."""


@contextmanager
def refusing(template: str = "{}") -> Iterator[None]:
    """Rules are written for sound states, so an unsound one may raise anything in them."""
    try:
        yield
    except (Fault, Refused, msgspec.ValidationError) as error:
        raise broken(template.format(str(error)[:1000].rstrip("."))) from None
    except Exception as error:
        cause = f"Its parts do not fit together ({type(error).__name__}: {str(error)[:80]})"
        raise broken(template.format(cause)) from error


def sound_state(game: Game[Any], saved: Any, version: int) -> tuple[Any, int]:
    """The state in today's types, and its size. `saved` is left as it was."""
    encoded = msgspec.json.encode(saved)
    if len(encoded) > MOST_STATE_BYTES:
        raise Fault(f"It is larger than {MOST_STATE_BYTES:,} bytes")
    if version < game.version:
        saved = game.upgrade(msgspec.json.decode(encoded), version)
    state = msgspec.convert(saved, game.state_type)
    if faults := list(islice(game.faults(state), _FAULTS_TOLD)):
        raise Fault(" ".join(faults))
    game.view(state, None)
    return state, len(encoded)


def table_faults(game: Game[Any], save: Save, play: Any) -> Iterator[str]:
    about, seats = game.about, save.seats
    fewest = 1 if play is None else about.min_seats
    if not fewest <= len(seats) <= about.max_seats:
        yield f"it has {len(seats)} seats, and {about.title} takes {fewest} to {about.max_seats}"
    ids = sorted(seat.id for seat in seats)
    if len(set(ids)) < len(ids):
        yield "two seats have the same id"
    if len({seat.name.casefold() for seat in seats}) < len(seats):
        yield "two seats have the same name"
    if play is not None and sorted(game.seated(play)) != ids:
        yield "its seats are not those of its state"
    if sum(seat.lead for seat in seats) != bool(about.lead):
        yield f"one seat must be the {about.lead}" if about.lead else "no seat leads this game"
    if all(seat.id != save.host or (seat.bot and not seat.stand_in) for seat in seats):
        yield "its host is not one of its people"
    for seat in seats:
        yield from _seat_faults(game, seat)
    if len(save.boundaries) > MOST_BOUNDARIES:
        yield f"it has more than {MOST_BOUNDARIES} lines and veils"
    if any(not BOUNDARY.min <= len(it.text) <= BOUNDARY.max for it in save.boundaries):
        yield f"a line or a veil must have {BOUNDARY.min} to {BOUNDARY.max} characters"
    could_be = ["lobby"] if play is None else ["over"] if game.over(play) else ["playing", "paused"]
    if save.status not in could_be:
        yield f"its status is {save.status!r}, and its state says {could_be[0]!r}"


def _seat_faults(game: Game[Any], seat: SavedSeat) -> Iterator[str]:
    if not NAME.min <= len(seat.name) <= NAME.max or seat.name != " ".join(seat.name.split()):
        yield f"seat {seat.id}’s name must be a tidy line of {NAME.min} to {NAME.max} characters"
    if seat.bot is not None:
        bots = BOTS.get(game.about.id)
        bot = bots and bots.find(seat.bot)
        if not bot or bot.leads != seat.lead:
            yield f"this server has no bot named {seat.bot[:40]!r} that can play seat {seat.id}"

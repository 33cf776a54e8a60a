"""The little that a list of tables says of each, which is stored so that listing opens none."""

from typing import Any

from msgspec import Struct

from gloaming.engine import Game, SeatId
from gloaming.table.snapshot import Status
from gloaming.table.state import Position


class Summary(Struct, frozen=True):
    game: str
    status: Status
    seats: dict[SeatId, str]


def summary_of(game: Game[Any], position: Position[Any]) -> Summary:
    table = position.table
    return Summary(table.game, status_at(game, position), {it.id: it.name for it in table.seats})


def status_at(game: Game[Any], position: Position[Any]) -> Status:
    if position.play is None:
        return "lobby"
    if game.over(position.play):
        return "over"
    return "paused" if position.table.paused else "playing"

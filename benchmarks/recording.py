"""Real games of Web of Shadows, played by bots beforehand so that the load costs little to send."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import msgspec
from msgspec.structs import replace

from gloaming.bots import TROUPES
from gloaming.engine import Chance, SeatId
from gloaming.server.messages import LiveMove
from gloaming.store import Create, Store
from gloaming.table import seating
from gloaming.table.keys import Keys, hashed, new_keys
from gloaming.table.rows import Row
from gloaming.table.sitting import Sitting

SEATS = ("s1", "s2", "s3", "s4", "s5")
"""Each is its own token too."""
_NAMES = ("Marguerite", "Bartholomew", "Imogen", "Caspian", "Wilhelmina")


@dataclass(frozen=True, slots=True)
class Recorded:
    step: int
    seat: SeatId
    message: str
    """As a socket takes it. Its id is its step."""


@dataclass(frozen=True, slots=True)
class Recording:
    seed: bytes
    rows: Sequence[Row]
    moves: Sequence[Recorded]

    def sitting(self, made: int) -> Sitting:
        """A new table of this game, with that many of its moves made."""
        rows = self.rows[: self.moves[0].step + made]
        return Sitting(replace(new_keys(), seed=self.seed), rows)


@dataclass(slots=True)
class Laid:
    """A stored table, and how far it has got."""

    id: str
    recording: Recording
    made: int

    @property
    def finished(self) -> bool:
        return self.made == len(self.recording.moves)


def record(number: int, length: str = "evening", most: int = 100_000) -> Recording:
    keys = Keys("recording", "", f"benchmark {number}".encode())
    options = {"length": length}
    sitting = Sitting.set_up(keys, "shadows", options, _NAMES[0], hashed(SEATS[0]), tour=False)
    for seat, name in zip(SEATS[1:], _NAMES[1:], strict=True):
        sit = partial(seating.seat_newcomer, name=name, token=hashed(seat))
        sitting.accept(sitting.conduct(sit)[0])
    sitting.accept(sitting.move(SEATS[0], "start", "table.start:0", {}))
    moves = [move for move, _ in zip(_play(sitting), range(most), strict=False)]
    return Recording(keys.seed, sitting.history.rows[: moves[-1].step + 1], moves)


def _play(sitting: Sitting) -> Iterator[Recorded]:
    bot = TROUPES["shadows"].find("casual")
    assert bot
    while not sitting.menu.over:
        choices = []
        for seat in SEATS:
            view, offers = sitting.game.view(sitting.play, seat), sitting.menu.game_offers(seat)
            chance = Chance(sitting.keys.seed, sitting.step, seat)
            if choice := bot.choose(view, offers, seat, chance):
                choices.append((seat, choice))
        seat, choice = min(choices, key=lambda it: it[1].wait)
        step = sitting.step + 1
        values = {key: it if isinstance(it, str) else list(it) for key, it in choice.values.items()}
        move = LiveMove(f"{step:032}", choice.offer, values)
        sitting.accept(sitting.move(seat, move.id, move.offer, move.values))
        yield Recorded(step, seat, msgspec.json.encode(move).decode())


def lay(store: Store, recording: Recording, made: int = 0) -> Laid:
    sitting = recording.sitting(made)
    store.write([Create(sitting)])
    return Laid(sitting.keys.id, recording, made)

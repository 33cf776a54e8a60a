"""A game by post: how often play stands until a different person comes back."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gloaming.engine import Chance, Game, Move, Pick, SeatId, Step, judge
from gloaming.engine.bots import Bot
from gloaming.engine.figures import Figure, percentile
from gloaming.engine.orders import Order, due_by_verb
from gloaming.engine.study import Findings, Study
from gloaming.lab.match import choices


class ByPost:
    """Whoever is at the table does all that they can, and leaves a standing order."""

    def __init__(self, game: Game[Any], with_orders: bool) -> None:
        self.waits = 0
        self._game, self._rules = game, game.orders if with_orders else None
        self._present: SeatId | None = None
        self._orders: dict[SeatId, tuple[object, Order]] = {}

    def moves(
        self,
        game: Game[Any],
        study: Study[Any, Any],
        bots: Mapping[SeatId, Bot],
        state: Any,
        seed: bytes,
    ) -> Iterator[tuple[Move, Step[Any]]]:
        for number in range(1, study.most_steps + 1):
            if game.over(state):
                return
            move = self._ordered(state) or self._in_person(study, bots, state, seed, number)
            if move is None:
                return
            step = game.apply(state, move, Chance(seed, number))
            yield move, step
            state = step.state
            self._leave_order(state)

    def _in_person(
        self,
        study: Study[Any, Any],
        bots: Mapping[SeatId, Bot],
        state: Any,
        seed: bytes,
        number: int,
    ) -> Move | None:
        ready = list(choices(self._game, study, bots, state, seed, number))
        if not ready:
            return None
        first = ready[0]
        own = next((it for it in ready if it.seat == self._present), first)
        # They do not hurry play on while somebody else would still add to it.
        if self._is_due(state, first) or not self._is_due(state, own):
            first = own
        self.waits += self._present not in (None, first.seat)
        self._present = first.seat
        self._leave_order(state)
        return first

    def _is_due(self, state: Any, move: Move) -> bool:
        return move.verb in due_by_verb(self._game.offers(state, move.seat))

    def _leave_order(self, state: Any) -> None:
        seat = self._present
        if self._rules and seat and (form := self._rules.form(state, seat)):
            usual = {it.name: it.initial for it in form.fields if isinstance(it, Pick)}
            self._orders[seat] = form.occasion, {**usual, **self._rules.fullest}

    def _ordered(self, state: Any) -> Move | None:
        for seat in self._game.awaited(state):
            form = self._rules.form(state, seat) if self._rules and seat in self._orders else None
            if self._rules and form and form.occasion == self._orders[seat][0]:
                offers = self._game.offers(state, seat)
                order = self._orders[seat][1]
                if chosen := self._rules.follow(state, seat, order, due_by_verb(offers)):
                    return judge(offers, seat, chosen[0].id, chosen[1])
        return None


def with_waits(findings: Findings, waits: Sequence[int]) -> Findings:
    points = {"p5": 5, "median": 50, "p95": 95}
    found = {name: percentile(waits, percent) for name, percent in points.items()}
    note = "How often in a game play stands until a different person comes back."
    figure = Figure("Waits", "number", found, note=note)
    values = {name: it.value for name, it in found.items()}
    return Findings([*findings.figures, figure], {**findings.data, "waits": values})

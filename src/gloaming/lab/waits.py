"""A game by post: how often play stands until a different person comes back."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gloaming.engine import Chance, Game, Move, Pick, SeatId, Step, judge
from gloaming.engine.bots import Bot
from gloaming.engine.figures import Figure, percentile
from gloaming.engine.judge import judge_text
from gloaming.engine.orders import Order, due_by_verb, still_wanted, written_move
from gloaming.engine.study import Findings, Study
from gloaming.lab.match import choices


class ByPost:
    """Whoever is at the table does all that they can, and leaves standing orders."""

    def __init__(self, game: Game[Any], with_orders: bool) -> None:
        self.waits = 0
        self._game, self._rules = game, game.orders if with_orders else None
        self._present: SeatId | None = None
        self._orders: dict[SeatId, tuple[object, Order]] = {}
        self._words: dict[SeatId, dict[str, str]] = {}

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
            self._leave_orders(bots, state, Chance(seed, number, "orders"))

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
        return first

    def _is_due(self, state: Any, move: Move) -> bool:
        return move.verb in due_by_verb(self._game.offers(state, move.seat))

    def _leave_orders(self, bots: Mapping[SeatId, Bot], state: Any, chance: Chance) -> None:
        """Only whoever is at the table can, and from their own view."""
        rules, seat = self._rules, self._present
        if not rules or not seat:
            return
        self._words = {
            key: still_wanted(it, rules.blanks(state, key)) for key, it in self._words.items() if it
        }
        form, words = rules.form(state, seat), self._words.get(seat, {})
        blanks = [it for it in rules.blanks(state, seat) if not it.ready]
        empty = [it.field for it in blanks if it.field.name not in words]
        fields, wishes = (*(form.fields if form else ()), *empty), rules.fullest
        if fields and (prepare := bots[seat].prepare):
            wishes = {**wishes, **prepare(self._game.view(state, seat), fields, seat, chance)}
        self._words[seat] = words | {
            it.name: judge_text(it, wishes.get(it.name, "")) for it in empty if it.name in wishes
        }
        if form:
            picks = (it for it in form.fields if isinstance(it, Pick))
            order = {it.name: wishes.get(it.name, it.initial) for it in picks}
            self._orders[seat] = form.occasion, order

    def _ordered(self, state: Any) -> Move | None:
        rules, offers = self._rules, self._game.offers
        if not rules:
            return None
        for seat, words in self._words.items():
            if chosen := written_move(words, rules.blanks(state, seat), offers, state, seat):
                return judge([chosen[0]], seat, chosen[0].id, chosen[1])
        for seat in self._game.awaited(state):
            form = rules.form(state, seat) if seat in self._orders else None
            if form and form.occasion == self._orders[seat][0]:
                due = due_by_verb(offers(state, seat))
                if chosen := rules.follow(state, seat, self._orders[seat][1], due):
                    return judge([chosen[0]], seat, chosen[0].id, chosen[1])
        return None


def with_waits(findings: Findings, waits: Sequence[int]) -> Findings:
    points = {"p5": 5, "median": 50, "p95": 95}
    found = {name: percentile(waits, percent) for name, percent in points.items()}
    note = "How often in a game play stands until a different person comes back."
    figure = Figure("Waits", "number", found, note=note)
    values = {name: it.value for name, it in found.items()}
    return Findings([*findings.figures, figure], {**findings.data, "waits": values})

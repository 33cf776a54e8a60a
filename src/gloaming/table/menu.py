"""Everything that a seat is offered: the game's offers, and the table's own."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from gloaming.engine import Game, Move, Offer, Option, Refusal, SeatId
from gloaming.table import carrying_on, consent, ending, lobby, narration, safety, seating, undo
from gloaming.table.business import Business
from gloaming.table.history import History
from gloaming.table.state import Position, Table

_PAUSED = Refusal(None, "The game is paused. Anyone can resume it.")
_VERBS = {
    verb.name: verb
    for verb in (
        *(lobby.start, lobby.add_bot, lobby.lead, lobby.reorder, lobby.remove, lobby.leave),
        *(seating.rename, narration.narrate, safety.pause, safety.resume, safety.boundary),
        *(consent.agree, consent.object_, consent.withdraw, undo.undo, undo.rewind),
        *(carrying_on.skip, carrying_on.hand_over, carrying_on.stand_in, carrying_on.reclaim),
        *(ending.end, ending.share_save, ending.delete, ending.again),
    )
}


def apply(biz: Business, move: Move) -> None:
    if move.verb == lobby.HOUSE_RULES:
        lobby.set_house_rules(biz, move)
    elif move.verb in _VERBS:
        _VERBS[move.verb].apply(biz, move)
    else:
        biz.take(biz.game.apply(biz.play, move, biz.chance), "move")
        if not biz.table.chair(move.seat).bot:
            seating.call_off_handover(biz, move.seat)


def stamped(offers: Sequence[Offer], undos: int) -> Sequence[Offer]:
    """After an undo an occasion comes round again, and a click from before must find nothing."""
    return [replace(it, id=f"{it.id}~{undos}") for it in offers] if undos else offers


def unstamped(offer_id: str, undos: int) -> str:
    return offer_id.removesuffix(f"~{undos}") if undos else offer_id


class Menu:
    """The offers at one step. It borrows from the step before whatever has not changed."""

    def __init__(
        self, game: Game[Any], position: Position[Any], history: History, before: "Menu | None"
    ) -> None:
        self._game = game
        self._table: Table = position.table
        self._play = position.play
        self.over = self._play is not None and game.over(self._play)
        self.playing = self._play is not None and not self.over
        self.awaited = tuple(game.awaited(self._play)) if self.playing else ()
        self._offers: dict[SeatId, tuple[Offer, ...]] = {}
        self._made = len(history.moves)
        if before and not (before._table is self._table and before.playing and self.playing):
            before = None
        self._standing: dict[SeatId, tuple[Offer, ...]] = before._standing if before else {}
        self._points: tuple[Option, ...] = undo.points(
            history, before._made if before else 0, before._points if before else ()
        )
        self._skip: tuple[Offer, ...] = ()
        if before and before.awaited == self.awaited:
            self._skip = before._skip
        elif self.playing:
            self._skip = (carrying_on.skip_offer(self._table, self.awaited),)
        self._undo = undo.offers(self._table, history, self._points)

    def offers(self, seat: SeatId) -> tuple[Offer, ...]:
        if seat not in self._offers:
            self._offers[seat] = self._gather(seat)
        return self._offers[seat]

    def game_offers(self, seat: SeatId) -> Sequence[Offer]:
        if not self.playing:
            return ()
        offers = stamped(self._game.offers(self._play, seat), self._table.undos)
        if self._table.paused:
            return [replace(it, due=False, refusal=it.refusal or _PAUSED) for it in offers]
        return offers

    def _gather(self, seat: SeatId) -> tuple[Offer, ...]:
        table = self._table
        if seat not in self._standing:
            if table.chair(seat).bot:
                return (carrying_on.RECLAIM, narration.OFFER, *safety.offers(table, self.playing))
            self._standing[seat] = self._table_offers(seat)
        taking_back = self._undo.get(seat) or self._undo[None]
        return (*self.game_offers(seat), *taking_back, *self._skip, *self._standing[seat])

    def _table_offers(self, seat: SeatId) -> tuple[Offer, ...]:
        """Those that no move of the game changes."""
        game, table = self._game, self._table
        return (
            *consent.offers(table, seat),
            *(lobby.offers(game, table, seat) if self._play is None else ()),
            narration.OFFER,
            *safety.offers(table, self.playing),
            seating.rename_offer(table.chair(seat)),
            *(carrying_on.offers(game, table) if self.playing else ()),
            *ending.offers(table, self.playing, self.over),
        )

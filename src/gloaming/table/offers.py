"""Everything that a seat is offered: the game's offers, and the table's own."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from gloaming.engine import Game, Move, Offer, Option, SeatId, verbs_in
from gloaming.table import actions
from gloaming.table.actions import (
    absence,
    deadlines,
    ending,
    hosting,
    language,
    lobby,
    mending,
    narration,
    newcomers,
    orders,
    packs,
    safety,
    seating,
    style,
    undo,
    votes,
)
from gloaming.table.history import History
from gloaming.table.state import Position, Table
from gloaming.table.transaction import Transaction

VERBS = {verb.name: verb for verb in verbs_in(actions)}


def apply(tx: Transaction, move: Move) -> None:
    if move.verb in VERBS:
        VERBS[move.verb].apply(tx, move)
    else:
        tx.take(tx.game.apply(tx.play, move, tx.chance), "move")
        if not tx.table.seat(move.seat).bot:
            seating.call_off_handover(tx, move.seat)


def stamped(offers: Sequence[Offer], undos: int) -> Sequence[Offer]:
    """After an undo an occasion comes round again, and a click from before must find nothing."""
    return [replace(it, id=f"{it.id}~{undos}") for it in offers] if undos else offers


def unstamped(offer_id: str, undos: int) -> str:
    return offer_id.removesuffix(f"~{undos}") if undos else offer_id


class OfferSet:
    """The offers at one step. It borrows from the step before whatever has not changed."""

    def __init__(
        self, game: Game[Any], position: Position[Any], history: History, before: "OfferSet | None"
    ) -> None:
        self._game = game
        self._table: Table = position.table
        self._play = position.play
        self.over = self._play is not None and game.over(self._play)
        self.playing = self._play is not None and not self.over
        self.scene = game.scene(self._play) if self.playing else None
        self.handed = narration.handed_to(self._table, self.scene)
        self.awaited = narration.awaited(game, self._table, self._play) if self.playing else ()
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
            self._skip = (absence.skip_offer(self._table, self.awaited),)
        self._ended = mending.last_ended(history, self.scene)
        self._recap: tuple[Offer, ...] = (
            before._recap
            if before and before._ended == self._ended
            else mending.invitation(self._table, history, self._ended)
        )
        self._undo = undo.offers(self._table, history, self._points)

    def for_seat(self, seat: SeatId) -> tuple[Offer, ...]:
        if seat not in self._offers:
            self._offers[seat] = self._gather(seat)
        return self._offers[seat]

    def game_offers(self, seat: SeatId) -> Sequence[Offer]:
        if not self.playing:
            return ()
        offers = stamped(self._game.offers(self._play, seat), self._table.undos)
        if self._table.paused:
            return [replace(it, due=False, refusal=it.refusal or safety.PAUSED) for it in offers]
        if self.handed:
            return [replace(it, due=False) if it.due else it for it in offers]
        return offers

    def _gather(self, seat: SeatId) -> tuple[Offer, ...]:
        table = self._table
        post = narration.offer(self._game, table, self._play, self.scene, seat)
        if seat not in self._standing:
            if table.seat(seat).bot:
                return (absence.RECLAIM, post, *safety.offers(table, self.playing))
            self._standing[seat] = self._table_offers(seat)
        taking_back = self._undo.get(seat) or self._undo[None]
        return (
            *self.game_offers(seat),
            *taking_back,
            *self._skip,
            *self._standing[seat],
            post,
            *self._recap,
            *self._order_offers(seat),
        )

    def _order_offers(self, seat: SeatId) -> tuple[Offer, ...]:
        return orders.offers(self._game, self._table, self._play, seat) if self.playing else ()

    def _table_offers(self, seat: SeatId) -> tuple[Offer, ...]:
        """Those that no move of the game changes."""
        game, table = self._game, self._table
        return (
            *votes.offers(table, seat),
            *(lobby.offers(game, table, seat) if self._play is None else ()),
            *(hosting.offers(table, seat) if self._play is None else ()),
            *(packs.offers(game, table, seat) if self._play is None else ()),
            *(language.offers(table, seat) if self._play is None else ()),
            *style.offers(table, seat, self._play is not None, self.playing),
            *safety.offers(table, self.playing),
            seating.rename_offer(table.seat(seat)),
            *(absence.offers(game, table) if self.playing else ()),
            *(deadlines.offers(table, seat) if self.playing else ()),
            *newcomers.offers(table),
            *ending.offers(table, self.playing, self.over),
        )

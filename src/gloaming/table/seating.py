"""Sitting down, being named, and coming back to a seat from another device."""

from collections.abc import Iterable
from itertools import chain, count
from typing import Any

from msgspec.structs import replace

from gloaming.engine import Form, Game, Offer, Option, Pick, Refusal, Refused, SeatId, Text, verb
from gloaming.engine.judge import judge_text
from gloaming.table.business import Business
from gloaming.table.state import Chair, SeatLink, Table

NAME = Text("name", "Your name", 1, 40)
OWN_LINK_SECONDS = 15 * 60
HANDOVER_LINK_SECONDS = 24 * 60 * 60
MOST_DEVICES = 12


class Whose(Form, frozen=True):
    seat: SeatId


def seat_pick(label: str, chairs: Iterable[Chair]) -> Pick:
    options = tuple(Option(chair.id, chair.name, target=f"seat:{chair.id}") for chair in chairs)
    return Pick("seat", label, 1, 1, options)


def free_name(typed: str, others: Iterable[Chair]) -> str:
    """The name on one line, numbered if somebody else has it: the log must tell them apart."""
    name = " ".join(judge_text(NAME, typed).split())
    taken = {chair.name.casefold() for chair in others}
    numbered = (f"{name[: NAME.max - 3]} {number}" for number in count(2))
    return next(it for it in chain([name], numbered) if it.casefold() not in taken)


def closed_because(game: Game[Any], table: Table, play: Any) -> Refusal | None:
    """Why nobody can sit down now, if they cannot."""
    about = game.about
    if play is not None and game.over(play):
        return Refusal(None, "This game is over.")
    if play is not None and not game.admits(play):
        why = "This game has started. You can watch, or ask the table to hand you a seat."
        return Refusal(about.seats_rule, why)
    if len(table.seats) >= about.max_seats:
        why = f"This table is full: {about.title} seats {about.max_seats} at most."
        return Refusal(about.seats_rule, why)
    return None


def seat_newcomer(biz: Business, name: str, token: str | None, bot: str | None = None) -> Chair:
    if closed := closed_because(biz.game, biz.table, biz.play):
        raise Refused(closed.message, closed.rule, 409)
    made = biz.table.seats_made + 1
    tokens = () if token is None else (token,)
    chair = Chair(f"s{made}", free_name(name, biz.table.seats), bot=bot, tokens=tokens)
    biz.set(seats=(*biz.table.seats, chair), seats_made=made)
    biz.say(f"{chair.name}, a bot, sits down." if bot else f"{chair.name} sits down.")
    biz.reseat()
    return chair


def _named(table: Table, seat: SeatId, typed: str) -> Table:
    name = free_name(typed, (chair for chair in table.seats if chair.id != seat))
    return table.with_chair(replace(table.chair(seat), name=name))


class Naming(Form, frozen=True):
    name: str


@verb("table.rename", Naming)
def rename(biz: Business, seat: SeatId, form: Naming) -> None:
    was = biz.name(seat)
    biz.table = _named(biz.table, seat, form.name)
    if biz.name(seat) != was:
        biz.say(f"{was} is now called {biz.name(seat)}.")
        biz.reseat()


def rename_offer(chair: Chair) -> Offer:
    return rename.offer(0, "Change your name", replace(NAME, initial=chair.name))


def make_link(biz: Business, by: SeatId | None, seat: SeatId, code: str, now: float) -> int:
    """Returns how many seconds the link lasts. With no `by`, whoever runs the server is asking."""
    if all(chair.id != seat for chair in biz.table.seats):
        raise Refused(f"This table has no seat {seat[:40]!r}.", status=404)
    hands_over = by != seat
    if hands_over and by is not None and (seat, by) not in biz.table.handovers:
        raise Refused("The table has not agreed that you may hand that seat on.", status=403)
    seconds = HANDOVER_LINK_SECONDS if hands_over else OWN_LINK_SECONDS
    others = (it for it in biz.table.links if (it.seat, it.hands_over) != (seat, hands_over))
    biz.set(links=(*others, SeatLink(code, seat, int(now) + seconds, hands_over)))
    return seconds


def claim_seat(biz: Business, code: str, name: str | None, token: str, now: float) -> SeatId:
    link = next((link for link in biz.table.links if link.code == code), None)
    if link is None or link.expires < now:
        raise Refused("This link has been used, or has run out. Ask for a new one.", status=404)
    chair = biz.table.chair(link.seat)
    if not link.hands_over:
        biz.set(links=tuple(it for it in biz.table.links if it is not link))
        tokens = (*chair.tokens, token)[-MOST_DEVICES:]
        biz.table = biz.table.with_chair(replace(chair, tokens=tokens))
        return chair.id
    call_off_handover(biz, chair.id)
    biz.set(links=tuple(it for it in biz.table.links if it.seat != chair.id))
    biz.table = biz.table.with_chair(replace(chair, tokens=(token,), bot=None))
    if name:
        biz.table = _named(biz.table, chair.id, name)
    if biz.name(chair.id) == chair.name:
        biz.say(f"{chair.name}’s seat is taken up on a new device.")
    else:
        biz.say(f"{biz.name(chair.id)} takes over {chair.name}’s seat.")
    biz.reseat()
    return chair.id


def call_off_handover(biz: Business, seat: SeatId) -> None:
    """Leave to hand a seat on lasts only until somebody plays from it."""
    table = biz.table
    if any(handed == seat for handed, _ in table.handovers):
        biz.set(
            handovers=tuple(it for it in table.handovers if it[0] != seat),
            links=tuple(it for it in table.links if not (it.seat == seat and it.hands_over)),
        )

"""Bringing a Facade into a scene."""

from collections.abc import Sequence
from zlib import crc32

from msgspec.structs import replace

from gloaming.engine import Form, Offer, Option, Play, Refusal, SeatId, msg, remembered, verb
from gloaming.games.shadows.content.shelf import playset
from gloaming.games.shadows.rules.forms import (
    FACADE_NAME,
    LABEL,
    NO_HOLE,
    any_open,
    card_option,
    one,
    preferring,
    refused_card,
)
from gloaming.games.shadows.rules.reckoning.scoring import trace_weight
from gloaming.games.shadows.rules.reckoning.standing import shift
from gloaming.games.shadows.rules.turn.casting import near_first
from gloaming.games.shadows.rules.web.layout import new_card
from gloaming.games.shadows.rules.web.naming import free_name, take_name
from gloaming.games.shadows.staging import Staging, staging_of
from gloaming.games.shadows.state import State, amend_scene, supply
from gloaming.games.shadows.web import CHOSEN, Card, CardId

_RULE = "facade.enter"
_NEW = msg("Send a new Facade")
_FAR = Refusal(_RULE, msg("It is tied to no card in this scene."))
_BENEFITS = msg(
    "For 1 token, your Other enters in disguise. It helps you win Conflicts, and Feeding gives "
    "more tokens."
)
_STAKES = msg(
    "Hold is your score. Exposure is your risk of being caught, which can lose you the game."
)
_RISK = msg("Exposure is your risk of being caught.")
_RETURN = msg("For 1 token, a disguise that you have worn before enters this scene.")


class Entering(Form, frozen=True):
    card: CardId
    name: str = ""
    label: str = ""


@verb("shadows.facade.enter", Entering)
def enter(play: Play[State], seat: SeatId, form: Entering) -> None:
    state, web = play.state, play.state.web
    card, other = web.card[form.card], web.other[seat].name
    if form.name:
        facade = new_card(web, take_name(play, form.name), card.id, "facade", seat)
        play.set(web=web.putting(facade).tying(facade.id, card.id, form.label))
        text = msg(
            "{other} arrives as {facade}. Now true: {facade} {label} {card}.",
            other=other,
            facade=facade.name,
            card=card.name,
            label=form.label,
        )
    else:
        facade, text = card, msg("{other} returns as {facade}.", other=other, facade=card.name)
    supply(play, seat, tokens=-1, blanks=-bool(form.name))
    amend_scene(play, cards=(*state.stage.cards, facade.id))
    play.say(_RULE, text, "story")


def facade_offers(state: State, seat: SeatId) -> Sequence[Offer]:
    player = state.by_seat[seat]
    staging = staging_of(state)
    name = _dealt_name(staging, seat, state.pack) if state.style == "aloud" else None
    return _offers(staging, seat, player.blanks, player.tokens > 0, name)


@remembered
def _dealt_name(staging: Staging, seat: SeatId, pack: str) -> str | None:
    """A ready-made name, so that a table that plays aloud need not stop to type one."""
    web, names = staging.web, playset(pack).lists["facades"]
    start = crc32(f"{web.card[CHOSEN].name}{seat}".encode()) % max(1, len(names))
    cast = {role.name for role in staging.stage.roles}
    dealt = (*names[start:], *names[:start])
    return next((it for it in dealt if it not in cast and free_name(web, it) == it), None)


@remembered
def _offers(
    staging: Staging, seat: SeatId, blanks: int, can_pay: bool, name: str | None
) -> Sequence[Offer]:
    occasion = f"{staging.scenes}.{blanks}"
    if seat not in staging.stage.actors:
        why = msg("Only an actor brings in a Facade.")
        return [enter.refuse(occasion, _NEW, "facade.owner", why, "blank")]
    if not can_pay:
        why = msg("It costs a token, and you have none.")
        return [enter.refuse(occasion, _NEW, _RULE, why, "blank")]
    return _entrances(staging, seat, blanks, occasion, name)


def _anchor(staging: Staging, seat: SeatId, card: Card) -> Option:
    web = staging.web
    if not web.has_hole(card.id):
        return refused_card(card, NO_HOLE)
    # The next spread reaches a new card only if it is tied to one that is dotted already.
    exposure = 0 if card.ring is None else trace_weight(web, seat)
    return replace(card_option(card), preview=shift(staging, seat, exposure=exposure, hold=1))


def _entrances(
    staging: Staging, seat: SeatId, blanks: int, occasion: str, name: str | None
) -> Sequence[Offer]:
    web, present = staging.web, staging.stage.cards
    anchors = [_anchor(staging, seat, web.card[card]) for card in present]
    anchor = preferring(
        one("card", msg("Tied to"), anchors, _STAKES if staging.last_backlash else _RISK),
        near_first(staging, seat),
    )
    if not blanks:
        new = enter.refuse(
            occasion, _NEW, "other.supplies", msg("You have used all your Facades."), "blank"
        )
    elif not any_open(anchor):
        new = enter.refuse(
            occasion, _NEW, "web.holes", msg("No card here has room for another string."), "blank"
        )
    else:
        # Translators: a string from a Facade to any card: "Mr. Vesper watches Tony".
        tie = replace(LABEL, initial=msg("watches")) if name else LABEL
        fields = (anchor, replace(FACADE_NAME, initial=name), tie)
        new = enter.offer(occasion, _NEW, *fields, about="blank", preview=_BENEFITS)
    absent = [
        card_option(card)
        if any(near in present for near in web.neighbours[card.id])
        else refused_card(card, _FAR)
        for card in web.facades(seat)
        if card.id not in present
    ]
    if not absent:
        return [new]
    field, label = one("card", msg("Facade"), absent), msg("Use an earlier Facade")
    if any_open(field):
        return [new, enter.offer(occasion, label, field, about="tied", preview=_RETURN)]
    why = msg("None of your Facades is tied to a card in this scene.")
    return [new, enter.refuse(occasion, label, _RULE, why, "tied")]

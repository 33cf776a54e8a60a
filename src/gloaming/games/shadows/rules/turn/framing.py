"""Framing a scene: its opening, its cards and its Audience."""

from collections.abc import Iterable

from msgspec.structs import replace

from gloaming.engine import (
    Form,
    Offer,
    Option,
    Pick,
    Play,
    Refusal,
    SeatId,
    joined,
    listed,
    msg,
    remembered,
    verb,
)
from gloaming.games.shadows.rules.forms import (
    any_open,
    card_option,
    refused_card,
    words,
)
from gloaming.games.shadows.rules.turn.casting import deal_roles, lost_facade, role_offers
from gloaming.games.shadows.staging import Staging, StateOrStaging, staging_of
from gloaming.games.shadows.state import Scene, State, amend_scene
from gloaming.games.shadows.web import CHOSEN, CardId, Web

_OUTSIDE = Refusal("scene.frame", msg("An Other can be in a scene only once it is in the Web."))
_FACADE = Refusal("scene.limits", msg("Only its owner can bring a Facade into a scene."))
_OPENING = words(
    msg("The opening"), msg("Where and when are we, and what is wrong?"), "openings", "opening"
)
_SPOKEN_OPENING = words(
    _OPENING.label, msg("If you type it too, everybody’s screen shows it."), "openings", "opening"
)


def _pickable(web: Web) -> tuple[Option, ...]:
    return tuple(
        refused_card(card, _FACADE)
        if card.kind == "facade"
        else card_option(card)
        if card.cell
        else refused_card(card, _OUTSIDE)
        for card in web.cards
    )


def _cards_field(web: Web, present: tuple[CardId, ...], fewest: int, hint: str) -> Pick:
    options = tuple(
        sorted(
            (it for it in _pickable(web) if it.id not in present), key=lambda it: bool(it.refusal)
        )
    )
    most = sum(not option.refusal for option in options)
    return Pick(
        "cards",
        msg("Who and what is there"),
        fewest,
        most,
        options,
        hint,
        () if present else (CHOSEN,),
    )


def _names(web: Web, cards: Iterable[CardId]) -> str:
    return listed(web.card[card].name for card in cards)


def scene_title(state: StateOrStaging) -> str:
    if state.backlash:
        return msg("{other} is Exposed", other=state.web.other[state.stage.framer].name)
    cards = [card for card in state.stage.cards if state.web.card[card].kind != "facade"]
    if len(cards) == 1:  # Scenes about one card would otherwise share a title.
        card = state.web.card[cards[0]]
        known = [it.text for it in card.traits[1:] if it and not it.fed_by]
        if known and card.kind != "other":
            return joined((card.name, known[state.scenes % len(known)]), " · ")
    return _names(state.web, cards[:3])


class Framing(Form, frozen=True):
    audience: tuple[SeatId, ...]
    cards: tuple[CardId, ...] = ()
    opening: str = ""


@verb("shadows.scene.frame", Framing)
def frame(play: Play[State], seat: SeatId, form: Framing) -> None:
    state = play.state
    cards = (CHOSEN, *form.cards) if state.backlash else form.cards
    order = state.order_from(seat)
    audience = tuple(it for it in order if it in form.audience)
    actors = tuple(it for it in order if it not in form.audience)
    scene = Scene(seat, cards, audience, actors, form.opening)
    number, rule = state.scenes + 1, "exposure.scene" if state.backlash else "scene.frame"
    play.set(scene=scene, scenes=number, phase="scheming")
    play.begin_scene(
        rule, msg("Scene {number}: {title}", number=number, title=scene_title(play.state))
    )
    name, around = state.name(seat), _names(state.web, cards)
    play.say(rule, msg("{name} frames a scene around {cards}.", name=name, cards=around))
    play.quote(rule, seat, form.opening)
    deal_roles(play)


def framing_offers(state: State, seat: SeatId) -> list[Offer]:
    if seat != state.framer:
        return []
    seats = tuple(Option(it.seat, it.name, target=f"seat:{it.seat}") for it in state.players)
    # Those who framed last watch first, so that the Audience goes round the table.
    watchers = state.order_from(seat)[1:]
    if state.style == "aloud":  # A bot would hear nothing.
        watchers = tuple(it for it in watchers if it not in state.bots) or watchers
    usual = watchers[-1 if len(seats) < 5 else -2 :]
    hint = msg("They watch, and decide what comes true.")
    audience = Pick("audience", msg("Audience"), 1, len(seats) - 2, seats, hint, usual)
    if state.backlash:
        cards = _cards_field(state.web, (CHOSEN,), 0, msg("Who or what else is there?"))
        cards = replace(cards, label=msg("Besides the Chosen One"))
        if lost := lost_facade(state):
            cards = replace(cards, initial=(lost,))
    else:
        cards = _cards_field(state.web, (), 1, msg("Who and what is this scene about?"))
    opening = _SPOKEN_OPENING if state.style == "aloud" else _OPENING
    fields = (cards, audience, opening) if any_open(cards) else (audience, opening)
    return [frame.offer(state.scenes + 1, msg("Frame the scene"), *fields, due=True)]


class Adding(Form, frozen=True):
    cards: tuple[CardId, ...]


@verb("shadows.scene.add", Adding)
def add(play: Play[State], seat: SeatId, form: Adding) -> None:
    amend_scene(play, cards=play.state.stage.cards + form.cards)
    text = msg("The scene takes in {cards}.", cards=_names(play.state.web, form.cards))
    play.say("scene.limits", text, "story")


@remembered
def _adding_offers(staging: Staging, in_conflict: bool) -> list[Offer]:
    label = msg("Add cards to the scene")
    if in_conflict:
        return [
            add.refuse(staging.scenes, label, "scene.limits", msg("Finish the Conflict first."))
        ]
    cards = _cards_field(staging.web, staging.stage.cards, 1, msg("Who or what turns up?"))
    return [add.offer(staging.scenes, label, cards)] if cards.max else []


def offers_in_scene(state: State, seat: SeatId) -> list[Offer]:
    scene, offers = state.stage, role_offers(state, seat)
    if seat != scene.framer or state.phase == "scheming":
        return offers
    return offers + _adding_offers(staging_of(state), scene.conflict is not None)

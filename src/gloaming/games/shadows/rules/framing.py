"""Framing a scene: its cards, its Audience, and who plays what."""

from collections.abc import Iterable

from msgspec.structs import replace

from gloaming.engine import (
    Form,
    Move,
    Offer,
    Option,
    Pick,
    Play,
    Refusal,
    SeatId,
    Text,
    Verb,
    listed,
    msg,
    plural,
    sentences,
    verb,
)
from gloaming.games.shadows.rules.forms import (
    LONGEST_NAME,
    any_open,
    card_option,
    refused_card,
    words,
)
from gloaming.games.shadows.state import Role, Scene, State, amend_scene
from gloaming.games.shadows.web import CHOSEN, Card, CardId, Web

INCIDENTAL = "incidental"
_INCIDENTAL = Option(INCIDENTAL, msg("An incidental character"))
_OUTSIDE = Refusal("scene.frame", msg("An Other can be in a scene only once it is in the Web."))
_FACADE = Refusal("scene.limits", msg("Only its owner can bring a Facade into a scene."))
_OPENING = words(
    msg("The opening"), msg("Where and when are we, and what is wrong?"), "openings", "opening"
)
_PART = Text(
    "name", msg("Who you play"), 1, LONGEST_NAME, msg("Someone with no card."), "incidentals"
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
    options = tuple([it for it in _pickable(web) if it.id not in present])
    most = sum(not option.refusal for option in options)
    return Pick("cards", msg("Cards"), fewest, most, options, hint, () if present else (CHOSEN,))


def own_cards(state: State, seat: SeatId) -> list[Card]:
    """The seat's Facades and Other in the scene, which it plays if it is an actor."""
    cards = state.web.card
    return [cards[card] for card in state.stage.cards if cards[card].owner == seat]


def part(state: State, role: Role) -> str:
    """All that an actor plays, in words."""
    cast_as = [state.web.card[role.card].name] if role.card else [role.name] if role.name else []
    names = cast_as + [card.name for card in own_cards(state, role.seat)]
    return listed(names) if names else msg("an incidental character")


def _names(web: Web, cards: Iterable[CardId]) -> str:
    return listed(web.card[card].name for card in cards)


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
    play.set(scene=scene, scenes=state.scenes + 1, phase="casting")
    rule, title = "scene.frame", _names(state.web, cards[:3])
    if state.backlash:
        rule, title = "exposure.scene", msg("{other} is Exposed", other=state.web.other[seat].name)
    play.say(rule, msg("Scene {number}: {title}", number=state.scenes + 1, title=title), "heading")
    name, around = state.name(seat), _names(state.web, cards)
    play.say(rule, msg("{name} frames a scene around {cards}.", name=name, cards=around), "story")
    play.quote(rule, seat, form.opening)
    if not _playable(play.state) or not _uncast(play.state):
        _assign(play, {})


def framing_offers(state: State, seat: SeatId) -> list[Offer]:
    if seat != state.framer:
        return []
    seats = tuple(Option(it.seat, it.name, target=f"seat:{it.seat}") for it in state.players)
    # Those who framed last watch first, so that the Audience goes round the table.
    usual = state.order_from(seat)[-1 if len(seats) < 5 else -2 :]
    hint = msg("They watch, and decide what comes true. At least two players must act.")
    audience = Pick("audience", msg("Audience"), 1, len(seats) - 2, seats, hint, usual)
    if state.backlash:
        cards = _cards_field(
            state.web, (CHOSEN,), 0, msg("The Chosen One is there. Who or what else?")
        )
    else:
        cards = _cards_field(state.web, (), 1, msg("Who and what is this scene about?"))
    fields = (cards, audience) if any_open(cards) else (audience,)
    return [frame.offer(state.scenes + 1, msg("Frame the scene"), *fields, _OPENING, due=True)]


def _playable(state: State) -> list[Card]:
    return [card for card in map(state.web.card.__getitem__, state.stage.cards) if not card.owner]


def _uncast(state: State) -> list[SeatId]:
    return [seat for seat in state.stage.actors if not own_cards(state, seat)]


def _assign(play: Play[State], cards: dict[SeatId, CardId]) -> None:
    state, scene = play.state, play.state.stage
    roles = tuple(Role(seat, cards.get(seat)) for seat in scene.actors)
    amend_scene(play, roles=roles)
    play.set(phase="scheming")
    extras = [seat for seat in _uncast(state) if seat not in cards]
    told = [
        msg("{name} plays {part}.", name=state.name(it.seat), part=part(state, it))
        for it in roles
        if it.seat not in extras
    ]
    if extras:
        told.append(
            plural(
                "{names} takes a small part.",
                "{names} take small parts.",
                len(extras),
                names=state.names(extras),
            )
        )
    watchers = state.names(scene.audience)
    told.append(plural("{names} watches.", "{names} watch.", len(scene.audience), names=watchers))
    play.say("scene.cast", sentences(*told), "story")


class Casting(Form, frozen=True):
    roles: dict[SeatId, str]


class _Cast(Verb[Play[State]]):
    """Its offer has a field for each actor, which no `Form` could name beforehand."""

    def apply(self, play: Play[State], move: Move) -> None:
        roles = {name.removeprefix("role_"): picked[0] for name, picked in move.values.items()}
        self._effect(play, move.seat, Casting(roles))


def _cast(play: Play[State], seat: SeatId, form: Casting) -> None:
    _assign(play, {actor: card for actor, card in form.roles.items() if card != INCIDENTAL})


cast = _Cast("shadows.scene.cast", Casting, _cast)


def casting_offers(state: State, seat: SeatId) -> list[Offer]:
    if seat != state.stage.framer:
        return []
    options = (*map(card_option, _playable(state)), _INCIDENTAL)
    fields = (
        Pick(
            f"role_{actor}",
            msg("{name} plays", name=state.name(actor)),
            1,
            1,
            options,
            initial=(options[min(place, len(options) - 1)].id,),
        )
        for place, actor in enumerate(_uncast(state))
    )
    return [cast.offer(state.scenes, msg("Give out the roles"), *fields, due=True)]


class Naming(Form, frozen=True):
    name: str


@verb("shadows.scene.role", Naming)
def name_role(play: Play[State], seat: SeatId, form: Naming) -> None:
    roles = play.state.stage.roles
    amend_scene(
        play, roles=tuple(replace(it, name=form.name) if it.seat == seat else it for it in roles)
    )
    text = msg("{name} steps in as {part}.", name=play.state.name(seat), part=form.name)
    play.say("scene.cast", text, "story")


def _role_offers(state: State, seat: SeatId) -> list[Offer]:
    if Role(seat) not in state.stage.roles or own_cards(state, seat):
        return []
    return [name_role.offer(state.scenes, msg("Say who you play"), _PART)]


class Adding(Form, frozen=True):
    cards: tuple[CardId, ...]


@verb("shadows.scene.add", Adding)
def add(play: Play[State], seat: SeatId, form: Adding) -> None:
    amend_scene(play, cards=play.state.stage.cards + form.cards)
    text = msg("The scene takes in {cards}.", cards=_names(play.state.web, form.cards))
    play.say("scene.limits", text, "story")


def _adding_offers(state: State, seat: SeatId) -> list[Offer]:
    scene, label = state.stage, msg("Add cards to the scene")
    if seat != scene.framer:
        return []
    if scene.conflict:
        return [add.refuse(state.scenes, label, "scene.limits", msg("Settle the Conflict first."))]
    cards = _cards_field(state.web, scene.cards, 1, msg("Who or what turns up?"))
    return [add.offer(state.scenes, label, cards)] if cards.max else []


def offers_in_scene(state: State, seat: SeatId) -> list[Offer]:
    adding = [] if state.phase == "scheming" else _adding_offers(state, seat)
    return _role_offers(state, seat) + adding

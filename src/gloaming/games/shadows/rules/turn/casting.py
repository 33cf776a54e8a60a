"""Who plays what. The roles are dealt as a scene is framed, and its framer may change them."""

from zlib import crc32

from msgspec.structs import replace

from gloaming.engine import (
    Form,
    Move,
    Offer,
    Option,
    Pick,
    Play,
    SeatId,
    Text,
    formless_verb,
    listed,
    msg,
    plural,
    remembered,
    sentences,
    verb,
)
from gloaming.games.shadows.content.hearing import named
from gloaming.games.shadows.content.shelf import playset
from gloaming.games.shadows.rules.forms import card_option
from gloaming.games.shadows.staging import Staging, StateOrStaging, staging_of
from gloaming.games.shadows.state import Blow, Role, State, amend_scene
from gloaming.games.shadows.web import CHOSEN, LONGEST_LINE, LONGEST_NAME, Card, CardId

INCIDENTAL = "incidental"
STRANGER = msg("A stranger")
"""What an incidental character is called if the playset has no name left to deal."""
_INCIDENTAL = Option(INCIDENTAL, msg("A minor character"))
_PART = Text(
    "name",
    msg("Who you play"),
    1,
    LONGEST_NAME,
    msg("A minor character, who has no card."),
    "incidentals",
)
_WANT = Text("want", msg("What they want"), 0, LONGEST_LINE, ideas="wants")


def own_cards(state: StateOrStaging, seat: SeatId) -> list[Card]:
    """The seat's Facades and Other in the scene, which it plays if it is an actor."""
    cards = state.web.card
    return [cards[card] for card in state.stage.cards if cards[card].owner == seat]


def stunt_workers(state: StateOrStaging, seat: SeatId) -> list[Card]:
    """The seat's Other if it is in the scene, or else its Facades there."""
    own = own_cards(state, seat)
    return [card for card in own if card.kind == "other"] or own


def worker_of(state: StateOrStaging, stunt: Blow) -> Card:
    workers = stunt_workers(state, stunt.seat)
    return next((card for card in workers if card.id == stunt.worker), workers[0])


def role_of(state: StateOrStaging, seat: SeatId | None) -> Role | None:
    for role in state.stage.roles:
        if role.seat == seat:
            return role
    return None


def characters(state: StateOrStaging, role: Role) -> list[str]:
    """All that an actor plays, by name. None is left for a stranger."""
    cast_as = [state.web.card[role.card].name] if role.card else [role.name] if role.name else []
    own = [card.name for card in own_cards(state, role.seat)]
    # A Facade that they chose to bring in comes before a role that they were only dealt.
    return own + cast_as if role.dealt else cast_as + own


def part(state: StateOrStaging, role: Role) -> str:
    names = characters(state, role)
    return listed(names) if names else msg("a stranger")


def voice(state: State, seat: SeatId) -> str | None:
    """The character that an actor is likeliest to speak as."""
    role = role_of(state, seat)
    return next(iter(characters(state, role)), None) if role else None


def speaker(state: State, seat: SeatId) -> str | None:
    """Who is credited with an actor's words, even if they have yet to be named."""
    return (voice(state, seat) or STRANGER) if role_of(state, seat) else None


def near_first(state: StateOrStaging, seat: SeatId) -> list[CardId]:
    """The scene's cards, starting with the one that the seat plays."""
    role = role_of(state, seat)
    return sorted(state.stage.cards, key=lambda card: not role or card != role.card)


def _playable(state: StateOrStaging) -> list[Card]:
    return [card for card in map(state.web.card.__getitem__, state.stage.cards) if not card.owner]


def _uncast(state: StateOrStaging) -> list[SeatId]:
    return [seat for seat in state.stage.actors if not own_cards(state, seat)]


def lost_facade(state: State) -> CardId | None:
    """The card that was the Exposed player's Facade, unless they gave up an unused one."""
    named_so = (it for it in state.web.cards if it.name == state.crisis.undone)
    return next((it.id for it in named_so if not it.owner and it.id != CHOSEN), None)


def deal_roles(play: Play[State]) -> None:
    """A card to each actor while they last, but for those known to be places or things."""
    state, sort_of = play.state, playset(play.state.pack).sort_of
    people = [it.id for it in _playable(state) if sort_of(it.name) in ("person", "group")]
    seats = _uncast(state)
    cards: dict[SeatId, CardId] = {}
    if state.backlash and state.framer in seats:
        # It is the Chosen One who finds the Exposed player out, so somebody else has that role.
        seats.remove(state.framer)
        if (lost := lost_facade(state)) and lost in state.stage.cards:
            cards[state.framer] = lost
    cards |= zip(seats, [it for it in people if it not in cards.values()], strict=False)
    _assign(play, tuple(Role(seat, cards.get(seat)) for seat in state.stage.actors))


def _with_incidentals(state: State, roles: tuple[Role, ...]) -> tuple[Role, ...]:
    """Gives the playset's next roles to the actors who have nothing to play.

    The Prophecy decides where the list starts. Drawing on chance would mean that the framer
    could no longer take the scene back without a vote.
    """
    listed_roles = playset(state.pack).roles
    start = crc32("".join(it.text or "" for it in state.prophecy).encode())
    start = (start + state.scenes * (len(state.players) - 1)) % len(listed_roles)
    taken = {it.name.casefold() for it in state.web.cards} | {it.name.casefold() for it in roles}
    players = [it.name for it in state.players]
    free = (
        it
        for it in listed_roles[start:] + listed_roles[:start]
        if it.name.casefold() not in taken and not named(it.name, players)
    )
    idle = (it.seat for it in roles if not characters(state, it))
    # The Exposed player's role is a disguise, and their prompt says what to do with it.
    exposed = state.framer if state.backlash else None
    dealt = {
        seat: Role(seat, None, it.name, "" if seat == exposed else it.want, dealt=True)
        for seat, it in zip(idle, free, strict=False)
    }
    return tuple(dealt.get(it.seat, it) for it in roles)


def _assign(play: Play[State], roles: tuple[Role, ...]) -> None:
    roles = _with_incidentals(play.state, roles)
    amend_scene(play, roles=roles)
    state, audience = play.state, play.state.stage.audience
    extras = [it.seat for it in roles if not characters(state, it)]
    told = [
        msg("{name} plays {part}.", name=state.name(it.seat), part=part(state, it))
        for it in roles
        if it.seat not in extras
    ]
    if extras:
        names = state.names(extras)
        told.append(
            plural("{names} plays a stranger.", "{names} play strangers.", len(extras), names=names)
        )
    names = state.names(audience)
    told.append(plural("{names} watches.", "{names} watch.", len(audience), names=names))
    play.say("scene.cast", sentences(*told))


@formless_verb("shadows.scene.cast")
def cast(play: Play[State], move: Move) -> None:
    cards = {
        name.removeprefix("role_"): None if picked[0] == INCIDENTAL else picked[0]
        for name, picked in move.values.items()
    }
    roles = [
        it if cards.get(it.seat, it.card) == it.card else Role(it.seat, cards[it.seat])
        for it in play.state.stage.roles
    ]
    amend_scene(play, recast=True)
    _assign(play, tuple(roles))


def _casting_offers(staging: Staging) -> list[Offer]:
    scene, cards, uncast = staging.stage, _playable(staging), _uncast(staging)
    options = (*map(card_option, cards), _INCIDENTAL)
    fields = [
        Pick(
            f"role_{it.seat}",
            msg("{name} plays", name=staging.name(it.seat)),
            1,
            1,
            options,
            initial=(it.card or INCIDENTAL,),
        )
        for it in scene.roles
        if it.seat in uncast
    ]
    return (
        [cast.offer(staging.scenes, msg("Change who plays whom"), *fields)]
        if cards and fields
        else []
    )


class Naming(Form, frozen=True):
    name: str
    want: str = ""


@verb("shadows.scene.role", Naming)
def name_role(play: Play[State], seat: SeatId, form: Naming) -> None:
    own = Role(seat, None, form.name, form.want)
    roles = (own if it.seat == seat else it for it in play.state.stage.roles)
    amend_scene(play, roles=tuple(roles))
    name = play.state.name(seat)
    play.say("scene.cast", msg("{name} steps in as {part}.", name=name, part=form.name))


def role_offers(state: State, seat: SeatId) -> list[Offer]:
    scene = state.stage
    return _offers(
        staging_of(state), seat, seat == scene.framer and not (scene.recast or scene.conflict)
    )


@remembered
def _offers(staging: Staging, seat: SeatId, casts: bool) -> list[Offer]:
    offers = _casting_offers(staging) if casts else []
    role = role_of(staging, seat)
    if role and (role.dealt or not characters(staging, role)):
        label = msg("Change my role") if role.dealt else msg("Say who you play")
        fields = replace(_PART, initial=role.name), replace(_WANT, initial=role.want)
        offers.append(name_role.offer(staging.scenes, label, *fields))
    return offers

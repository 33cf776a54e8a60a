"""Builds a seat's view. What all may see is worked out once, and shared."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from gloaming.engine import SeatId
from gloaming.games.shadows.rules.exposure import chooser
from gloaming.games.shadows.rules.framing import own_cards, part
from gloaming.games.shadows.rules.layout import GRID, cell_of, holes, position
from gloaming.games.shadows.rules.prophecy import spoken
from gloaming.games.shadows.rules.scoring import at_risk, forecast, sums
from gloaming.games.shadows.rules.tension import next_is_last
from gloaming.games.shadows.state import Machination, Role, State
from gloaming.games.shadows.views.types import (
    BacklashView,
    CardView,
    Characteristic,
    MachinationView,
    OtherView,
    PlayerView,
    RoleView,
    SceneView,
    StringView,
    VerseView,
    View,
)
from gloaming.games.shadows.web import Card, Trait, Web, remembered

T = TypeVar("T")

_FACE_DOWN = VerseView(None, None, False, "")


def _characteristic(web: Web, trait: Trait) -> Characteristic:
    if trait.fed_by:
        feeder = web.other[trait.fed_by].owner_name
        return Characteristic(f"{feeder} fed here", trait.fed_by, trait.text)
    return Characteristic(trait.text, None, None)


def _card(web: Web, card: Card) -> CardView:
    cell = cell_of(card)
    return CardView(
        card.id,
        card.kind,
        card.owner,
        card.name,
        tuple([_characteristic(web, it) if it else None for it in card.traits]),
        card.ring is not None,
        card.ring,
        card.id in web.threatened,
        *cell,
        *position(cell),
    )


@remembered
def board(web: Web) -> tuple[tuple[CardView, ...], tuple[StringView, ...]]:
    hole = holes(web)
    strings = [
        StringView(it.id, it.ends, it.label, (hole[it.ends], hole[it.ends[1], it.ends[0]]))
        for it in web.strings
    ]
    return tuple([_card(web, card) for card in web.inside]), tuple(strings)


@remembered
def _other(card: Card) -> OtherView:
    texts = tuple(trait.text if trait else None for trait in card.traits)
    return OtherView(card.id, card.name, texts, card.cell is not None)


@remembered
def _last_shown(web: Web) -> dict[str, tuple[object, Any]]:
    return {}


def _unless_same(state: State, part: str, basis: object, build: Callable[[State], T]) -> T:
    """A part of the view that depends only on the Web and `basis`. Most moves change neither."""
    shown = _last_shown(state.web)
    if part not in shown or shown[part][0] != basis:
        shown[part] = basis, build(state)
    built: T = shown[part][1]
    return built


def _players(state: State) -> tuple[PlayerView, ...]:
    basis = state.players, state.ending, next_is_last(state), state.phase == "over"
    return _unless_same(state, "players", basis, _stand)


def _stand(state: State) -> tuple[PlayerView, ...]:
    now, ahead = sums(state.web), forecast(state.web)
    fates = {doom.seat: doom.fate for doom in state.ending.dooms} if state.ending else {}
    risking = () if state.ending or state.phase == "over" else at_risk(state)
    return tuple(
        [
            PlayerView(
                it.seat,
                it.name,
                it.tokens,
                now[it.seat].written,
                it.blanks,
                now[it.seat].total,
                now[it.seat].hold,
                fates.get(it.seat),
                _other(state.web.other[it.seat]),
                now[it.seat],
                ahead[it.seat].total,
                it.seat in risking,
            )
            for it in state.players
        ]
    )


def _role(state: State, role: Role) -> RoleView:
    own = tuple([card.id for card in own_cards(state, role.seat)])
    return RoleView(role.seat, part(state, role), (role.card, *own) if role.card else own)


def _roles(state: State) -> tuple[RoleView, ...]:
    return tuple([_role(state, role) for role in state.stage.roles])


def _face_up(it: Machination) -> MachinationView:
    if it.string:
        targets: tuple[str, ...] = (f"string:{it.string}",)
    elif it.slot is not None:
        targets = (f"trait:{it.cards[0]}:{it.slot}",)
    else:
        targets = tuple([f"card:{card}" for card in it.cards])
    return MachinationView(it.seat, it.kind, it.sentence, targets)


def _read_by_each(state: State) -> dict[SeatId | None, tuple[MachinationView, ...]]:
    """The Machinations as each seat sees them, and under None as a spectator does."""
    scene = state.stage
    public = [it.seat for it in scene.pending]
    if scene.pending:
        public += [told.seat for told in state.turned_up]
    written = [it for author in scene.actors if (it := scene.machinations.get(author))]
    up = tuple([_face_up(it) for it in written])
    down = tuple([it if it.seat in public else MachinationView(it.seat) for it in up])
    read: dict[SeatId | None, tuple[MachinationView, ...]] = dict.fromkeys(scene.audience, up)
    for place, own in enumerate(up):
        read[own.seat] = (*down[:place], own, *down[place + 1 :])
    return {**read, None: down}


@remembered
def _machinations(state: State) -> dict[SeatId | None, tuple[MachinationView, ...]]:
    scene = state.stage
    basis = scene.machinations, scene.actors, scene.audience, scene.pending, state.turned_up
    return _unless_same(state, "machinations", basis, _read_by_each)


def _verses(state: State) -> tuple[VerseView, ...]:
    turned = spoken(state) + 1
    verses = [VerseView(it.seat, it.text, it.fulfilled, it.how) for it in state.prophecy[:turned]]
    return (*verses, *[_FACE_DOWN] * (len(state.prophecy) - turned))


def _scene(state: State) -> SceneView:
    scene = state.stage
    return SceneView(
        number=state.scenes,
        framer=scene.framer,
        actors=scene.actors,
        audience=scene.audience,
        cards=scene.cards,
        opening=scene.opening,
        calm=state.backlash is not None,
        roles=_unless_same(state, "roles", (scene.roles, scene.cards), _roles),
        machinations=_machinations(state)[None],
        conflict=scene.conflict,
        settled=scene.settled,
        pot=scene.pot,
        fed=scene.fed,
        done=scene.done,
        bored=scene.bored,
        voted=tuple(scene.votes),
    )


def _backlash(state: State) -> BacklashView:
    crisis = state.crisis
    return BacklashView(
        last=state.backlashes == state.last_backlash,
        totals=crisis.totals,
        exposed=crisis.exposed,
        current=None if state.phase == "candle" else state.framer,
        chooser=chooser(state) if state.phase in ("suggesting", "choosing") else None,
        suggestions=crisis.suggestions,
        learned=crisis.learned,
        undone=crisis.undone,
    )


@remembered
def public_view(state: State) -> View:
    cards, strings = board(state.web)
    return View(
        phase=state.phase,
        tension=state.tension,
        threshold=state.threshold,
        backlashes=state.backlashes,
        last_backlash=state.last_backlash,
        dots=state.dots,
        scenes=state.scenes,
        turn=state.turn,
        framer=state.framer if state.scene or state.phase == "framing" else None,
        prophecy=_unless_same(state, "prophecy", state.prophecy, _verses),
        grid=GRID,
        cards=cards,
        strings=strings,
        players=_players(state),
        scene=_scene(state) if state.scene else None,
        turned_up=state.turned_up,
        backlash=_backlash(state) if state.backlash else None,
        ending=state.ending,
        unratified=state.unratified if state.phase == "over" else (),
    )


def view(state: State, seat: SeatId | None) -> View:
    public = public_view(state)
    scene = public.scene
    if seat is None or not scene or not scene.machinations:
        return public
    read = _machinations(state).get(seat, scene.machinations)
    return replace(public, scene=replace(scene, machinations=read))

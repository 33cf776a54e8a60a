"""Builds a seat's view. What all may see is worked out once, and shared."""

from msgspec.structs import replace

from gloaming.engine import SeatId
from gloaming.games.shadows.exposure import chooser
from gloaming.games.shadows.framing import own_cards, part
from gloaming.games.shadows.layout import GRID, cell_of, holes, position
from gloaming.games.shadows.prophecy import spoken
from gloaming.games.shadows.reckoning import at_risk, forecast, sums
from gloaming.games.shadows.state import Machination, Role, State
from gloaming.games.shadows.tension import next_is_last
from gloaming.games.shadows.view import (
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
def _standings(web: Web) -> dict[object, tuple[PlayerView, ...]]:
    """The players as last shown beside this Web. Most moves leave them as they were."""
    return {}


def _players(state: State) -> tuple[PlayerView, ...]:
    shown = _standings(state.web)
    key = state.players, state.ending, next_is_last(state), state.phase == "over"
    if (players := shown.get(key)) is None:
        shown.clear()
        players = shown[key] = _stand(state)
    return players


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


def _face_up(it: Machination) -> MachinationView:
    if it.string:
        targets: tuple[str, ...] = (f"string:{it.string}",)
    elif it.slot is not None:
        targets = (f"trait:{it.cards[0]}:{it.slot}",)
    else:
        targets = tuple([f"card:{card}" for card in it.cards])
    return MachinationView(it.seat, it.kind, it.sentence, targets)


def _machinations(state: State, seat: SeatId | None) -> tuple[MachinationView, ...]:
    scene = state.stage
    known = [seat, *(it.seat for it in scene.pending)]
    if scene.pending:
        known += [told.seat for told in state.turned_up]
    return tuple(
        [
            _face_up(it) if seat in scene.audience or author in known else MachinationView(author)
            for author in scene.actors
            if (it := scene.machinations.get(author))
        ]
    )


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
        roles=tuple([_role(state, role) for role in scene.roles]),
        machinations=_machinations(state, None),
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
    turned = spoken(state) + 1
    verses = [VerseView(it.seat, it.text, it.fulfilled, it.how) for it in state.prophecy[:turned]]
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
        prophecy=(*verses, *[_FACE_DOWN] * (len(state.prophecy) - turned)),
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
    if seat is None or not public.scene or not public.scene.machinations:
        return public
    return replace(public, scene=replace(public.scene, machinations=_machinations(state, seat)))

"""The Dealer applies a Trait to a test. One that fits is proposed."""

from collections.abc import Iterator

from msgspec.structs import replace

from gloaming.engine import (
    Form,
    Offer,
    Option,
    SeatId,
    capitalized,
    msg,
    verb,
)
from gloaming.games.texarkana.cards import SKILLS
from gloaming.games.texarkana.content.shelf import adventure_of
from gloaming.games.texarkana.rules.campaign import adventure
from gloaming.games.texarkana.rules.forms import one_of
from gloaming.games.texarkana.rules.posse import deck
from gloaming.games.texarkana.rules.test import flow, scoring
from gloaming.games.texarkana.state import (
    DIFFICULTIES,
    Campaign,
    Edge,
    Knack,
    Test,
    Turn,
)

EDGES = {
    **{f"trump:{suit}": Edge("", trump=suit) for suit in SKILLS},
    **{f"score:{by}": Edge("", shift=by) for by in DIFFICULTIES if by},
    "steady": Edge("", steady=True),
}
_EFFECT = one_of(
    "effect",
    msg("What it does"),
    *(Option(key, capitalized(scoring.edge_effect(edge))) for key, edge in EDGES.items()),
)


class TraitUse(Form, frozen=True):
    trait: int
    effect: str


@verb("texarkana.trait", TraitUse)
def apply_trait(turn: Turn, _dealer: SeatId, use: TraitUse) -> None:
    test = flow.current_test(turn.state)
    player = turn.state.player(test.seat)
    edge = replace(EDGES[use.effect], trait=player.hero.sheet.traits[use.trait])
    turn.set(test=replace(test, edges=(*test.edges, edge)))
    others = (it for it in player.hero.knacks if it.trait != edge.trait)
    deck.change_character(
        turn, test.seat, knacks=(*others, Knack(edge.trait, use.effect, test.trumps))
    )
    effect = scoring.edge_effect(edge)
    turn.notify(
        "test.traits",
        msg(
            "{name} uses the Trait “{trait}”: {effect}.",
            name=player.called,
            trait=edge.trait,
            effect=effect,
        ),
        test.seat,
    )


def _written(state: Campaign, test: Test) -> list[Knack]:
    traits = state.player(test.seat).hero.sheet.traits
    return [
        Knack(knack.trait, knack.effect, knack.fits)
        for it in adventure_of(state).characters
        for knack in it.traits
        if knack.trait in traits
    ]


def _fitting(state: Campaign, test: Test) -> Iterator[Knack]:
    """As the adventure wrote them, or else as the Dealer last applied them in a test like this."""
    hero, beat = state.player(test.seat).hero, adventure.beat_of(state, test)
    written = _written(state, test)
    involved = beat.involves if beat else test.trumps
    yield from (it for it in written if set(it.fits) & set(involved))
    known = {it.trait for it in written if it.effect}
    yield from (
        it for it in hero.knacks if it.trait not in known and set(it.fits) & set(test.trumps)
    )


def offers(state: Campaign) -> Iterator[Offer]:
    if (test := state.test) is None:
        return
    used = [edge.trait for edge in test.edges]
    traits = enumerate(state.player(test.seat).hero.sheet.traits)
    left = {trait: str(place) for place, trait in traits if trait not in used}
    if not left:
        return
    knacks = (*state.player(test.seat).hero.knacks, *_written(state, test))
    usual = {it.trait: {"effect": it.effect} for it in knacks if it.effect in EDGES}
    options = (Option(place, trait, fills=usual.get(trait)) for trait, place in left.items())
    which = one_of("trait", msg("Trait"), *options)
    which = replace(which, hint=msg("If it fits this test, pick one thing below for it to do."))
    effect, preview = _EFFECT, None
    for knack in _fitting(state, test):
        edge = EDGES.get(knack.effect)
        if edge and knack.trait in left and edge.trump not in scoring.trumps(test):
            which = replace(which, initial=(left[knack.trait],))
            effect = replace(_EFFECT, initial=(knack.effect,))
            preview = msg(
                "“{trait}” fits: {effect}. Apply it before the test ends.",
                trait=knack.trait,
                effect=scoring.edge_effect(edge),
            )
            break
    occasion = f"{test.number}.{len(used)}"
    yield apply_trait.offer(occasion, msg("Apply a Trait"), which, effect, preview=preview)

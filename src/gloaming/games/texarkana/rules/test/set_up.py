"""The Dealer sets a test, perhaps with Woe in it, applies Traits to it, or takes it back."""

from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from msgspec.structs import replace

from gloaming.engine import (
    Field,
    Form,
    Offer,
    Option,
    Pick,
    Refusal,
    SeatId,
    Text,
    capitalized,
    joined,
    msg,
    verb,
)
from gloaming.games.texarkana.cards import SKILLS, SUIT_NAMES, Suit
from gloaming.games.texarkana.rules import forms
from gloaming.games.texarkana.rules.forms import UNSETTLED, Nothing, one_of, signed
from gloaming.games.texarkana.rules.test import flow, twenty_one
from gloaming.games.texarkana.state import (
    DIFFICULTIES,
    LINE,
    MOST_TRUMPS,
    Campaign,
    Edge,
    Foe,
    Kind,
    Test,
    Turn,
)

MOST_CHIPS = 99
"""In one test, which keeps the form small whatever the pool."""

NO_WOE = Option("0", msg("No Woe"))
TRUMPS = Pick(
    "trumps",
    msg("Trumps"),
    0,
    MOST_TRUMPS,
    tuple(
        Option(suit, SUIT_NAMES[suit], target=f"suit:{suit}", note=it)
        for suit, it in SKILLS.items()
    ),
    msg("The suits that fit what they are trying. One is usual."),
)
DIFFICULTY = forms.number(
    "difficulty",
    msg("Difficulty"),
    DIFFICULTIES,
    0,
    msg("Secret until the reveal. Higher is harder."),
)
_AIM = Text(
    "aim", msg("What they are trying"), 0, LINE, msg("In the player’s words. Optional."), "aim"
)
_HORROR = Pick(
    "horror",
    msg("Horror"),
    0,
    1,
    (
        Option(
            "yes",
            msg("Against the horrific or supernatural"),
            preview=msg("Failure burns the card."),
        ),
    ),
)
_EDGES = {
    **{f"trump:{suit}": Edge("", trump=suit) for suit in SKILLS},
    **{f"score:{by}": Edge("", shift=by) for by in DIFFICULTIES if by},
    "steady": Edge("", steady=True),
}
_EFFECT = one_of(
    "effect",
    msg("What it does"),
    *(Option(key, capitalized(twenty_one.edge_effect(edge))) for key, edge in _EDGES.items()),
)


class Terms(Form, frozen=True):
    who: SeatId
    difficulty: str
    woe: int
    trumps: tuple[Suit, ...] = ()
    horror: str = ""
    aim: str = ""
    stakes: str = ""
    foe: str = ""


class TraitUse(Form, frozen=True):
    trait: int
    effect: str


def precedence(foe: Foe) -> tuple[Suit, ...]:
    """The first of these that is a trump gives the foe's rating."""
    return tuple(sorted(SKILLS, key=lambda suit: -foe.ratings.get(suit, 0)))


def rating(foe: Foe, trumps: tuple[Suit, ...]) -> int:
    return next((foe.ratings.get(suit, 0) for suit in precedence(foe) if suit in trumps), 0)


def make_test(turn: Turn, kind: Kind, terms: Terms) -> Test:
    foe = next((foe for foe in turn.state.foes if foe.id == terms.foe), None)
    rated = foe is not None and terms.difficulty == "rating"
    return Test(
        flow.next_number(turn),
        kind,
        terms.who,
        "play",
        terms.aim,
        terms.stakes,
        terms.trumps,
        difficulty=rating(cast(Foe, foe), terms.trumps) if rated else int(terms.difficulty),
        chips=terms.woe,
        horror=bool(terms.horror),
        foe=foe,
    )


def _set_test(turn: Turn, _dealer: SeatId, terms: Terms) -> None:
    turn.set(shelved=None)
    flow.put_on_table(turn, make_test(turn, "violence" if turn.state.violence else "plain", terms))


set_test = verb("texarkana.test", Terms)(_set_test)
set_test_against = verb("texarkana.test.against", Terms)(_set_test)


@verb("texarkana.withdraw", Nothing)
def withdraw(turn: Turn, _dealer: SeatId, _form: Nothing) -> None:
    flow.set_aside(turn, "test.stakes", msg("The moment passes, with no card played."))


@verb("texarkana.trait", TraitUse)
def apply_trait(turn: Turn, _dealer: SeatId, use: TraitUse) -> None:
    test = flow.current_test(turn.state)
    player = turn.state.player(test.seat)
    edge = replace(_EDGES[use.effect], trait=player.hero.sheet.traits[use.trait])
    turn.set(test=replace(test, edges=(*test.edges, edge)))
    effect = twenty_one.edge_effect(edge)
    turn.say(
        "test.traits",
        msg(
            "{name} draws on “{trait}”: {effect}.",
            name=player.called,
            trait=edge.trait,
            effect=effect,
        ),
    )


def stakes_field(state: Campaign) -> Text:
    return Text("stakes", msg("If they fail"), 0, LINE, forms.spoken(state), "stakes")


def woe_pick(label: str, hint: str, *options: Option) -> Pick:
    return Pick("woe", label, 1, 1, (NO_WOE, *options), hint, ("0",))


def no_chip(rule: str, why: str, chips: int = 1) -> Option:
    return Option(str(chips), f"+{chips}", Refusal(rule, why))


@lru_cache(maxsize=128)
def presence_pick(held: int) -> Pick:
    chips = [
        Option(
            str(n),
            f"+{n}",
            preview=msg("Failure burns the card. You keep {count} Woe.", count=held - n),
        )
        for n in range(1, min(held, MOST_CHIPS) + 1)
    ]
    hint = msg("Each chip adds 1 to the Difficulty, unseen until the reveal.")
    empty = no_chip("woe.empty", msg("You have no Woe left to add."))
    return woe_pick(msg("Unsettling Presence"), hint, *(chips or [empty]))


def _horrific_pick(state: Campaign) -> Pick:
    preview = msg(
        "+1 to all cardplay until the violence ends. Failure burns for the rest of the scene."
    )
    chip = Option("1", "+1", preview=preview)
    if state.horrific:
        chip = no_chip(
            "horrific.add", msg("Horrific Violence is already in play, and only one can be.")
        )
    elif not state.woe:
        chip = no_chip("woe.empty", msg("You have no Woe left to add."))
    why = msg("An act of violence takes a single chip at most, and never an Unsettling Presence.")
    hint = msg("One chip, unseen until the reveal, that then stays on the table.")
    return woe_pick(msg("Horrific Violence"), hint, chip, no_chip("presence.violence", why, 2))


def _fields(state: Campaign) -> list[Field]:
    woe = _horrific_pick(state) if state.violence else presence_pick(state.woe)
    if not (old := state.shelved):
        return [
            forms.who(state.riding),
            TRUMPS,
            DIFFICULTY,
            woe,
            _HORROR,
            _AIM,
            stakes_field(state),
        ]
    return [
        forms.who(state.riding, old.seat),
        replace(TRUMPS, initial=old.trumps),
        replace(DIFFICULTY, initial=(str(old.difficulty),)),
        woe,
        replace(_HORROR, initial=("yes",) if old.horror else ()),
        replace(_AIM, initial=old.aim),
        replace(stakes_field(state), initial=old.stakes),
    ]


def _foe_option(foe: Foe) -> Option:
    ratings = [
        joined([SUIT_NAMES[suit], signed(it)], " ") for suit, it in foe.ratings.items() if it
    ]
    preview = (
        msg("Rated {ratings}; otherwise 0.", ratings=joined(ratings, ", "))
        if ratings
        else msg("Rated 0 in every suit.")
    )
    return Option(foe.id, foe.name, target=f"foe:{foe.id}", preview=preview)


def offers(state: Campaign) -> Iterator[Offer]:
    label = msg("Call for an act of violence") if state.violence else msg("Call for a test")
    if state.busy:
        yield set_test.refuse(state.tests_set, label, "test.stakes", UNSETTLED)
    elif not state.riding:
        why = msg("Nobody can be tested. Wait for a new character, or bring the story to a close.")
        yield set_test.refuse(state.tests_set, label, "will.none", why)
    else:
        fields = _fields(state)
        yield set_test.offer(state.tests_set, label, *fields, due=True)
        if state.foes:
            rated = Option(
                "rating", msg("Their rating"), preview=msg("Their best among the trumps.")
            )
            fields[2] = replace(
                DIFFICULTY, options=(rated, *DIFFICULTY.options), initial=("rating",)
            )
            fields.insert(1, one_of("foe", msg("Against"), *map(_foe_option, state.foes)))
            yield set_test_against.offer(state.tests_set, msg("Test against a foe"), *fields)
    if state.test:
        yield from _adjustments(state, state.test)


def _adjustments(state: Campaign, test: Test) -> Iterator[Offer]:
    if not test.cards:
        preview = msg("Its chips return to you, and the Posse never learns of them.")
        yield withdraw.offer(test.number, msg("Take the test back"), preview=preview)
    used = [edge.trait for edge in test.edges]
    traits = enumerate(state.player(test.seat).hero.sheet.traits)
    if options := [Option(str(place), trait) for place, trait in traits if trait not in used]:
        trait = one_of("trait", msg("Trait"), *options)
        yield apply_trait.offer(f"{test.number}.{len(used)}", msg("Apply a Trait"), trait, _EFFECT)

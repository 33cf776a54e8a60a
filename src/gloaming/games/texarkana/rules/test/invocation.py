"""Invocations: the one kind of test that a player calls for."""

from collections.abc import Iterator

from msgspec.structs import replace

from gloaming.engine import Form, Offer, Option, Refusal, SeatId, Text, verb
from gloaming.games.texarkana.rules.forms import LINE, one_of
from gloaming.games.texarkana.rules.test import flow, set_up
from gloaming.games.texarkana.state import Campaign, Player, Test, Turn

_LABEL = "Try an Invocation"
_TRIED = Refusal("invocation.use", "Each Invocation can be tried once a session.")
_AIM = Text("aim", "What you ask of it", 0, LINE, "Say it aloud; typing is optional.", "plea")
_NO_WOE = set_up.woe_pick(
    "Woe",
    "If it fails, you gain one.",
    set_up.no_chip("invocation.use", "No Woe can be spent on an Invocation."),
)


class Plea(Form, frozen=True):
    invocation: int
    aim: str = ""


class Price(Form, frozen=True):
    difficulty: int
    stakes: str = ""


@verb("texarkana.invoke", Plea)
def invoke(turn: Turn, seat: SeatId, plea: Plea) -> None:
    name = turn.state.player(seat).hero.sheet.invocations[plea.invocation]
    test = Test(flow.next_number(turn), "invocation", seat, "set", plea.aim, trumps=("tomes",))
    flow.put_on_table(turn, replace(test, invocation=name))


@verb("texarkana.invocation.set", Price)
def set_invocation(turn: Turn, _dealer: SeatId, price: Price) -> None:
    test = flow.current_test(turn.state)
    test = replace(test, stage="play", difficulty=price.difficulty, stakes=price.stakes)
    turn.set(test=test)
    flow.announce_terms(turn, test)


def player_offers(state: Campaign, player: Player) -> Iterator[Offer]:
    hero = player.hero
    if not hero.sheet.invocations:
        return
    occasion = f"{state.session}.{len(hero.invoked)}"
    options = [
        Option(str(place), name, _TRIED if name in hero.invoked else None)
        for place, name in enumerate(hero.sheet.invocations)
    ]
    if all(option.refusal for option in options):
        yield invoke.refuse(occasion, _LABEL, _TRIED.rule, _TRIED.message)
    elif state.busy:
        yield invoke.refuse(occasion, _LABEL, "invocation.use", "Wait until the table is settled.")
    else:
        preview = "Tomes are trumps. Your card burns whatever happens, and failure feeds the Woe."
        which = one_of("invocation", "Invocation", *options)
        yield invoke.offer(occasion, _LABEL, which, _AIM, preview=preview)


def dealer_offers(state: Campaign) -> Iterator[Offer]:
    if state.test and state.test.stage == "set" and not state.chores:
        fields = (set_up.DIFFICULTY, _NO_WOE, set_up.STAKES)
        yield set_invocation.offer(state.test.number, "Set its Difficulty", *fields, due=True)


VERBS = (invoke, set_invocation)

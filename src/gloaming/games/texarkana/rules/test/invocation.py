"""Invocations: the one kind of test that a player calls for."""

from collections.abc import Iterator

from msgspec.structs import replace

from gloaming.engine import Form, Offer, Option, Refusal, SeatId, Text, msg, sentences, verb
from gloaming.games.texarkana.rules.forms import one_of, spoken
from gloaming.games.texarkana.rules.test import flow, terms
from gloaming.games.texarkana.state import LINE, Campaign, Player, Test, Turn

_LABEL = msg("Try an Invocation")
_TRIED = Refusal("invocation.use", msg("Each Invocation can be tried once a session."))
_NO_WOE = terms.woe_pick(
    msg("Woe"),
    msg("If it fails, you gain one Woe."),
    terms.no_chip("invocation.use", msg("No Woe can be spent on an Invocation.")),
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
    if not (player.present and player.able and player.hero.sheet.invocations):
        return
    hero = player.hero
    occasion = f"{state.session}.{len(hero.invoked)}"
    if set(hero.sheet.invocations) <= set(hero.invoked):
        yield invoke.refuse(occasion, _LABEL, _TRIED.rule, _TRIED.message)
    elif state.busy:
        yield invoke.refuse(
            occasion, _LABEL, "invocation.use", msg("Wait until the current move is finished.")
        )
    else:
        preview: str = msg(
            "Tomes are trumps. You lose your card whatever happens, and if you fail, the Dealer "
            "gains Woe."
        )
        if not player.hand[1:]:
            last = msg(
                "It is your last card, so {name} will be out of the story.", name=player.called
            )
            preview = sentences(preview, last)
        options = [
            Option(str(place), name, _TRIED if name in hero.invoked else None)
            for place, name in enumerate(hero.sheet.invocations)
        ]
        which = one_of("invocation", msg("Invocation"), *options)
        aim = Text("aim", msg("What you want it to do"), 0, LINE, spoken(state), "plea")
        yield invoke.offer(occasion, _LABEL, which, aim, preview=preview)


def dealer_offers(state: Campaign) -> Iterator[Offer]:
    if state.test and state.test.stage == "set" and not state.chores:
        fields = (terms.DIFFICULTY, _NO_WOE, terms.stakes_field(state))
        yield set_invocation.offer(state.test.number, msg("Set its Difficulty"), *fields, due=True)

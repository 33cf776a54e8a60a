"""A ratified Bind reaches for an Other, whose player may put a Facade in its place."""

from msgspec.structs import replace

from gloaming.engine import Form, Offer, Play, SeatId, msg, sentences, verb
from gloaming.games.shadows.rules.closing.ratification import (
    far_end,
    go_on,
    hunted,
    stand_ins,
    take_effect,
)
from gloaming.games.shadows.rules.forms import FACADE_NAME, Nothing, card_option, one
from gloaming.games.shadows.rules.reckoning.standing import shift_to
from gloaming.games.shadows.rules.web.layout import drawn_in, new_card
from gloaming.games.shadows.rules.web.naming import take_name
from gloaming.games.shadows.state import State, supply
from gloaming.games.shadows.web import Card, CardId


class Substituting(Form, frozen=True):
    card: CardId = ""
    name: str = ""


@verb("shadows.ratify.substitute", Substituting)
def substitute(play: Play[State], seat: SeatId, form: Substituting) -> None:
    state, web = play.state, play.state.web
    if form.name:
        facade = new_card(web, take_name(play, form.name), far_end(state), "facade", seat)
        play.set(web=web.putting(facade))
        supply(play, seat, blanks=-1)
    else:
        facade = web.card[form.card]
    other, bind = web.other[seat], state.stage.pending[0]
    text = msg(
        "{other} stays hidden, and sends {facade} in its place.",
        other=other.name,
        facade=facade.name,
    )
    play.say("ratify.substitute", text, "story")
    ends = tuple(facade.id if card == other.id else card for card in bind.cards)
    take_effect(play, replace(bind, cards=ends, called=play.state.web.called(ends), worded=""))
    go_on(play)


@verb("shadows.ratify.accept", Nothing)
def accept(play: Play[State], seat: SeatId, form: Nothing) -> None:
    take_effect(play, play.state.stage.pending[0])
    go_on(play)


def substituting_offers(state: State, seat: SeatId) -> list[Offer]:
    web, other = state.web, state.web.other[seat]
    if hunted(state) is not other:
        return []
    occasion, far, offers = f"{state.scenes}.{state.stage.pending[0].seat}", far_end(state), []

    def if_tied(card: Card) -> str:
        return shift_to(state, seat, web.putting(card).tying(card.id, far, ""))

    if state.by_seat[seat].blanks:
        label, blank = msg("Put a new Facade in its place"), new_card(web, "", far, "facade", seat)
        cost = sentences(
            msg("It uses one of your unused Facades, and costs no token."), if_tied(blank)
        )
        offers.append(
            substitute.offer(occasion, label, FACADE_NAME, due=True, about="blank", preview=cost)
        )
    if facades := [replace(card_option(it), preview=if_tied(it)) for it in stand_ins(state, seat)]:
        label, field = (
            msg("Put one of your Facades in its place"),
            one("card", msg("Facade"), facades),
        )
        offers.append(substitute.offer(occasion, label, field, due=True, about="tied"))
    risk = sentences(
        msg(
            "It can then appear in scenes, and others can reveal its secrets. If the Chosen One"
            " learns of it, your Exposure doubles."
        ),
        if_tied(drawn_in(web, other, far)),
    )
    return [
        *offers,
        accept.offer(occasion, msg("Let your Other join the Web"), due=True, preview=risk),
    ]


def substituters(state: State) -> list[SeatId]:
    other = hunted(state)
    return [other.owner] if other and other.owner else []

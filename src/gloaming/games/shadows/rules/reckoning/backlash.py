"""A Backlash: the dots spread, the totals are counted, and somebody is caught."""

from msgspec.structs import replace

from gloaming.engine import Play, SeatId, listed, msg, plural, sentences
from gloaming.games.shadows.rules.reckoning.scoring import (
    exposed,
    highest,
    holds,
    slain,
    sums,
    totals,
)
from gloaming.games.shadows.rules.reckoning.standing import causes, trail
from gloaming.games.shadows.rules.reckoning.tension import next_is_last
from gloaming.games.shadows.state import Backlash, State


def spread(play: Play[State], rule: str) -> None:
    web = play.state.web
    ring = 1 + max(card.ring or 0 for card in web.cards)
    reached = [replace(card, ring=ring) for card in web.cards if card.id in web.threatened]
    if reached:
        play.set(web=web.putting(*reached))
        names = listed(card.name for card in reached)
        play.say(
            rule, msg("The Chosen One comes to know the truth of {names}.", names=names), "story"
        )
    else:
        play.say(rule, msg("The Chosen One has no more cards to learn about."))


def strike(play: Play[State]) -> None:
    """What follows, from the candles to each Exposure, is in `turn/turns.py`."""
    state = play.state
    last = next_is_last(state)
    number = state.backlashes + 1
    title = msg("The last Backlash") if last else msg("Backlash {number}", number=number)
    play.say("tension.threshold", title, "heading")
    play.say(
        "tension.threshold",
        msg("People sense that something is wrong, and the Chosen One starts asking questions."),
        "story",
    )
    if not state.backlashes:
        spread(play, "backlash.dots")
    elif state.dots == "backlash":
        spread(play, "backlash.ring")
    web = play.state.web
    counts = totals(sums(web))
    top = slain(counts, holds(sums(web))) if last else exposed(web, counts)
    caught = tuple(seat for seat in state.order_from(state.after(state.framer)) if seat in top)
    trails = {seat: trail(web, seat) for seat in counts}
    play.set(backlashes=number, backlash=Backlash(counts, caught, caught, trails=trails))
    for seat, total in counts.items():
        text = msg("{name} has Exposure {total}.", name=state.name(seat), total=total)
        play.say("exposure.total", sentences(text, causes(web, trails[seat])))
    if not last:
        _tell_exposed(play)
    elif spared := [web.other[seat].name for seat in highest(counts) if seat not in caught]:
        text = msg(
            "Exposure is tied, and {others} escaped by having more Hold.",
            others=listed(spared),
        )
        play.say("end.slain", text, "story")


def giveaway(state: State, seat: SeatId) -> str | None:
    """What led the Chosen One to this seat's Other, in the story's terms."""
    web, it = state.web, trail(state.web, seat)
    fed, worn = (listed(web.card[card].name for card in cards) for cards in (it.fed, it.facades))
    other = web.other[seat].name
    if it.fed and it.facades:
        return msg(
            "{other} gave itself away by feeding on {fed}, and by posing as {worn}.",
            other=other,
            fed=fed,
            worn=worn,
        )
    if it.fed:
        return msg("{other} gave itself away by feeding on {fed}.", other=other, fed=fed)
    if it.facades:
        return msg("{other} gave itself away by posing as {worn}.", other=other, worn=worn)
    return None


def _tell_exposed(play: Play[State]) -> None:
    state, crisis = play.state, play.state.crisis
    bar = crisis.totals[crisis.exposed[0]] if crisis.exposed else 1
    for seat, total in crisis.totals.items():
        if total >= bar and seat not in crisis.exposed:
            other = state.web.other[seat].name
            text = msg("{other} has no secret left, and is passed over.", other=other)
            play.say("exposure.none", text, "story")
    if crisis.exposed:
        others = listed(state.web.other[seat].name for seat in crisis.exposed)
        count = len(crisis.exposed)
        text = plural("{others} is Exposed.", "{others} are Exposed.", count, others=others)
        told = sentences(text, *(giveaway(state, seat) for seat in crisis.exposed))
        play.say("exposure.ties" if count > 1 else "exposure.total", told, "story")
    else:
        play.say("exposure.none", msg("The trail runs cold. Nobody is Exposed."), "story")

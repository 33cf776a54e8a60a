"""Feeding: tokens now, for Tension and a mark that never comes off."""

from typing import TypeAlias

from msgspec.structs import replace

from gloaming.engine import (
    Form,
    Offer,
    Option,
    Pick,
    Play,
    Refusal,
    SeatId,
    msg,
    plural,
    remembered,
    sentences,
    verb,
)
from gloaming.games.shadows.rules.closing.scene_end import cut_short
from gloaming.games.shadows.rules.forms import find_trait, one, trait_option, words
from gloaming.games.shadows.rules.reckoning.scoring import at_risk, danger, trace_weight
from gloaming.games.shadows.rules.reckoning.standing import shift
from gloaming.games.shadows.rules.reckoning.tension import (
    breaks,
    brings,
    next_is_last,
    raise_tension,
)
from gloaming.games.shadows.rules.turn.casting import own_cards
from gloaming.games.shadows.staging import Staging, StateOrStaging, staging_of
from gloaming.games.shadows.state import State, amend_scene, supply
from gloaming.games.shadows.web import Card, CardId, Web

RATE, MASKED_RATE = 2, 3
"""Tokens for a point of Tension, without a Facade in the scene and with one."""

_NAME = Refusal("feed.limits", msg("You cannot Feed on a card’s name."))
_OTHER = Refusal("feed.limits", msg("An Other cannot be fed on."))
_MARK = Refusal("feed.mark", msg("Somebody has already fed on it."))
_SPOILS = msg("Your own Machination could no longer come true.")
_DOOMS = msg("It also dooms the Chosen One in the story’s ending, which changes no score.")
_HOW = words(msg("How you Feed"), msg("What is taken, and what is left behind?"), "feedings")

_Line: TypeAlias = tuple[CardId, int | None]


def _rate(state: StateOrStaging, seat: SeatId) -> int | None:
    """Tokens for a point of Tension; None when the Other itself is there, and takes its fill."""
    kinds = [card.kind for card in own_cards(state, seat)]
    return None if "other" in kinds else MASKED_RATE if kinds else RATE


class Feeding(Form, frozen=True):
    trait: str
    points: int = 0
    words: str = ""


@verb("shadows.feed", Feeding)
def feed(play: Play[State], seat: SeatId, form: Feeding) -> None:
    state, web = play.state, play.state.web
    card_id, slot = find_trait(form.trait)
    card = web.card[card_id]
    trait = card.traits[slot]
    assert trait
    play.set(web=web.writing(card_id, slot, replace(trait, fed_by=seat)))
    amend_scene(play, fed=(*state.stage.fed, seat))
    text = msg(
        "{other} feeds on {card}, and “{text}” is gone for good.",
        other=web.other[seat].name,
        card=card.name,
        text=trait.text,
    )
    play.say("feed.mark", text, "story")
    play.quote("feed.when", seat, form.words, speaker=web.other[seat].name)
    rule, gain, points = "feed.other", state.most_tokens - state.by_seat[seat].tokens, form.points
    if rate := _rate(state, seat):
        rule, gain = "feed.rate", min(gain, rate * points)
    else:
        points = state.threshold - state.tension
    supply(play, seat, tokens=gain)
    name = state.name(seat)
    play.notify(
        rule,
        plural("{name} gains {count} token.", "{name} gains {count} tokens.", gain, name=name),
        seat,
    )
    raise_tension(play, points, "feeding", rule)
    cut_short(play)


def _menu(card: Card) -> list[tuple[int, Refusal | None]]:
    return [
        (slot, _OTHER if card.kind == "other" else _MARK if it.fed_by else None if slot else _NAME)
        for slot, it in enumerate(card.traits)
        if it
    ]


def _counts_against(web: Web, card: Card, seat: SeatId) -> bool:
    """Whether a mark here would raise the seat's total by the next Backlash."""
    return seat not in card.feeders and (card.ring is not None or card.id in web.threatened)


def _edible(web: Web, present: tuple[CardId, ...]) -> list[Card]:
    cards = [web.card[card] for card in present]
    return [card for card in cards if any(not refusal for _, refusal in _menu(card))]


@remembered
def _trait_field(staging: Staging, seat: SeatId, corrupting: _Line | None) -> Pick:
    web, options = staging.web, []
    for card in map(web.card.__getitem__, staging.stage.cards):
        exposure = trace_weight(web, seat) if _counts_against(web, card, seat) else 0
        cost = shift(staging, seat, exposure=exposure, hold=1)
        if card.kind == "chosen" and staging.last_backlash and not card.feeders:
            cost = sentences(cost, _DOOMS)
        for slot, refusal in _menu(card):
            preview = sentences(_SPOILS, cost) if (card.id, slot) == corrupting else cost
            options.append(trait_option(card, slot, refusal, preview=None if refusal else preview))
    options.sort(key=lambda it: bool(it.refusal))
    hint = msg("You erase that fact for good, and leave a mark that can give you away.")
    if staging.last_backlash:
        hint = msg(
            "Your mark replaces that fact for good. It scores 1 Hold, but can give you away."
        )
    return one("trait", msg("Feed on"), options, hint)


def _warning(staging: Staging, seat: SeatId, edible: list[Card]) -> str:
    """Of the Backlash that this Feeding brings."""
    more = {_counts_against(staging.web, card, seat) for card in edible}
    caught = {seat in at_risk(staging, seat, it) for it in more}
    ends = sentences(msg("The scene ends at once."), brings(staging))
    if len(caught) == 1:
        return sentences(ends, danger(staging, caught=caught.pop()))
    if next_is_last(staging):
        depends = msg("If your Exposure rises, you are on course to be Slain.")
    else:
        depends = msg("If your Exposure rises, you are on course to be Exposed.")
    return sentences(ends, depends)


def _why_not(staging: Staging, seat: SeatId, hunger: int, scheming: bool) -> tuple[str, str] | None:
    if seat not in staging.stage.actors:
        return "feed.when", msg("Only an actor can Feed.")
    if scheming:
        return "feed.limits", msg("Play starts once every actor has written a Machination.")
    if staging.backlash:
        return "exposure.calm", msg("Nobody can Feed in the scene where an Other is Exposed.")
    if hunger <= 0:
        return "feed.limits", msg(
            "You hold {most} tokens already. To Feed, first spend some on a Conflict or a Facade.",
            most=staging.most_tokens,
        )
    return None


def feeding_offers(state: State, seat: SeatId) -> list[Offer]:
    hunger = state.most_tokens - state.by_seat[seat].tokens
    own = state.stage.machinations.get(seat)
    corrupting = (own.cards[0], own.slot) if own and own.kind == "corrupt" else None
    return _offers(staging_of(state), seat, hunger, state.phase == "scheming", corrupting)


@remembered
def _offers(
    staging: Staging, seat: SeatId, hunger: int, scheming: bool, corrupting: _Line | None
) -> list[Offer]:
    if why_not := _why_not(staging, seat, hunger, scheming):
        # Translators: a verb: an Other feeds on somebody.
        return [feed.refuse(staging.scenes, msg("Feed"), *why_not)]
    web, present = staging.web, staging.stage.cards
    edible = _edible(web, present)
    if not edible:
        why = msg("No card in this scene has anything but its name to Feed on.")
        return [feed.refuse(staging.scenes, msg("Feed"), "feed.limits", why)]
    trait, rate = _trait_field(staging, seat, corrupting), _rate(staging, seat)
    if not rate:
        preview = sentences(
            msg("Your Other refills all your tokens."), _warning(staging, seat, edible)
        )
        return [feed.offer(staging.scenes, msg("Feed"), trait, _HOW, preview=preview)]
    most = -(-hunger // rate)
    warning = _warning(staging, seat, edible) if breaks(staging, most) else ""
    at_once = warning if breaks(staging, 1) else None
    options = tuple(
        Option(
            str(points),
            plural("Gain {count} token", "Gain {count} tokens", min(hunger, points * rate)),
            preview=warning if breaks(staging, points) and not at_once else None,
            note=msg("Tension +{points}", points=points),
        )
        for points in range(1, most + 1)
    )
    depth = Pick("points", msg("How much"), 1, 1, options, initial=("1",))
    return [feed.offer(staging.scenes, msg("Feed"), trait, depth, _HOW, preview=at_once)]

"""A stunt: a Facade or an Other does what no human could, in a Conflict."""

from msgspec.structs import replace

from gloaming.engine import (
    Field,
    Form,
    Offer,
    Option,
    Pick,
    Play,
    SeatId,
    msg,
    plural,
    sentences,
    verb,
)
from gloaming.games.shadows.rules.closing.scene_end import cut_short
from gloaming.games.shadows.rules.forms import card_option, one, preferring, tokens_label, words
from gloaming.games.shadows.rules.play.conflict import blow_occasion, conflict_of, strike
from gloaming.games.shadows.rules.reckoning.scoring import at_risk, danger
from gloaming.games.shadows.rules.reckoning.tension import breaks, one_more, raise_tension
from gloaming.games.shadows.rules.turn.casting import own_cards, stunt_workers, worker_of
from gloaming.games.shadows.state import BIGGEST_STUNT, Blow, State
from gloaming.games.shadows.web import CardId

IN_PERSON = 2
"""What each token of an Other's own stunt is worth."""
_LABEL = msg("Do a stunt")
_HOW = words(msg("What happens"), msg("Something that no human could do."), "stunts")


def _blow(state: State, seat: SeatId, tokens: int, words: str = "") -> Blow:
    weight = tokens * (IN_PERSON if stunt_workers(state, seat)[0].kind == "other" else 1)
    owed = conflict_of(state).owed
    return Blow(seat, None, words, tokens, weight, not owed, max(0, weight - owed) if owed else 0)


def _wasted(blow: Blow) -> str | None:
    text = plural(
        "That is {count} more than was needed.",
        "That is {count} more than was needed.",
        blow.wasted,
    )
    return text if blow.wasted else None


class Stunting(Form, frozen=True):
    tokens: int
    words: str = ""
    facade: CardId | None = None


@verb("shadows.conflict.stunt", Stunting)
def stunt(play: Play[State], seat: SeatId, form: Stunting) -> None:
    blow = replace(_blow(play.state, seat, form.tokens, form.words), worker=form.facade)
    card = worker_of(play.state, blow)
    rule = "other.stunt" if card.kind == "other" else "facade.stunt"
    strike(play, blow)
    spent = plural(
        "{name} spends {tokens} on a stunt by {card}, which counts as {count} move.",
        "{name} spends {tokens} on a stunt by {card}, which counts as {count} moves.",
        blow.weight,
        name=play.state.name(seat),
        tokens=tokens_label(form.tokens),
        card=card.name,
    )
    play.say(rule, sentences(spent, _wasted(blow)))
    play.quote(rule, seat, form.words, speaker=card.name)
    raise_tension(play, 1, "stunt", rule)
    cut_short(play)


def _size(state: State, blow: Blow) -> Option:
    conflict, note = conflict_of(state), None
    preview: str | None
    if breaks(state, 1):
        preview = None  # Nobody will get to answer it.
    elif blow.leads:
        foe = state.name(conflict.opponent(blow.seat))
        preview = plural(
            "To answer, {foe} must use {count} fact from the cards.",
            "To answer, {foe} must use {count} facts from the cards.",
            blow.weight,
            foe=foe,
        )
    elif left := max(0, conflict.owed - blow.weight):
        preview = plural(
            "You must still answer {count} more time.",
            "You must still answer {count} more times.",
            left,
        )
    else:
        preview = msg("It stops their attack, and you attack next.")
    if blow.wasted:
        note = plural("({count} more than you need)", "({count} more than you need)", blow.wasted)
    return Option(str(blow.cost), tokens_label(blow.cost), preview=preview, note=note)


def _facade_fields(state: State, seat: SeatId) -> list[Pick]:
    options = tuple(map(card_option, stunt_workers(state, seat)))
    if len(options) == 1:
        return []
    return [Pick("facade", msg("Which Facade does it"), 0, 1, options, initial=(options[0].id,))]


def stunt_offers(state: State, seat: SeatId) -> list[Offer]:
    conflict, tokens = state.stage.conflict, state.by_seat[seat].tokens
    if not conflict:
        why = msg("You can do a stunt only in a Conflict.")
        able = seat in state.stage.actors and own_cards(state, seat)
        return [stunt.refuse(state.scenes, _LABEL, "stunt.limits", why)] if able else []
    if seat != conflict.turn:
        return []
    occasion = blow_occasion(state)
    if not own_cards(state, seat):
        why = msg("You need your Facade or your Other in the scene.")
        return [stunt.refuse(occasion, _LABEL, "facade.stunt", why)]
    if not tokens:
        return [stunt.refuse(occasion, _LABEL, "facade.stunt", msg("You have no token to spend."))]
    blows = [_blow(state, seat, it) for it in range(1, min(BIGGEST_STUNT, tokens) + 1)]
    enough = [str(it.cost) for it in blows if it.weight >= conflict.owed]
    # Translators: of a stunt, in tokens.
    size = preferring(one("tokens", msg("Size"), [_size(state, it) for it in blows]), enough)
    preview = one_more(state)
    if breaks(state, 1):
        caught = danger(state, caught=seat in at_risk(state))
        preview = sentences(preview, msg("The Conflict ends undecided."), caught)
    fields: tuple[Field, ...] = (*_facade_fields(state, seat), size, _HOW)
    return [stunt.offer(occasion, _LABEL, *fields, due=True, preview=preview)]

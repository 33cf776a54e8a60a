"""What a ratified Machination does to the Web, and what can stop it."""

from gloaming.engine import Play
from gloaming.games.shadows.rules.layout import drawn_in, new_card
from gloaming.games.shadows.rules.tension import raise_tension
from gloaming.games.shadows.state import Machination, State
from gloaming.games.shadows.web import OTHER_SLOTS, Trait, Web


def obstacle(web: Web, it: Machination) -> str | None:
    """Why it would fizzle, if it would."""
    if it.kind == "sever":
        if it.string not in web.string:
            return "the string is cut already"
        return "a card would be cut off" if it.string in web.bridges else None
    card = web.card[it.cards[0]]
    if it.kind == "reveal":
        free = bool(card.empty) if it.slot is None else it.slot in card.empty
        return None if free else "the slot has been filled"
    if it.kind == "corrupt":
        trait = card.traits[it.slot or 0]
        intact = trait and not trait.fed_by and trait.edition == it.edition
        return None if intact else "its target has been rewritten"
    if not all(map(web.has_hole, it.cards)):
        return "the last hole has been taken"
    return "the two are tied already" if it.cards[-1] in web.neighbours[card.id] else None


def come_to_pass(play: Play[State], it: Machination) -> None:
    effect = {"reveal": _reveal, "corrupt": _corrupt, "bind": _bind, "sever": _sever}[it.kind]
    told = effect(play, it)
    rule = f"machination.{it.kind}"
    play.say(rule, f"By {play.state.name(it.seat)}’s design, {told}", "story")
    if it.name:
        play.say("web.card", f"{it.name} has a card now, with room for three characteristics.")
    if it.kind in ("corrupt", "sever"):
        raise_tension(play, 1, it.kind, rule)


def _reveal(play: Play[State], it: Machination) -> str:
    web = play.state.web
    card = web.card[it.cards[0]]
    slot = card.empty[0] if it.slot is None else it.slot
    play.set(web=web.writing(card.id, slot, Trait(it.text)))
    what = f"the {OTHER_SLOTS[slot]} of" if card.kind == "other" else "a truth about"
    return f"{what} {card.name} comes to light: “{it.text}”."


def _corrupt(play: Play[State], it: Machination) -> str:
    web = play.state.web
    card, slot = web.card[it.cards[0]], it.slot or 0
    old = card.traits[slot]
    assert old
    play.set(web=web.writing(card.id, slot, Trait(it.text, edition=old.edition + 1)))
    return f"{card.name} is corrupted: “{old.text}” becomes “{it.text}”."


def _bind(play: Play[State], it: Machination) -> str:
    web = play.state.web
    first, second = web.card[it.cards[0]], web.card[it.cards[-1]]
    how = "is bound"
    if it.name:
        first, how = new_card(web, it.name, second.id), "enters the story, bound"
    elif not first.cell:
        first, how = drawn_in(web, first, second.id), "is drawn into the Web, bound"
    elif not second.cell:
        second, how = drawn_in(web, second, first.id), "reaches out of the Web, and is bound"
    play.set(web=web.putting(first, second).tying(first.id, second.id, it.text))
    return f"{first.name} {how} to {second.name}: “{it.text}”."


def _sever(play: Play[State], it: Machination) -> str:
    web = play.state.web
    string = web.string[it.string or ""]
    first, second = (web.card[end].name for end in string.ends)
    play.set(web=web.cutting(string.id))
    return f"{first} is severed from {second}: “{string.label}” no more."

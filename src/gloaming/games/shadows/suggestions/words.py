"""Suggestions for what is written on cards: names and characteristics."""

from gloaming.engine import SeatId
from gloaming.games.shadows.content.shelf import playset
from gloaming.games.shadows.state import State
from gloaming.games.shadows.suggestions.lines import story_salt
from gloaming.games.shadows.web import Web, remembered

_FEW = 4


@remembered
def _written(web: Web) -> frozenset[str]:
    return frozenset(it.text.casefold() for card in web.cards for it in card.traits if it)


@remembered
def _taken(web: Web) -> dict[tuple[str, str], tuple[str, ...]]:
    return {}


def taken(state: State, ideas: str) -> tuple[str, ...]:
    """Those of a list that are on a card already, or in the Prophecy."""
    listed = playset(state.pack).ideas[ideas]
    if ideas in ("arisings", "portents"):
        return tuple(it.text for it in state.prophecy if it.text and it.text in listed)
    known, written = _taken(state.web), _written(state.web)
    if (state.pack, ideas) not in known:
        known[state.pack, ideas] = tuple(it for it in listed if it.casefold() in written)
    return known[state.pack, ideas]


def small_parts(state: State, seat: SeatId) -> tuple[str, ...]:
    """The same few all game, and no other seat's, so that they become people."""
    parts, gone = playset(state.pack).scenes.incidentals, taken(state, "incidentals")
    start = story_salt(state) % len(parts)
    own = (parts[start:] + parts[:start])[list(state.by_seat).index(seat) :: len(state.players)]
    return tuple(it for it in own if it not in gone)[:_FEW]


def characteristics(state: State, option: str, ideas: str) -> tuple[str, ...]:
    """For a card in the scene: what suits its sort, or what a Corruption makes of this one."""
    card_id, _, slot = option.partition(":")
    card, setting = state.web.card[card_id], playset(state.pack)
    if card_id not in state.stage.cards or card.kind == "other" or slot == "0":
        return ()
    pairs = setting.characteristics[setting.sort_of(card.name)]
    old = card.traits[int(slot)] if slot else None
    if old and old.text in pairs:
        return (pairs[old.text],)
    gone = taken(state, ideas)
    fresh = [it for it in (pairs.values() if old else pairs) if it not in gone]
    start = (story_salt(state) + _FEW * state.scenes) % (len(fresh) or 1)
    return tuple((fresh[start:] + fresh[:start])[:_FEW])

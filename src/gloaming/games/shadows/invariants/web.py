"""The invariants of the Web."""

import re
from collections import Counter
from collections.abc import Iterator

from gloaming.games.shadows.invariants.checks import bad_count, bad_text, repeats, strangers
from gloaming.games.shadows.rules.forms import LONGEST_LABEL, LONGEST_TRAIT
from gloaming.games.shadows.rules.layout import CENTRE
from gloaming.games.shadows.state import FACADES, State
from gloaming.games.shadows.web import CHOSEN, HOLES, OTHER_SLOTS, SLOTS, Card, paths

_FAR = 10_000
_CARD_ID = re.compile(r"[co][0-9]{1,6}")
_STRING_ID = re.compile(r"t[0-9]{1,6}")


def _card(state: State, card: Card) -> Iterator[str]:
    where, other = f"The card {card.id}", card.kind == "other"
    if len(card.traits) != (len(OTHER_SLOTS) if other else SLOTS):
        yield f"{where} has {len(card.traits)} slots."
    elif not other and (not card.traits[0] or card.traits[0].fed_by):
        yield f"{where} has no name."
    for trait in filter(None, card.traits):
        yield from bad_text(f"A characteristic of {card.id}", trait.text, LONGEST_TRAIT)
        yield from bad_count(f"A count of Corruptions on {card.id}", trait.edition)
    yield from strangers(state, where, [card.owner, *(it.fed_by for it in card.traits if it)])
    yield from bad_count(f"The ring of {card.id}", card.ring or 0)
    if other and card.feeders:
        yield f"{where} is an Other, and has been fed on."
    if (card.owner is None) == (card.kind in ("facade", "other")):
        yield f"{where}: Facades and Others have an owner, and no other card does."
    if (card.kind == "chosen") != (card.id == CHOSEN):
        yield f"{where}: the Chosen One, and no other card, has the id {CHOSEN}."
    if card.kind == "chosen" and (card.cell != CENTRE or card.ring != 0):
        yield "The Chosen One is not dotted and in the centre."
    if not card.cell and (not other or card.ring is not None):
        yield f"{where} is outside the Web."
    if card.cell and max(map(abs, card.cell)) > _FAR:
        yield f"{where} lies off the table."


def check_cards(state: State) -> Iterator[str]:
    web = state.web
    for card_id in repeats(card.id for card in web.cards):
        yield f"The card id {card_id!r:.22} is repeated."
    for card in web.cards:
        if _CARD_ID.fullmatch(card.id):
            yield from _card(state, card)
        else:
            yield f"{card.id[:20]!r} is not a card id."
    if repeats(card.cell for card in web.inside):
        yield "Two cards lie in one place."
    others = Counter((it.owner, it.owner_name) for it in web.cards if it.kind == "other")
    if others != Counter((player.seat, player.name) for player in state.players):
        yield "There is not one Other for each player, under that player's name."
    for player in state.players:
        if player.blanks + len(web.facades(player.seat)) > FACADES:
            yield f"{player.name} has more than {FACADES} Facades."


def check_strings(state: State) -> Iterator[str]:
    web = state.web
    for string_id in repeats(string.id for string in web.strings):
        yield f"The string id {string_id!r:.22} is repeated."
    for string in web.strings:
        where = f"The string {string.id[:20]}"
        if not _STRING_ID.fullmatch(string.id) or int(string.id[1:]) > web.tied:
            yield f"{where} does not have the id of a string that has been tied."
        yield from bad_text(f"The label of {string.id[:20]}", string.label, LONGEST_LABEL)
        for end in string.ends:
            if end not in web.card or not web.card[end].cell:
                yield f"{where} leads to no card in the Web: {end[:20]!r}."
        if string.ends[0] == string.ends[1]:
            yield f"{where} joins a card to itself."


def check_shape(state: State) -> Iterator[str]:
    web = state.web
    for card, tied in web.neighbours.items():
        if len(tied) > HOLES:
            yield f"The card {card} has {len(tied)} strings, and only {HOLES} holes."
        for twice in repeats(tied):
            yield f"The cards {card} and {twice} share more than one string."
    reached = paths(web.neighbours, [CHOSEN] if CHOSEN in web.card else [])
    for lost in web.inside:
        if lost.id not in reached:
            yield f"The card {lost.id} is cut off from the Chosen One."

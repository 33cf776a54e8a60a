"""The invariants of the players and the Web. `faults.py` runs them in order."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

from gloaming.engine.judge import UNPRINTABLE
from gloaming.games.shadows.fields import (
    LONGEST_LABEL,
    LONGEST_LINE,
    LONGEST_PROSE,
    LONGEST_TRAIT,
)
from gloaming.games.shadows.layout import CENTRE
from gloaming.games.shadows.state import FACADES, FEWEST_PLAYERS, MOST_PLAYERS, MOST_TOKENS, State
from gloaming.games.shadows.web import CHOSEN, HOLES, OTHER_SLOTS, SLOTS, Card, paths

LONGEST_SENTENCE = 400
_LONGEST_PLAYER_NAME = 100
_FAR = 10_000
_MANY = 1_000_000
_CARD_ID = re.compile(r"[co][0-9]{1,6}")
_STRING_ID = re.compile(r"t[0-9]{1,6}")


def repeats(items: Iterable[Hashable]) -> list[Hashable]:
    return [item for item, times in Counter(items).items() if times > 1]


def bad_text(what: str, text: str | None, most: int, *, least: int = 1) -> Iterator[str]:
    if text is None:
        return
    if len(text) > most:
        yield f"{what} is too long: {len(text)} characters, and the most is {most}."
    elif len(text.strip()) < least:
        yield f"{what} is empty."
    elif UNPRINTABLE.search(text):
        yield f"{what} holds a control character."


def bad_count(what: str, number: int, most: int = _MANY, least: int = 0) -> Iterator[str]:
    if not least <= number <= most:
        yield f"{what} must be from {least} to {most}."


def strangers(state: State, where: str, seats: Iterable[str | None]) -> Iterator[str]:
    for seat in seats:
        if seat is not None and seat not in state.by_seat:
            yield f"{where} names an unknown seat, {seat[:20]!r}."


def players(state: State) -> Iterator[str]:
    yield from bad_count("The number of players", len(state.players), MOST_PLAYERS, FEWEST_PLAYERS)
    for seat in repeats(player.seat for player in state.players):
        yield f"The seat {seat!r:.22} is repeated."
    for player in state.players:
        yield from bad_text("A seat's id", player.seat, 20)
        yield from bad_text("A player's name", player.name, _LONGEST_PLAYER_NAME)
        yield from bad_count("A player's tokens", player.tokens, MOST_TOKENS)
        yield from bad_count("A player's blank Facades", player.blanks, FACADES)
    if sorted(verse.seat for verse in state.prophecy) != sorted(state.by_seat):
        yield "The Prophecy does not have one line for each seat."
    for verse in state.prophecy:
        yield from bad_text("A line of the Prophecy", verse.text, LONGEST_LINE)
        yield from bad_text("How a line came true", verse.how, LONGEST_PROSE, least=0)
    yield from strangers(state, "The turn", [state.turn])
    yield from bad_count("Tension", state.tension, 4 * state.threshold)
    yield from bad_count("The count of Backlashes", state.backlashes, state.last_backlash or _MANY)
    yield from bad_count("The count of lost turns", state.lost, len(state.players))
    for number in (state.scenes, state.web.tied, *state.causes.values()):
        yield from bad_count("A count of scenes, strings or Tension", number)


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


def cards(state: State) -> Iterator[str]:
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


def strings(state: State) -> Iterator[str]:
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


def shape(state: State) -> Iterator[str]:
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

"""Lays a pack's foes and notes behind the Dealer's screen, and packs them up again."""

from msgspec.structs import replace

from gloaming.games.texarkana.content.adventure import MOST_CAST, Adventure, Villain
from gloaming.games.texarkana.content.shelf import SHELF, adventure_of
from gloaming.games.texarkana.rules import notes_and_foes
from gloaming.games.texarkana.state import Campaign, Foe, Turn


def unpack(turn: Turn, key: str) -> None:
    """A foe that belongs to a scene waits for it."""
    turn.set(pack=key)
    story = adventure_of(turn.state)
    turn.set(notes=story.notes)
    staged = {name for act in story.scenes for name in (*act.cast, *(it.foe for it in act.tests))}
    for villain in story.foes:
        if villain.name not in staged:
            notes_and_foes.enlist(turn, villain)


def _villain(foe: Foe) -> Villain:
    ratings = {suit: rating for suit, rating in foe.ratings.items() if rating}
    return Villain(foe.name, foe.description, foe.grit, foe.damage, ratings)


def _with_foes(pack: Adventure, state: Campaign) -> Adventure:
    foes = {it.name: it for it in (*pack.foes, *map(_villain, state.foes))}
    extras = tuple(it for it in pack.extras if it.name not in foes)
    return replace(pack, foes=tuple(foes.values())[:MOST_CAST], extras=extras)


def for_sequel(state: Campaign) -> Adventure:
    """Without the notes, since somebody else may deal."""
    return _with_foes(SHELF.find(state.pack).written, state)


def to_keep(state: Campaign, title: str) -> Adventure:
    pack = SHELF.find(state.pack).written
    if not state.pack and not state.place.opened:
        pack = Adventure(game=pack.game, title=title)
    return replace(_with_foes(pack, state), notes=state.notes)

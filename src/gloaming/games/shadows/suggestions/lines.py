"""The lines that are suggested to one seat for one field, as the story stands."""

from functools import lru_cache
from typing import Any

from gloaming.engine import SeatId
from gloaming.games.shadows.content.playset import Playset
from gloaming.games.shadows.content.shelf import playset
from gloaming.games.shadows.content.templates import Template, fingerprint, template
from gloaming.games.shadows.rules.forms import LONGEST_PROSE
from gloaming.games.shadows.state import State, Thread
from gloaming.games.shadows.suggestions import facts
from gloaming.games.shadows.suggestions.deck import Deck, Idea
from gloaming.games.shadows.suggestions.facts import Facts
from gloaming.games.shadows.web import CHOSEN, LONGEST_LINE, Web, remembered

_FOR_A_FIELD, _FOR_AN_OPTION = 4, 2
_LONGEST_HALF = LONGEST_PROSE // 2 - 1
"""An opening is two lines."""
_BY_OPTION = ("reasons", "feedings")
_HINTS = {"reveal": "reveals", "corrupt": "corrupts", "bind": "binds", "sever": "severs"}


def story_salt(state: State) -> int:
    """The Prophecy is public, and differs from game to game."""
    return int(fingerprint("".join([it.text or "" for it in state.prophecy])), 16)


def _foe(state: State, seat: SeatId) -> SeatId:
    """Whom the seat is fighting or last fought, or else the next actor."""
    scene = state.stage
    for it in (scene.conflict, *scene.settled[::-1]):
        if it and seat in (it.aggressor, it.defender):
            return it.defender if seat == it.aggressor else it.aggressor
    return next(it for it in state.order_from(seat)[1:] if it in scene.actors)


def _swapped(names: Facts) -> Facts:
    sides = {"me": "you", "you": "me", "my_trait": "your_trait", "your_trait": "my_trait"}
    return {sides.get(key, key): name for key, name in names.items()}


def _of_quarrel(setting: Playset, thread: Thread, key: str) -> list[Template]:
    quarrels = setting.scenes.quarrels
    found = (getattr(it, key) for it in quarrels if template(it.stakes).mark == thread.quarrel)
    return [template(line) for line in found if line]


def _sources(setting: Playset, state: State, seat: SeatId, kind: str) -> tuple[str, Facts]:
    """The list to deal from first, and the facts that hold whatever is picked."""
    web = state.web
    if kind == "openings" and state.backlash:
        return "exposures", facts.about_other(web, seat)
    if kind == "openings":
        return kind, facts.about_card(setting, web, CHOSEN)
    if kind == "fulfilments":
        learned = [it for it in web.inside if it.ring is not None and it.traits[0]]
        learned.sort(key=lambda it: -(it.ring or 0))
        card = learned[sum(it.fulfilled for it in state.prophecy) % 2 % len(learned)]
        return kind, facts.about_card(setting, web, card.id, dotted=True)
    if kind in ("downfalls", "survivals"):
        return kind, facts.about_other(web, seat)
    if kind in _BY_OPTION:
        return kind, facts.speakers(state, seat, _foe(state, seat))
    known = facts.in_scene(setting, state, seat, None if kind == "stakes" else _foe(state, seat))
    if kind == "beats" and facts.aim(state, seat) and (plot := state.stage.machinations[seat]):
        return _HINTS[plot.kind] if "aim" in known else "confessions", known
    return kind, known


@lru_cache(maxsize=256)
def _deck(pack: str, first: str, kind: str, said: tuple[str, ...], salt: int) -> Deck:
    """One serves every seat, until a line is said."""
    lists = playset(pack).templates
    if kind == "stakes":
        stakes = (*lists["quarrels"], *lists[kind])
        return Deck(pack, [[it for it in stakes if it.needs] or stakes], said, salt, LONGEST_LINE)
    names = dict.fromkeys((first, kind))
    return Deck(pack, [lists[it] for it in names], said, salt, _LONGEST_HALF)


def _sequel(setting: Playset, state: State) -> Idea | None:
    """What has come of the last scene's Conflict."""
    thread, said = state.thread, state.said.get("openings", ())
    if not thread or not thread.winner:
        return None
    won = thread.winner == thread.caller
    sequels = _of_quarrel(setting, thread, "sequel") if won else ()
    own = Deck(state.pack, [sequels], said, 0, _LONGEST_HALF)
    names = thread.names if won else _swapped(thread.names)
    sides = {key: names[it] for key, it in (("winner", "me"), ("loser", "you")) if it in names}
    general = Deck(
        state.pack, [setting.templates["threads"]], said, story_salt(state), _LONGEST_HALF
    )
    return next(iter(own.deal(thread.names, 1) or general.deal(sides, 1)), None)


class Lines:
    """The Web keeps it, so it must not keep the state."""

    def __init__(self, state: State, seat: SeatId, kind: str) -> None:
        setting = playset(state.pack)
        first, self._facts = _sources(setting, state, seat, kind)
        said = state.said.get(kind, ())
        self._deck = _deck(state.pack, first, kind, said, story_salt(state))
        self._usual = self._deck
        if kind == "victories" and (thread := state.thread):
            won = seat == thread.caller
            self._facts |= thread.names if won else _swapped(thread.names)
            lines = _of_quarrel(setting, thread, "won" if won else "lost")
            answer = Deck(state.pack, [lines], said, 0, LONGEST_PROSE)
            self._deck = answer if answer.deal(self._facts, 1) else self._deck
        self._seat, self._kind = seat, kind
        self._dealt: dict[str | None, list[Idea]] = {}
        self._texts: dict[str | None, tuple[str, ...]] = {}
        self.sequel = _sequel(setting, state) if kind == "openings" and not state.backlash else None

    @property
    def spent(self) -> tuple[str, ...]:
        return self._usual.spent

    def facts(self, state: State, option: str | None) -> Facts:
        setting = playset(state.pack)
        if option is None or (self._kind == "openings" and state.backlash):
            return self._facts
        if self._kind == "openings":
            return facts.about_card(setting, state.web, option)
        if self._kind == "stakes":
            return facts.in_scene(setting, state, self._seat, option)
        return facts.about_use(setting, state.web, option, self._facts)

    def ideas(self, state: State, option: str | None) -> list[Idea]:
        """For when this option is picked, or none is."""
        if option not in self._dealt:
            count = _FOR_AN_OPTION if option and self._kind != "stakes" else _FOR_A_FIELD
            self._dealt[option] = self._deck.deal(self.facts(state, option), count)
        return self._dealt[option]

    def texts(self, state: State, option: str | None) -> tuple[str, ...]:
        if option not in self._texts:
            before = f"{self.sequel.text} " if self.sequel else ""
            self._texts[option] = tuple([before + it.text for it in self.ideas(state, option)])
        return self._texts[option]


@remembered
def _kept(web: Web) -> dict[tuple[SeatId, str], tuple[Any, Lines]]:
    return {}


def lines_for(state: State, seat: SeatId, kind: str) -> Lines:
    """Worked out again only when something that they are made from has changed."""
    scene, kept = state.scene, _kept(state.web)
    staged = scene and (scene.cards, scene.roles, scene.machinations.get(seat), _foe(state, seat))
    thread = state.thread if kind in ("victories", "openings") else None
    settled = scene and kind not in _BY_OPTION and len(scene.settled)
    story = (state.pack, state.scenes, state.prophecy, not state.backlash)
    basis = (story, staged, thread, settled, state.said.get(kind))
    found = kept.get((seat, kind))
    if not found or found[0] != basis:
        found = kept[seat, kind] = basis, Lines(state, seat, kind)
    return found[1]

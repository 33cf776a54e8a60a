"""A Dealer who runs our adventure, and spends Woe at a set pace.

It follows the cues that a person would get. Standing in during a story of somebody's own, it
leaves that alone, and calls plain tests until the Woe runs dry.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gloaming.engine import Chance, Offer, SeatId
from gloaming.engine.bots import Choice
from gloaming.games.texarkana.bots.moves import allowed, choose, open_offers, spot, suggestion
from gloaming.games.texarkana.cards import (
    BEST,
    DEALER_STANDS,
    SKILLS,
    TRUMP_BONUS,
    best_count,
    count,
)
from gloaming.games.texarkana.content.adventure import ACTS, CONTINUED, DEFEAT, TITLE, VICTORY, Beat
from gloaming.games.texarkana.rules.campaign import adventure
from gloaming.games.texarkana.state import DIFFICULTIES
from gloaming.games.texarkana.views.types import Cardplay, Cue, TexarkanaView

LONGEST_SESSION = 60
"""In tests, for a session with no story to end it."""

DRILL_SESSIONS = 4

_TRUMP_COUNTS = (0, 1, 1, 1, 1, 2, 2, 3)
_READ_PER_SECOND = 4.0
_WAITS = {"violence.end": 4.0, "foe.add": 0.5}
_FATAL_INJURIES = 3


@dataclass(frozen=True, slots=True)
class Dealer:
    pace: float
    """The Woe that it means to spend on a test, on average."""
    guide: bool = False
    """Gives the first player every other test, and tells the whole story in one session."""
    drill: bool = False
    """Tells no story: a few sessions of plain tests, for the lab."""

    def __call__(
        self, view: TexarkanaView, offers: Sequence[Offer], _seat: SeatId, chance: Chance
    ) -> Choice | None:
        may = open_offers(offers)
        if choice := _settle(view, may, chance):
            return choice
        if view.phase == "between":
            return _next_drill(view, may) if self.drill else _between(view, may)
        if "session.end" not in may:
            return None
        if "test" not in may:
            if "fallen" in allowed(may["campaign.end"], "ending"):
                return choose(
                    may["campaign.end"], 180.0, ending="fallen", words=_told(view, DEFEAT)
                )
            return choose(may["session.end"], 60.0)
        if view.screen and view.screen.cue:
            return self._run(view, view.screen.cue, may, chance)
        if view.sign or view.tonight.tests >= LONGEST_SESSION:
            return choose(may["session.end"], 20.0)
        if view.scene and view.scene.violence and view.last:
            return choose(may["violence.end"], 10.0)
        trumps = tuple(chance.sample(SKILLS, chance.pick(_TRUMP_COUNTS)))
        return self._call(view, may, Beat("", "", trumps, chance.pick(DIFFICULTIES)), 20.0, chance)

    def _run(self, view: TexarkanaView, cue: Cue, may: dict[str, Offer], chance: Chance) -> Choice:
        opened = adventure.scenes_opened(view)
        wait = 7.0 if view.last else 3.0
        if view.scene and not view.scene.tests and not view.scene.violence:
            wait += len(ACTS[min(opened, len(ACTS)) - 1].words.split()) / _READ_PER_SECOND
        if cue.verb in ("test", "test.against", "encounter") and (beat := adventure.beat(view)):
            return self._call(view, may, beat, wait, chance)
        # The last scene is never put off to another night.
        if cue.verb == "scene.open" and view.sign and not self.guide and opened < len(ACTS) - 1:
            return choose(may["session.end"], wait)
        return choose(may[cue.verb], _WAITS.get(cue.verb, wait), **cue.texts, **cue.picks)

    def _call(
        self, view: TexarkanaView, may: dict[str, Offer], beat: Beat, wait: float, chance: Chance
    ) -> Choice:
        offer, difficulty = may["test"], str(beat.difficulty)
        owed = self.pace * (view.tonight.tests + 1) - view.tonight.spent
        # Uneven, or the Posse would know each test's chips. A visitor's first test always has one.
        owed += 0 if self.guide and not view.tonight.tests else 2 * chance.fraction() - 0.5
        if beat.encounter and "encounter" in may:
            offer, owed = may["encounter"], owed - 1
        elif _foe_id(view, beat):
            offer, difficulty = may["test.against"], "rating"
        chips = max(n for n in map(int, allowed(offer, "woe")) if n <= max(0, owed))
        return choose(
            offer,
            wait,
            who=self._next_up(view, allowed(offer, "who")),
            foe=_foe_id(view, beat),
            trumps=beat.trumps,
            difficulty=difficulty,
            woe=chips,
            horror=["yes"] if beat.horror or beat.encounter else [],
            aim=beat.aim,
            stakes=beat.stakes,
        )

    def _next_up(self, view: TexarkanaView, seats: list[SeatId]) -> SeatId:
        turn = view.tonight.tests + sum(page.tally.tests for page in view.ledger)
        if self.guide and len(seats) > 1:
            return seats[1 + turn // 2 % (len(seats) - 1)] if turn % 2 else seats[0]
        return seats[turn % len(seats)]


def _foe_id(view: TexarkanaView, beat: Beat) -> str:
    foes = view.screen.foes if view.screen else ()
    return next((it.id for it in foes if beat.foe and it.name == beat.foe.name), "")


def _told(view: TexarkanaView, words: str) -> str:
    return words if adventure.scenes_opened(view) else ""


def _between(view: TexarkanaView, may: dict[str, Offer]) -> Choice | None:
    """While players are choosing characters it waits, and does not end their campaign."""
    if adventure.scenes_opened(view) >= len(ACTS) and "campaign.end" in may:
        return choose(may["campaign.end"], 6.0, ending="beaten", words=VICTORY)
    if "session.start" not in may:
        return None
    title = CONTINUED if adventure.scenes_opened(view) else TITLE
    return choose(may["session.start"], 20.0 if view.session else 3.0, title=title)


def _next_drill(view: TexarkanaView, may: dict[str, Offer]) -> Choice | None:
    if view.session >= DRILL_SESSIONS:
        return choose(may["campaign.end"], 3.0, ending="beaten")
    return choose(may["session.start"], 3.0) if "session.start" in may else None


def _settle(view: TexarkanaView, may: dict[str, Offer], chance: Chance) -> Choice | None:
    """Whatever a test or a reward asks of the Dealer."""
    if offer := may.get("manifest"):
        beat = adventure.beat(view, back=1)
        return choose(offer, 4.0, words=(beat and beat.omen) or suggestion(offer, "words", chance))
    if offer := may.get("damage"):
        return choose(offer, 4.0)
    if offer := may.get("verdict"):
        fallen = [it.character for it in view.posse if it.character and it.condition == "down"]
        doomed = all(len(it.injuries) >= _FATAL_INJURIES for it in fallen)
        return choose(offer, 4.0, fate="dead" if fallen and doomed else "down")
    if offer := may.get("invocation.set"):
        return choose(offer, 3.0, difficulty=chance.below(3) - 1)
    if offer := may.get("reward.judge"):
        return choose(offer, 3.0)
    if view.test and "judge" in may and may["judge"].due:
        return _judge(view.test, may)
    if view.test and "trait" in may and view.test.stage == "play":
        return _apply_trait(view, view.test, may["trait"])
    return None


def _judge(test: Cardplay, may: dict[str, Offer]) -> Choice:
    """It owns no rules but ours, so it judges by twenty-one."""
    here = spot(test, TRUMP_BONUS * test.trumped)
    mine, theirs = count(card.id for card in test.dealer.cards), best_count(here.pips, here.ace)
    if theirs <= BEST and mine < DEALER_STANDS and "flip" in may:
        return choose(may["flip"], 1.5)
    needed = mine + (test.difficulty.total if test.difficulty else 0)
    won = (theirs <= BEST or here.steady) and (mine > BEST or theirs + here.bonus >= needed)
    return choose(may["judge"], 2.5, result="success" if won else "failure")


def _apply_trait(view: TexarkanaView, test: Cardplay, offer: Offer) -> Choice | None:
    beat = adventure.beat(view)
    hero = next(it.character for it in view.posse if it.seat == test.seat)
    if not beat or not hero or test.kind == "invocation":
        return None
    for place in allowed(offer, "trait"):
        trait = hero.sheet.traits[int(place)]
        if trait.startswith(beat.knacks) and (effect := _effect(trait)):
            return choose(offer, 0.5, trait=place, effect=effect)
    return None


def _effect(trait: str) -> str | None:
    """
    >>> _effect("Short fuse (+2 when breaking something)")
    'score:2'
    """
    if found := re.search(r"\+([1-3])\b", trait):
        return f"score:{found[1]}"
    if "cannot bust" in trait:  # not a sentence
        return "steady"
    suits = (it for it in SKILLS if f"{it.title()} are trumps" in trait)  # not a sentence
    return next((f"trump:{it}" for it in suits), None)

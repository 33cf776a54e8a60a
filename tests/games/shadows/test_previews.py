"""What an offer says that a move will do is what the move then does.

Seeded games are played at random. At each move, every sentence that the player was shown beside
what they picked must be one that this file knows, and must agree with the states before and after.
"""

import re
from collections import Counter

from msgspec.structs import replace

from gloaming.engine import Chance, Pick, judge
from gloaming.engine.random_fill import fill
from gloaming.games.shadows import GAME
from gloaming.games.shadows.rules.reckoning.scoring import forecast, sums
from gloaming.games.shadows.rules.scheming.machination_effects import obstacle
from tests.games.shadows.playing import seats, town
from tests.games.shadows.situations import reveal

GAMES = 24


class Moved:
    """A move and its outcome. The figures are read from the states and the lines alone."""

    def __init__(self, before, move, step):
        self.before, self.move, self.after, self.seat = before, move, step.state, move.seat
        rules = [line.rule for line in step.lines]
        # What the next turn costs its player is no part of this move.
        self.lines = (
            step.lines[: rules.index("turn.order")] if "turn.order" in rules else step.lines
        )
        self.text = " ".join(line.text for line in self.lines)
        self.tokens = self.after.by_seat[self.seat].tokens - before.by_seat[self.seat].tokens
        self.struck = any(it.tone == "heading" and "Backlash" in it.text for it in self.lines)
        self.broke = self.struck or "the scene stops here." in self.text

    def rose(self, *causes):
        return sum(self.after.causes.get(it, 0) - self.before.causes.get(it, 0) for it in causes)

    @property
    def settled(self):
        """Whether the scene's ratification is done, so that all that it brings is known."""
        return not self.after.scene and self.move.verb == "shadows.ratify.vote"

    @property
    def passed(self):
        return [it.machination.seat for it in self.after.turned_up if it.outcome == "passed"]

    @property
    def paid(self):
        found = re.search(rf"{self.seat} is paid (\d+)", self.text)
        return int(found[1]) if found else 0

    @property
    def web_after(self):
        """Whether the Web is as this move alone left it: no later Bind, and no spread."""
        return (
            not self.struck
            and "dots" not in " ".join(it.rule or "" for it in self.lines)
            and self.text.count("’s design") <= 1
        )

    def sums(self):
        return forecast(self.before.web)[self.seat], forecast(self.after.web)[self.seat]

    @property
    def caught(self):
        """By the Backlash that this move brings, were nothing ratified first."""
        state = self.after
        if not self.struck:
            bare = replace(state.scene, machinations=dict.fromkeys(state.scene.actors))
            playing = replace(state, scene=bare, phase="playing")
            step = GAME.skip(playing, bare.framer, Chance(b"", 0))
            state = step.state
        if state.ending:
            return any(it.seat == self.seat and it.fate == "slain" for it in state.ending.dooms)
        return bool(state.backlash) and self.seat in state.backlash.exposed


def exposure(m, now, then=None):
    before, after = m.sums()
    return (before.total, after.total) == (int(now), int(then or now)) if m.web_after else None


def hold(m, way, points):
    before, after = m.sums()
    return (
        after.hold - before.hold == int(points) * (1 if way == "rises" else -1)
        if m.web_after
        else None
    )


def brings(m, which):
    if m.move.verb == "shadows.ratify.vote" and not (m.settled and m.about in m.passed):
        return None
    return m.broke and (which == "the last") == (m.before.backlashes + 1 == m.before.last_backlash)


def tension(m, points):
    if m.move.verb != "shadows.ratify.vote":
        return m.rose("feeding", "stunt") == int(points)
    return m.rose("corrupt", "sever") >= 1 if m.about in m.passed and m.settled else None


def together(m, names):
    sets = [
        set(re.findall(r"\b[A-Z]\w+", it))
        for it in re.split(r" or |(?<= and \w\w), |(?<= and \w\w\w), ", names)
    ]
    return m.struck if m.settled and any(it <= set(m.passed) for it in sets) else None


def paid(m, least, most=None):
    if not m.settled or not m.passed:
        return None
    return (
        m.paid == int(least) if len(m.passed) == 1 else int(least) <= m.paid <= int(most or least)
    )


def owed(m):
    return m.after.scene.conflict.owed


def if_ratified(m, backlash):
    """It is ratified alone, then and there."""
    state = m.after
    while state.phase == "scheming":
        state = GAME.skip(state, GAME.awaited(state)[0], Chance(b"", 0)).state
    state = GAME.skip(state, state.scene.framer, Chance(b"", 0)).state
    while state.phase == "ratifying":
        seat = GAME.awaited(state)[0]
        offer = GAME.offers(state, seat)[0]
        move = judge([offer], seat, offer.id, {"machinations": [m.seat]})
        last = Moved(state, move, GAME.apply(state, move, Chance(b"", 0)))
        state = last.after
    return last.rose("corrupt", "sever") == 1 and last.struck == bool(backlash)


CLAIMS = {
    r"Your Exposure at the next Backlash (?:rises|falls) from (\d+) to (\d+)\.": exposure,
    r"With or without this, your Exposure at the next Backlash will be (\d+)\.": exposure,
    r"It is (\d+) until the Chosen One learns more\.": lambda m, now: (
        sums(m.before.web)[m.seat].total == int(now)
    ),
    r"Your own Machination could no longer come true\.": lambda m: bool(
        obstacle(m.after.web, m.before.scene.machinations[m.seat])
    ),
    r"Your Hold (rises|falls) by (\d+)\.": hold,
    r"The scene ends at once\.": lambda m: m.after.phase not in ("playing", "conflict"),
    r"This brings (a|the last) Backlash\.": brings,
    r"Tension \+(\d+)\.?": tension,
    r"It adds no Tension in this scene\.": lambda m: not m.rose("stunt", "corrupt", "sever"),
    r"If it comes true, Tension rises by 1( and brings .* Backlash)?\.": if_ratified,
    r"Right now, you are (not )?on course to be (?:Exposed|Slain)\.": lambda m, no: (
        m.caught != bool(no)
    ),
    r"If your Exposure rises, you are on course to be \w+\.": lambda m: (
        m.caught == (m.sums()[1].total > m.sums()[0].total) if m.web_after else None
    ),
    r"(?:A|The last) Backlash comes next, whatever you pick\.": lambda m: (
        m.struck if m.settled else None
    ),
    r"Together, the Machinations of (.*) bring .* Backlash\.": together,
    r"It cannot come true: .*": lambda m: m.about not in m.passed if m.settled else None,
    r"You get (\d+) tokens? if any of these comes true\.": paid,
    r"You get (\d+) tokens? if one comes true, and up to (\d+) if more do\.": paid,
    r"You already have the limit of 10 tokens, so you get no more\.": lambda m: paid(m, 0),
    r"You get no tokens, because too few were spent in this scene\.": lambda m: paid(m, 0),
    r"Gain (\d+) tokens?": lambda m, gain: (
        f"{m.seat} gains {gain} token" in m.text and m.tokens == int(gain)
    ),
    r"Your Other refills all your tokens\.": lambda m: m.after.by_seat[m.seat].tokens == 10,
    r"(?:For )?(\d+) tokens?(?:, .*)?": lambda m, cost: m.tokens == -int(cost),
    r"free|It uses one of your unused Facades, and costs no token\.": lambda m: (
        m.tokens == 0 if m.after.scene else None
    ),
    r"To answer, \w+ must use (\d+) facts? from the cards\.": lambda m, count: (
        owed(m) == int(count)
    ),
    r"You must still answer (\d+) more times?\.": lambda m, count: owed(m) == int(count),
    r"It stops their attack, and you attack next\.": lambda m: (
        owed(m) == 0 and m.after.scene.conflict.turn == m.seat
    ),
    r"\((\d+) more than you need\)": lambda m, count: (
        int(re.search(r"counts as (\d+)", m.text)[1]) - m.before.scene.conflict.owed == int(count)
    ),
    r"The Conflict ends undecided\.": lambda m: "left undecided" in m.text,
    r"(\w+) gets their way\.": lambda m, name: m.after.scene.settled[-1].winner == name,
    r"This ends the scene\.": lambda m: m.after.phase != "playing",
    r"The scene ends when half of the Audience says so\.|It tells the table .*": lambda m: (
        m.after.phase == "playing"
    ),
    r".* not pressed Done yet\.": lambda m: bool(
        {*m.before.scene.actors} - {m.seat, *m.before.scene.done}
    ),
    r"(\w+) won the Conflict, and has yet .*": lambda m, name: (
        m.before.scene.settled[-1].winner == name and m.before.scene.settled[-1].untold
    ),
    r"You won the Conflict, and have yet .*": lambda m: (
        m.before.scene.settled[-1].winner == m.seat and m.before.scene.settled[-1].untold
    ),
    r"It also dooms the Chosen One in the story’s ending, which changes no score\.": lambda m: any(
        it.kind == "chosen" and m.seat in it.feeders for it in m.after.web.card.values()
    ),
    r"It gives the card a new name\.": lambda m: m.about.endswith(":0"),
    r"The name (\w+) is taken, so a number would be added to it\.": lambda m, name: (
        f"this card is called {name} (" in m.text if m.settled and m.about in m.passed else None
    ),
    r"It becomes an ordinary card\.": lambda m: m.after.web.card[m.about].kind == "ordinary",
    r"It can then appear in scenes, .*": lambda m: bool(m.after.web.other[m.seat].cell),
}
NO_CLAIM = re.compile(
    r"\w+|It helps you win .*|If the Chosen One learns .*|This draws the Other into the Web\."
    r"|It may be impossible if .*"
)
"""An author's name, advice, and what belongs to a move that has yet to be ratified."""


def shown(offer, values):
    """Each text beside the offer and its picked options, with the option that it is about."""
    yield None, offer.preview
    for field in offer.fields:
        if isinstance(field, Pick):
            yield None, field.hint if field.name == "machinations" else None
            for it in (it for it in field.options if it.id in values[field.name]):
                numbered = field.name in ("points", "tokens")
                yield from ((it.id, text) for text in (it.preview, it.note, it.label * numbered))


def check(m, offer, values, checked):
    told = []
    for about, text in shown(offer, values):
        for sentence in re.split(r"(?<=\.) (?=[A-Z0-9])", text) if text else ():
            told.append(sentence)
            claim = next((it for it in CLAIMS if re.fullmatch(it, sentence)), None)
            assert claim or NO_CLAIM.fullmatch(sentence), f"Nothing checks {sentence!r}"
            if claim:
                m.about = about
                true = CLAIMS[claim](m, *re.fullmatch(claim, sentence).groups())
                assert true is not False, (sentence, m.text)
                checked[claim] += bool(true)
    # Nor may it keep quiet about a cost.
    told, verb = " ".join(told), m.move.verb.removeprefix("shadows.")
    if verb in ("feed", "conflict.stunt") or (m.settled and len(m.before.scene.audience) == 1):
        assert not m.broke or re.search("brings?.* Backlash|Backlash comes next", told), m.text
    if m.settled and m.paid:
        assert re.search(r"You get \d", told)
    if (
        verb in ("feed", "facade.enter", "ratify.substitute", "ratify.accept", "exposure.forfeit")
        and m.web_after
    ):
        assert m.sums()[0].total == m.sums()[1].total or re.search("Exposure.* from", told)


def test_every_preview_agrees_with_what_its_move_then_does():
    checked = Counter()
    for seed in range(GAMES):
        chance = Chance(b"previews", seed)
        rules = {
            "length": ("evening", "short")[seed % 2],
            "dots": ("backlash", "turn")[seed % 5 == 4],
        }
        state = GAME.start(seats((3, 4, 3, 5, 4, 6)[seed % 6]), rules, chance).state
        while not state.ending:
            offers = [
                (seat, it)
                for seat in GAME.seated(state)
                for it in GAME.offers(state, seat)
                if not it.refusal and it.verb != "shadows.web.drag"
            ]
            seat, offer = chance.pick(offers)
            values = fill(offer, chance, lambda field: "words")
            move = judge([offer], seat, offer.id, values)
            moved = Moved(state, move, GAME.apply(state, move, chance))
            check(moved, offer, values, checked)
            state = moved.after
    # Two warnings are too rare to count on here. test_feeding.py sets them up.
    rare = re.compile("Exposure rises, you|own Machination")
    assert [it for it in CLAIMS if not checked[it] and not rare.search(it)] == []


def test_two_corrupts_warn_of_the_backlash_that_they_bring_together():
    t = town(3)
    t.set(tension=1)
    t.frame()
    t.do("Ann", "machination.corrupt", trait="Tony")
    t.do("Bo", "machination.corrupt", trait="Jenny")
    t.close()
    warning = "Together, the Machinations of Ann and Bo bring a Backlash."
    assert t.offer("Cy", "ratify.vote").preview == warning


def test_an_audience_with_a_full_pool_is_promised_nothing():
    t = town(3)
    t.frame()
    reveal(t, "Ann", "Bo")
    t.do("Ann", "conflict.call")
    t.do("Ann", "conflict.activate", use="Mara")
    t.do("Bo", "conflict.concede")
    t.close()
    assert "you get no more" in t.offer("Cy", "ratify.vote").fields[0].hint

"""Nothing that a seat is sent depends on what it cannot know."""

from msgspec.structs import replace

from gloaming.engine import Chance, judge
from gloaming.engine.random_fill import fill
from gloaming.games.shadows import GAME
from gloaming.games.shadows.state import Machination
from gloaming.games.shadows.web import CHOSEN
from tests.games.shadows.wandering import sent_to, states
from tests.support.languages import in_every_language


def scrambled(state, seat):
    """Other Machinations, other votes, and another deal of the numbers still face down."""
    turned = sum(verse.text is not None for verse in state.prophecy) + 1
    prophecy = state.prophecy[:turned] + state.prophecy[turned:][::-1]
    state = replace(state, prophecy=prophecy, unratified=())
    scene = state.scene
    if not scene:
        return state
    turned_up = [told.machination for told in state.turned_up]
    ratified = [it.seat for it in (*scene.pending, *turned_up)] if scene.pending else []
    known = scene.actors if seat in scene.audience else [seat, *ratified]
    machinations = {
        author: it
        if author in known
        else Machination(author, "corrupt", (CHOSEN,), 0, worded="Hush.")
        for author, it in scene.machinations.items()
    }
    votes = {it: picks if it == seat else scene.actors for it, picks in scene.votes.items()}
    return replace(state, scene=replace(scene, machinations=machinations, votes=votes))


def test_scrambling_what_a_seat_cannot_know_changes_nothing_that_it_is_sent():
    phases = set()
    for number, state in enumerate(states()):
        seat = (None, *GAME.seated(state))[number % (len(state.players) + 1)]
        other = scrambled(state, seat)
        assert in_every_language(sent_to(other, seat)) == in_every_language(sent_to(state, seat))
        if replace(other, unratified=state.unratified) != state:
            phases.add(state.phase)
    assert phases >= {"prophecy", "scheming", "playing", "conflict", "ratifying", "substituting"}


def test_whichever_machination_is_written_the_other_actors_are_sent_the_same():
    chance = Chance(b"secrets", 0)
    for state in [it for it in states() if it.phase == "scheming"][::12]:
        author = GAME.awaited(state)[0]
        rival = next(seat for seat in state.scene.actors if seat != author)
        seen = []
        for offer in (it for it in GAME.offers(state, author) if it.due):
            values = fill(offer, chance, lambda field: "Hush")
            step = GAME.apply(state, judge([offer], author, offer.id, values), chance)
            assert rival not in [reader for line in step.lines for reader in line.readers]
            lines = [replace(line, secret=None) for line in step.lines]
            seen.append((lines, step.showed, sent_to(step.state, rival), GAME.picture(step.state)))
        assert len(seen) > 1
        assert len(set(map(in_every_language, seen))) == 1

import re
from pathlib import Path

from gloaming.engine import Chance
from gloaming.games.shadows import GAME
from tests.games.shadows.playing import seats
from tests.games.shadows.wandering import random_step, sent_to

RULES = GAME.rulebook.rules


def test_every_rule_has_an_example_named_after_it():
    source = "".join(it.read_text("utf-8") for it in Path(__file__).parent.rglob("test_*.py"))
    named = {".".join(it) for it in re.findall(r"^def test_([a-z]+)_([a-z]+)_", source, re.M)}
    assert set(GAME.rulebook.rules) - named == set()


def words_of(key):
    return " ".join(RULES[key].html.split())


def test_a_ruling_that_narrows_the_authors_plain_text_says_so():
    narrowing = {key for key in RULES if "This narrows the author's text" in words_of(key)}
    assert narrowing == {
        *("turn.lost", "scene.limits", "scene.bored", "conflict.limits", "facade.owner"),
        *("stunt.limits", "feed.limits", "ratify.fizzle", "ratify.short", "backlash.ring"),
        *("exposure.none", "exposure.calm"),
    }
    assert {RULES[key].origin for key in narrowing} == {"R"}
    assert "narrow" in GAME.rulebook.html


def test_our_readings_and_courtesies_are_not_put_in_the_authors_mouth():
    assert RULES["other.weakness"].origin == RULES["scene.done"].origin == "R"
    assert "in conflict with them" in words_of("other.weakness")


def test_the_authors_notes_on_marks_and_facades_are_passed_on():
    assert all(word in words_of("feed.mark") for word in ("a place", "a prop"))
    assert all(words in words_of("facade.enter") for words in ("come back", "personality"))


def test_an_open_ended_game_never_speaks_of_our_endgame():
    ours = "|".join(re.escape(key) for key, rule in RULES.items() if rule.origin == "A")
    endgame = re.compile(rf"\b(Hold|Slain|Fades|Endures?|Inherits?|last Backlash|{ours})\b")
    chance, phases = Chance(b"open", 0), set()
    state = GAME.start(seats(3), {"length": "open"}, chance).state
    while "forfeiting" not in phases or state.backlashes < 4:
        step = random_step(state, chance)
        state = step.state
        phases.add(state.phase)
        _, prompt, _, (offers, _) = sent_to(state, GAME.awaited(state)[0])
        assert not endgame.search(repr((step.lines, prompt, offers)))

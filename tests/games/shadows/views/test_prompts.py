"""What a seat is told, where a first-time player would otherwise go wrong."""

import pytest

from gloaming.games.shadows import GAME
from tests.games.shadows.playing import Table, town
from tests.games.shadows.wandering import sent_to, states


def test_every_actor_is_told_to_play_aloud_the_framer_too():
    t = town()
    t.scene("Tony")
    actors = t.view().scene.actors
    assert "Ann" in actors
    assert all("aloud" in GAME.prompt(t.state, seat).detail for seat in actors)


def test_a_defender_is_told_which_move_answers():
    t = town()
    t.scene("Tony")
    t.do("Ann", "conflict.call", defender="Bo")
    t.do("Ann", "conflict.activate", use="Tony")
    assert GAME.prompt(t.state, "Bo").detail == "Defend yourself. Tap what helps, and say why."
    t.set(style="written")
    assert t.offer("Bo", "conflict.activate").label.lower() in GAME.prompt(t.state, "Bo").title


def test_tension_that_overshoots_is_not_told_as_a_fraction():
    t = town()
    t.scene("Tony")
    t.set(tension=3)
    t.give("Ann", tokens=1)
    step = t.do("Ann", "feed", trait="Tony: Saw the murderer flee", points="2")
    assert "Tension rises to 5, past the Threshold of 4." in [line.text for line in step.lines]


@pytest.mark.parametrize("style", ["written", "post"])
def test_a_group_with_no_voice_is_never_told_to_speak(style):
    for state in states()[::3]:
        state = GAME.restyle(state, style)
        for seat in GAME.seated(state):
            assert "aloud" not in repr(GAME.prompt(state, seat))
        _, prompt, _, offers = sent_to(state, GAME.awaited(state)[0])
        hints = [getattr(field, "hint", "") for offer in offers[0] for field in offer.fields]
        lesson = prompt.rule and GAME.rulebook.rules[prompt.rule].lesson
        assert "aloud" not in repr((hints, lesson))


def test_the_end_a_quiet_turns_tension_and_a_truths_cost_are_told_beforehand():
    t = town(length="short")
    assert "filled 2 more times, the world ends" in GAME.prompt(t.state, "Bo").detail
    t.frame()
    t.do("Ann", "machination.reveal", card="Tony")
    t.close()
    assert all("so it will rise" in GAME.prompt(t.state, seat).detail for seat in t.order)
    t.ratify("Ann")
    t.mark("Mara", "Ann")
    t.backlash()
    assert "costs 1 Hold" in GAME.prompt(t.state, "Ann").detail


def test_a_table_that_plays_aloud_is_told_why_the_prophecy_is_typed():
    t = Table(begun=False)
    assert "type it as well as saying it" in t.offer("Ann", "prophecy.speak").fields[0].hint


def test_aloud_the_framer_is_asked_to_set_a_scene_that_has_no_opening():
    t = town()
    assert "Set the scene aloud" in GAME.prompt(t.state, "Ann").detail
    t.scene("Tony")
    assert (
        GAME.prompt(t.state, "Ann").detail
        == "Speak aloud, and make your Machination happen. You go first."
    )
    assert GAME.prompt(t.state, "Bo").detail == "Speak aloud."


def test_aloud_a_facade_needs_no_typing():
    t = town()
    t.scene("Tony")
    _, name, label = t.offer("Bo", "facade.enter/blank").fields
    assert name.initial and label.initial
    t.do("Bo", "facade.enter/blank", card="Tony", name=name.initial, label=label.initial)
    assert t.offer("Bo", "facade.enter/blank").fields[1].initial not in (None, name.initial)
    t.set(style="written")
    assert t.offer("Bo", "facade.enter/blank").fields[1].initial is None


def test_the_last_line_of_the_prophecy_is_explained_once():
    t = Table(begun=False)
    for seat in t.order[:-1]:
        t.do(seat, "prophecy.speak", line="It rains.")
    assert t.offer(t.order[-1], "prophecy.speak").fields[0].hint.count("come true") == 1

"""A Dealer with no story of their own can run ours by following the cues."""

import pytest

from gloaming.games.texarkana.content.adventure import ACTS, TITLE, VICTORY
from tests.support.texarkana import ADA, DEALER, ELI, Table


def cue(table):
    return table.view(DEALER).screen.cue


def follow(table, **more):
    it = cue(table)
    table.do(DEALER, it.verb, **it.texts, **it.picks, **more)


def settle(table):
    for chore in ("manifest", "damage"):
        if chore in table.due(DEALER):
            table.do(DEALER, chore)


def opened():
    table = Table(players=1, start=False)
    follow(table)
    follow(table)
    return table


@pytest.mark.parametrize("spends", [False, True])
def test_the_cues_lead_through_every_test_to_the_ending(spends):
    table, tried = Table(players=1, resolution="dealer-judges", start=False), []
    for _ in range(60):
        if table.state.ending:
            break
        # With the pool empty, an Encounter is cued as a test against horror.
        emptying = spends and cue(table).verb == "test" and not table.state.violence
        follow(table, **({"woe": table.woe} if emptying else {}))
        if test := table.state.test:
            tried.append(test)
            table.play(table.hand()[0])
            table.do(DEALER, "judge", result="success")
            settle(table)
        if table.state.phase == "rewards":
            table.do(ADA, "reward.pass")
    beats = [beat for act in ACTS for beat in act.beats]
    assert [(it.aim, it.trumps) for it in tried] == [(it.aim, it.trumps) for it in beats]
    for test, beat in zip(tried, beats, strict=True):
        assert (test.foe and test.foe.name) == (beat.foe and beat.foe.name)
        assert (test.kind == "encounter" or test.horror) == (beat.encounter or beat.horror)
    assert table.lines[-1].text == VICTORY


def test_a_story_of_the_dealers_own_has_no_cues():
    table = Table()
    assert cue(table) is None
    table.end_session()
    assert cue(table) is None


def test_the_story_goes_on_in_the_next_session():
    table = opened()
    table.end_session()
    follow(table)
    assert (table.state.title, cue(table).texts["title"]) == (f"{TITLE}, continued", ACTS[1].title)


def test_a_presence_comes_with_its_omen_only_in_a_test_of_ours():
    table = opened()
    follow(table, woe=1)
    assert cue(table) is None
    table.win()
    assert table.field(DEALER, "manifest", "words").initial == ACTS[0].beats[0].omen
    settle(table)
    table.call(aim="Shoot the lead horse", woe=1)
    table.win()
    assert table.field(DEALER, "manifest", "words").initial is None


def test_the_posse_sees_no_cue():
    table = Table(start=False)
    follow(table)
    assert ACTS[0].words in repr(table.view(DEALER))
    assert ACTS[0].words not in repr((table.view(ELI), table.offers(ELI), table.view()))

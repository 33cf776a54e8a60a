from gloaming.games.texarkana import GAME
from tests.games.texarkana.rules.campaign.test_adventure import ACTS, cued, opened
from tests.support.texarkana import DEALER, ELI


def test_test_intent__the_dealer_makes_it_a_test_as_it_stands(table):
    table.do(ELI, "intent", aim="Climb the water tower", trumps="spades")
    assert (table.lines[-1].text, table.lines[-1].speaker) == ("Climb the water tower", "Eli Marsh")
    assert GAME.prompt(table.state, DEALER).title == "Eli Marsh wants to try something"
    table.follow()
    test = table.state.test
    assert (test.seat, test.aim, test.trumps) == (ELI, "Climb the water tower", ("spades",))
    assert table.state.player(ELI).intent is None


def test_test_intent__or_lets_it_happen(table):
    table.do(ELI, "intent", aim="Water the horses")
    table.do(DEALER, "intent.allow")
    assert (table.cue, table.state.test) == (None, None)


def test_an_attempt_titles_its_result_and_the_dealer_is_asked_what_comes_of_it(table):
    table.do(ELI, "intent", aim="Climb the water tower")
    table.follow()
    table.lose()
    assert next(it.stakes for it in reversed(table.lines) if it.stakes) == "Climb the water tower."
    assert table.view(DEALER).screen.untold == "First, tell how Eli Marsh lost the last test."


def test_a_failure_that_is_told_asks_for_nothing_and_the_headline_is_the_cues():
    table = opened()
    table.call(stakes="The axle breaks")
    table.lose()
    assert table.view(DEALER).screen.untold == ""
    assert GAME.prompt(table.state, DEALER).title == "Tell what happens, then ask what they do"
    assert GAME.prompt(GAME.restyle(table.state, "written"), DEALER).title == "Who tries it?"


def test_aloud_a_skill_is_enough(table):
    table.do(ELI, "intent", trumps="tomes")
    table.follow()
    table.win()
    assert any(it.stakes == "Eli Marsh relies on learning." for it in table.lines)
    table.state = GAME.restyle(table.state, "written")
    assert table.field(ELI, "intent", "aim").min == 1


def test_an_attempt_can_count_as_the_scenes_own_test():
    table = opened()
    table.do(ELI, "intent", aim="Leap onto the wagon")
    table.follow(counts_as=0)
    table.lose()
    assert any(ACTS[0].tests[0].failure in it.text for it in table.lines)
    assert cued(table) == ("adventure.test", "1")


def test_other_words_are_another_offer(table):
    table.do(ELI, "intent", aim="Knock")
    first = table.offer(DEALER, "intent.test").id
    table.do(ELI, "intent", aim="Kick the door in")
    assert table.offer(DEALER, "intent.test").id != first


def test_an_attempt_in_a_fight_is_against_its_foe_and_leaves_the_fight_as_it_was():
    table = opened(1)
    table.do(DEALER, "violence.begin", kind="free-for-all", foe="0")
    assert table.lines[-1].text == "The Posse faces a hired gun."
    table.do(ELI, "intent", aim="Throw the coffee pot", trumps="masks")
    assert "Damage" in GAME.prompt(table.state, DEALER).detail
    table.follow()
    assert (table.state.test.foe.name, table.state.test.trumps) == ("a hired gun", ("masks",))
    table.lose()
    table.settle()
    table.do(DEALER, "attack", who=ELI)
    assert (table.state.test.trumps, table.state.test.difficulty) == (("pistols",), 2)
    assert table.view(ELI).test.title == "An act of violence against a hired gun"

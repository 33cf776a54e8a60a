from gloaming.games.texarkana import GAME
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


def test_other_words_are_another_offer(table):
    table.do(ELI, "intent", aim="Knock")
    first = table.offer(DEALER, "intent.test").id
    table.do(ELI, "intent", aim="Kick the door in")
    assert table.offer(DEALER, "intent.test").id != first

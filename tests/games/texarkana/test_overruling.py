"""The screen, skips, corrections and undo."""

import pytest

from gloaming.engine import Seat
from gloaming.games.texarkana import GAME
from tests.support.texarkana import ADA, DEALER, ELI, FromTheTop, Table


@pytest.fixture
def table():
    return Table()


def skip(table, seat):
    table.take(GAME.skip(table.state, seat, FromTheTop()))


def test_skipping_a_player_plays_no_card_and_costs_nobody(table):
    hand = table.hand()
    table.call(verb="encounter", woe=2)
    skip(table, ADA)
    assert (table.hand(), table.view(DEALER).woe, table.view().test) == (hand, 5, None)


def test_skipping_the_dealer_deals_no_damage_and_kills_nobody(table):
    table.do(DEALER, "violence.begin", kind="shootout")
    table.call()
    table.lose()
    skip(table, DEALER)
    assert (table.hero().grit, table.hero().injuries) == (4, ())
    table.do(DEALER, "resource", who=ADA, amount=-4, reason="A fall")
    skip(table, DEALER)
    assert table.hero().condition == "down"


def test_a_skipped_player_with_no_character_sits_out_unless_they_are_the_last():
    table = Table(players=2, characters=False)
    skip(table, ADA)
    skip(table, ELI)
    assert [(it.present, it.will > 0) for it in table.view().posse] == [
        (False, False),
        (True, True),
    ]


def test_only_the_dealer_corrects_and_everyone_is_told(table):
    assert GAME.corrections(table.state, ADA) == ()
    table.correct(ADA, will=2)
    assert len(table.hand()) == 2
    assert table.step.lines[-1].text.endswith("alive, Will 2, Grit 4, Coin 6, Luck 2.")
    table.do(DEALER, "correct.sheet", ADA, flaws="Proud, Cold")
    assert table.step.lines[-1].text.endswith("Ada Crane: flaws to “Proud; Cold”.")


def test_a_correction_can_raise_the_dead(table):
    table.do(DEALER, "kill", who=ADA)
    table.correct(ADA, life="alive", will=3)
    assert (table.hero().condition, len(table.hand())) == ("standing", 3)


def test_the_pool_cannot_be_corrected_below_the_chips_in_a_test(table):
    table.call(woe=3)
    assert table.choices(DEALER, "correct.woe", "woe")[0] == "3"


def test_an_undo_keeps_notes_and_foes_but_takes_back_their_wounds(table):
    table.do(DEALER, "foe.add", name="The Deacon", grit=6)
    table.do(DEALER, "violence.begin", kind="free-for-all")
    table.call(verb="test.against")
    table.win()
    earlier = table.state
    table.do(DEALER, "damage", damage=4)
    table.do(DEALER, "notes", notes="He is the girl’s father")
    table.do(DEALER, "foe.edit", name="Deacon Sallow")
    assert (table.step.aside, table.step.lines) == (True, ())
    assert table.view(DEALER).screen.foes[0].grit == 2
    screen = GAME.view(GAME.restore(earlier, table.state), DEALER).screen
    assert screen.notes == "He is the girl’s father"
    assert [(foe.name, foe.grit) for foe in screen.foes] == [("Deacon Sallow", 6)]


def test_a_newcomer_undone_into_a_session_sits_out_and_the_same_seats_change_nothing(table):
    same = GAME.reseat(table.state, table.seats, FromTheTop())
    assert (same.state, same.lines) == (table.state, ())
    table.take(GAME.reseat(table.state, [*table.seats, Seat("s5", "Di")], FromTheTop()))
    assert not table.view().posse[-1].present


def test_a_second_tap_on_flip_finds_no_offer(table):
    table.call()
    table.play("2-horns")
    before = table.offer(ADA, "flip").id
    table.flip("3-horns")
    assert table.offer(ADA, "flip").id != before


def test_the_screen_gives_the_odds_and_how_long_the_pool_lasts(table):
    table.call(trumps="tomes", difficulty=1, woe=2)
    screen = table.view(DEALER).screen
    assert screen.chance == screen.odds[0].percent[1][3 - screen.odds_from]
    assert screen.lasts is None
    table.win()
    table.settle()
    table.call()
    table.win()
    assert table.view(DEALER).screen.pace == (
        "You hold 3 Woe. At tonight’s rate it lasts about 3 more tests."
    )

from msgspec.structs import replace

from gloaming.games.texarkana import GAME
from tests.support.texarkana import ADA, DEALER


def test_only_the_dealer_corrects_and_everyone_is_told(table):
    assert GAME.corrections(table.state, ADA) == ()
    table.correct(ADA, will=2)
    assert len(table.hand()) == 2
    assert table.step.lines[-1].text.endswith("alive, Will 2, Grit 4, Coin 6, Luck 2.")
    table.do(DEALER, "correct.sheet", ADA, flaws="Proud, Cold")
    assert table.step.lines[-1].text.endswith("Ada Crane: Flaws to “Proud; Cold”.")


def test_a_correction_can_raise_the_dead(table):
    table.do(DEALER, "kill", who=ADA)
    table.correct(ADA, life="alive", will=3)
    assert (table.hero().condition, len(table.hand())) == ("standing", 3)


def test_the_pool_cannot_be_corrected_below_the_chips_in_a_test(table):
    table.call(woe=3)
    assert table.choices(DEALER, "correct.woe", "woe")[0] == "3"


def test_a_rewording_changes_no_count_and_mends_the_chronicle(table):
    assert "texarkana.correct.words" in GAME.rewordings
    before = table.hero()
    table.do(DEALER, "correct.words", ADA, name="Ida Crane")
    assert table.hero() == replace(before, sheet=replace(before.sheet, name="Ida Crane"))
    assert [(it.old, it.new) for it in table.lines[-1].fixes] == [("Ada Crane", "Ida Crane")]

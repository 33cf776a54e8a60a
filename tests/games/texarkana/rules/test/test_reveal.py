import pytest

from tests.support.texarkana import ADA, DEALER, DILIGENT, PROUD, Table


@pytest.mark.parametrize(
    ("wager", "result", "luck", "will"),
    [
        (DILIGENT, Table.win, 3, 5),
        (DILIGENT, Table.lose, 1, 5),
        (PROUD, Table.win, 2, 6),
        (PROUD, Table.lose, 2, 4),
    ],
)
def test_test_wager__a_characteristic_for_luck_or_a_flaw_for_will(table, wager, result, luck, will):
    table.call()
    result(table, wager=wager)
    assert (table.hero().luck, table.hero().will, len(table.hand())) == (luck, will, will)


def test_test_wager__each_characteristic_once_a_session(table):
    table.call()
    table.win(wager=DILIGENT)
    table.call()
    assert table.refusal(ADA, "play", wager=DILIGENT) == "test.wager"
    table.win()
    table.next_session()
    table.call()
    assert table.refusal(ADA, "play", wager=DILIGENT) is None


@pytest.mark.parametrize(("result", "will"), [(Table.win, 5), (Table.lose, 4)])
def test_test_horror__failure_burns_without_any_woe(table, result, will):
    table.call(horror="yes")
    result(table)
    assert (table.hero().will, table.woe) == (will, 5)


def test_test_burn__once_however_many_reasons(table):
    table.call(horror="yes", woe=2)
    table.lose("2-horns")
    assert len(table.outcome.burns) == 2
    assert (table.burned, table.hero().will) == (["2-horns"], 4)


def test_test_burn__a_card_that_does_not_burn_is_replaced(table):
    table.call()
    table.lose("2-horns")
    assert len(table.hand()) == 5
    assert "2-horns" not in table.hand()


def test_test_burn__a_lost_flaw_takes_a_second_card_if_the_first_burns_anyway(table):
    table.hold(ADA, "2-horns", "7-masks")
    table.call(horror="yes")
    table.lose("2-horns", wager=PROUD)
    table.do(ADA, "burn", card="7-masks")
    assert (table.burned, table.hero().will) == (["2-horns", "7-masks"], 3)


def test_test_burn__unless_there_is_no_second_card(table):
    table.correct(ADA, will=1)
    table.call(horror="yes")
    table.lose(wager=PROUD)
    assert (table.hero().will, table.due(ADA)) == (0, set())


def test_test_burn__a_won_flaw_makes_up_for_the_last_card_burned(table):
    table.correct(ADA, will=1)
    table.do(ADA, "invoke")
    table.do(DEALER, "invocation.set")
    table.win(wager=PROUD)
    assert (table.burned, len(table.hand())) == (["K-horns"], 1)

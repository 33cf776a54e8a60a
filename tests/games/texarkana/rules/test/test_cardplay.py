import pytest

from tests.support.texarkana import ADA, DEALER, Table


def test_test_play__courts_are_ten_aces_eleven_or_one_and_over_21_fails(table):
    table.call(difficulty=-3)
    table.play("A-horns")
    table.flip("J-horns")
    assert table.view().test.player.count == 21
    table.flip("Q-horns")
    assert table.view().test.player.count == 21
    table.flip("A-masks")
    last = table.view().last
    assert (last.player.bust, last.outcome.success, last.dealer.cards) == (True, False, ())
    assert last.difficulty.total == -3


@pytest.mark.parametrize(
    ("card", "difficulty", "success"),
    [
        ("9-horns", 0, True),
        ("9-horns", 1, False),
        ("9-tomes", 3, True),
        ("8-tomes", 3, False),
        ("6-horns", -3, True),
    ],
)
def test_test_resolve__reach_the_dealers_count_plus_the_difficulty(
    table, card, difficulty, success
):
    table.call(trumps="tomes", difficulty=difficulty)
    table.play(card)
    table.flip("10-tomes")
    table.stand("K-clubs", "6-clubs", "3-clubs")
    assert (table.view().last.dealer.count, table.outcome.success) == (19, success)


def test_test_resolve__the_dealer_stands_on_17_and_a_bust_loses_whatever_the_difficulty(table):
    table.call()
    table.play("2-horns")
    table.stand("A-clubs", "6-clubs")
    assert len(table.view().last.dealer.cards) == 2
    table.call(difficulty=3, woe=5)
    table.win("2-horns")
    assert table.outcome.success


def test_test_resolve__a_trump_cannot_bust_you(table):
    table.call(trumps="tomes")
    table.play("A-tomes")
    table.flip("K-horns")
    assert table.view().test.player.score == 24


def test_test_judge__each_side_flips_up_to_ten_and_woe_is_kept():
    table = Table(resolution="dealer-judges")
    table.call(woe=1)
    table.play("K-horns")
    table.flip(*(f"{rank}-masks" for rank in range(2, 11)), "K-skulls")
    assert table.refusal(ADA, "flip") == "test.judge"
    table.flip("2-skulls", seat=DEALER)
    table.do(ADA, "stand")
    assert (table.view(ADA).test.difficulty, table.view().test.player.count) == (None, None)
    table.do(DEALER, "judge", result="failure")
    assert (table.woe, table.burned, table.due(DEALER)) == (6, ["K-horns"], {"manifest"})


def test_a_second_tap_on_flip_finds_no_offer(table):
    table.call()
    table.play("2-horns")
    before = table.offer(ADA, "flip").id
    table.flip("3-horns")
    assert table.offer(ADA, "flip").id != before

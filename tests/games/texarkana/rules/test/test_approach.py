import pytest

from gloaming.games.texarkana.content.shelf import SHELF
from tests.support.texarkana import ADA, DEALER, ELI, Table


def at_the_wagon(**terms):
    table = Table(start=False)
    table.follow()
    table.follow()
    table.follow(**terms)
    return table


def test_only_the_one_tested_may_choose_and_only_if_the_dealer_allows():
    assert not at_the_wagon().offer(ADA, "approach")
    table = at_the_wagon(latitude="yes")
    assert table.choices(ADA, "approach", "way") == ["pistols", "clubs"]
    assert not table.offer(ELI, "approach")
    table.play("K-horns")
    assert not table.offer(ADA, "approach")


@pytest.mark.parametrize(
    ("chosen", "trump", "difficulty"),
    [({"way": "clubs"}, "clubs", -1), ({"trumps": "tomes"}, "tomes", 0), ({}, "horns", -1)],
)
def test_an_approach_sets_the_trump_once_and_a_suit_not_on_offer_is_harder(
    chosen, trump, difficulty
):
    table = at_the_wagon(latitude="yes")
    table.do(ADA, "approach", words="I whistle.", **chosen)
    assert (table.state.test.trumps, table.state.test.difficulty) == ((trump,), difficulty)
    assert table.step.lines[0].text == "I whistle."
    assert not table.offer(ADA, "approach")


def test_a_test_with_no_approaches_written_gets_two_of_ours(table):
    table.do(DEALER, "test", who=ADA, trumps="horns", latitude="yes")
    ways = table.choices(ADA, "approach", "way")
    assert len(ways) == 2 and "horns" not in ways


@pytest.mark.parametrize("name", SHELF.ids)
def test_every_test_of_ours_has_approaches_by_other_skills(name):
    for beat in (it for act in SHELF.built_in(name).content.scenes for it in act.tests):
        assert len({it.trump for it in beat.approaches} - set(beat.trumps)) == 2, beat.aim
        assert bool(beat.worse and beat.at_last) == beat.decisive

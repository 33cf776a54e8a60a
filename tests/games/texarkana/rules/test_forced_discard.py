import pytest

from tests.support.texarkana import ADA, DEALER, ELI


@pytest.mark.parametrize(("replace", "will"), [("yes", 5), ("no", 3)])
def test_effect_discard__face_up_with_or_without_replacements(table, replace, will):
    before = table.hand()
    table.do(DEALER, "force_discard", who=ADA, count=2, how="random", replace=replace)
    shown = {card.id for card in table.view().discard.cards}
    assert shown == set(before) - set(table.hand())
    assert (len(shown), table.hero().will, len(table.hand())) == (2, will, will)


def test_effect_discard__no_more_than_the_hand(table):
    table.do(DEALER, "force_discard", who=ELI, count=10)
    assert table.field(ELI, "discard", "cards").min == 4

import pytest

from tests.support.texarkana import DEALER, ELI


@pytest.mark.parametrize(("kind", "grit", "injuries"), [("free-for-all", 4, 0), ("shootout", 2, 1)])
def test_violence_kinds__a_shootout_doubles_damage_and_injures(table, kind, grit, injuries):
    table.do(DEALER, "foe.add", name="The Deacon", damage=2)
    table.do(DEALER, "violence.begin", kind=kind)
    table.call(ELI, "test.against")
    table.lose()
    table.do(DEALER, "damage")
    assert (table.hero(ELI).grit, len(table.hero(ELI).injuries)) == (grit, injuries)


def test_violence_bounds__tests_within_it_are_acts_of_violence_and_it_ends_with_the_scene(table):
    table.do(DEALER, "scene.open", title="The ford")
    table.do(DEALER, "violence.begin", kind="free-for-all")
    table.call()
    assert table.view().test.kind == "violence"
    assert table.refusal(DEALER, "violence.end") == "violence.bounds"
    table.call(verb="encounter")
    table.win()
    assert "damage" not in table.due(DEALER)
    table.do(DEALER, "scene.close")
    table.call()
    assert (table.view().test.kind, table.view().scene.number) == ("plain", 2)


def test_an_injury_that_the_dealer_clears_stays_cleared(table):
    table.do(DEALER, "violence.begin", kind="shootout")
    table.call()
    table.lose()
    table.do(DEALER, "damage", injury="")
    assert (table.hero().grit, table.hero().injuries) == (2, ())

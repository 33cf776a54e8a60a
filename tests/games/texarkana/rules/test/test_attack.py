from gloaming.games.texarkana import GAME
from tests.games.texarkana.rules.campaign.test_adventure import opened
from tests.support.texarkana import ADA, DEALER


def test_a_fight_asks_who_attacks_until_its_foe_falls():
    table = opened(1)
    table.do(DEALER, "violence.begin", kind="free-for-all")
    for damage in (1, 10):
        assert GAME.prompt(table.state, DEALER).title == "Who attacks?"
        table.do(DEALER, "attack", who=ADA)
        assert table.state.test.foe.name == "Deacon Sallow"
        table.win()
        table.do(DEALER, "damage", damage=damage)
    assert table.cue.verb == "violence.end"
    assert GAME.prompt(table.state, DEALER).title == "The foe is beaten"
    assert any(it.stakes == "Ada Crane takes on Deacon Sallow." for it in table.lines)


def test_a_written_fight_says_why_it_ends_with_its_foe_standing():
    table = opened(3)
    while table.cue.verb == "adventure.test":
        table.follow()
        table.win()
        table.settle()
    assert "no foe has to fall" in GAME.prompt(table.state, DEALER).detail


def test_a_fight_can_begin_against_a_foe_whom_the_adventure_has_yet_to_bring():
    table = opened()
    options = {it.label: it.id for it in table.field(DEALER, "violence.begin", "foe").options}
    assert "the Drowned" not in repr((table.view(ADA), table.offers(ADA)))
    table.do(DEALER, "violence.begin", kind="free-for-all", foe=options["the Drowned"])
    assert [it.name for it in table.state.foes_here] == ["the Drowned"]


def test_a_fight_can_begin_against_a_stock_foe():
    table = opened(1)
    table.do(DEALER, "violence.begin", kind="free-for-all", foe="0")
    table.do(DEALER, "attack", who=ADA)
    assert table.state.test.foe.name == "a hired gun"


def test_an_attack_needs_no_foe():
    table = opened(1)
    table.do(DEALER, "violence.begin", kind="shootout")
    table.do(DEALER, "attack", who=ADA, foe=[])
    assert (table.state.test.foe, table.state.test.difficulty) == (None, 0)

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

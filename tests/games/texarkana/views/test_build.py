from tests.support.texarkana import DEALER


def test_the_screen_gives_the_odds_and_how_long_the_pool_lasts(table):
    table.call(trumps="tomes", difficulty=1, woe=2)
    screen = table.view(DEALER).screen
    assert screen.chance == screen.odds[0].percent[1][3 - screen.odds_from]
    table.win()
    table.settle()
    table.call()
    table.win()
    assert table.view(DEALER).screen.pace == (
        "You hold 3 Woe. At tonight’s rate it lasts about 3 more tests."
    )

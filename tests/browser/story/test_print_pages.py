import re
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.support import check_page
from tests.support.api import gather, play
from tests.support.games import FIRST_GAMES
from tests.support.stories import LONGER

CLIENT_GAMES = Path(__file__).parents[3] / "client/src/games"


def sheets_of_paper(page, size):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=size)))


@pytest.mark.parametrize("game", FIRST_GAMES)
@pytest.mark.parametrize(("locale", "link"), [("en", "Pages to print"), ("es", "Para imprimir")])
def test_the_rules_print_on_one_page(server, visit, game, locale, link):
    page = visit(f"{server.url}/rules/{game}", phone=True, locale=locale)
    page.get_by_role("link", name=link).click()
    source = (CLIENT_GAMES / game / "print/printables.tsx").read_text(encoding="utf-8")
    keys = re.search(r"reference: `([^`]+)`", source)[1].split()
    expect(page.locator("[data-rule]")).to_have_count(len(keys))
    check_page(page)
    assert sheets_of_paper(page, "Letter") == {"shadows": 4, "texarkana": 3}[game]
    for choice in page.get_by_role("checkbox").all()[1:]:
        choice.uncheck()
    assert sheets_of_paper(page, "A4") == sheets_of_paper(page, "Letter") == 1


@pytest.mark.parametrize("game", FIRST_GAMES)
def test_a_table_prints_as_a_spectator_sees_it(server, visit, game):
    players = gather(server, game)
    play(players, Random(1), 30, avoid=LONGER)
    view = players[0].spectator.look()["view"]
    page = visit(players[0], "/story")
    with page.expect_response(f"**/api/tables/{players[0].table}") as asked:
        page.get_by_role("link", name="rules to print").click()
    assert asked.value.json()["you"] is None
    if game == "shadows":
        names = [card["name"] for card in view["cards"] if card["kind"] != "other"]
    else:
        names = [it["character"]["sheet"]["name"] for it in view["posse"] if it["character"]]
    assert names
    expect(page.locator(".paper-name, .paper-sheet h2")).to_contain_text(names)
    check_page(page)

"""Every phase is accessible and fits, for the Dealer, for a player, and on the shared screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import TV, button, check_fit, check_page, reach, show_tab
from tests.browser.texarkana.hands import Seat
from tests.browser.texarkana.phases import Phases, longest, plain

# A laptop has the same controls as a phone. These phases show all that it lays out differently.
ON_A_LAPTOP = {"scene", "play", "result"}


@pytest.mark.slow
def test_every_phase_is_accessible(server, visit):
    table = Phases(server, plain)
    phones = [visit(table.dealer, phone=True), visit(table.hero, phone=True)]
    laptops = [visit(table.dealer), visit(table.hero)]
    tv = visit(table.dealer.spectator, "/screen", size=TV)
    for phase in table:
        step = table.dealer.look()["step"]
        for page in [*phones, tv, *(laptops if phase in ON_A_LAPTOP else ())]:
            reach(page, step)
            check_page(page)
        if phase == "scene":
            check_dialogs(Seat(table.dealer, phones[0]), Seat(table.hero, phones[1]))


def check_dialogs(dealer, player):
    for seat, verb in ((dealer, "encounter"), (dealer, "resource"), (player, "invoke")):
        seat.open(verb)
        check_page(seat.page)
        button(seat.page, "Close").click()


@pytest.mark.slow
def test_the_longest_text_fits_a_phone_and_the_tv(server, visit):
    table = Phases(server, longest, players=6)
    dealer, hero = visit(table.dealer, phone=True), visit(table.hero, phone=True)
    tv = visit(table.dealer.spectator, "/screen", size=TV)
    for phase in table:
        step = table.dealer.look()["step"]
        for page in (dealer, hero, tv):
            reach(page, step)
            check_fit(page)
        assert overflow(tv, "Height") <= 1, phase
        show_tab(hero, "Table")
        assert overflow(hero, "Width") <= 1, phase
        show_tab(hero, "The scene")
    expect(tv.locator(".baize")).to_contain_text("<b>dust</b>")
    for page, tabs in ((dealer, ["Foes"]), (hero, ["Sheet", "Ledger", "Players"])):
        for tab in tabs:
            show_tab(page, tab)
            check_page(page)


def overflow(page, way):
    return page.locator(".baize").evaluate(f"(it) => it.scroll{way} - it.client{way}")

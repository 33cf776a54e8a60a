import json
from typing import get_args

import pytest

from gloaming.games.shadows.state import Phase
from tests.browser.shadows.tables import awaited, seated
from tests.browser.shadows.tale import tale
from tests.browser.support import LAPTOP, PHONE, button, check_fit, check_page, reach, show_tab

SMALL_TV = {"width": 1280, "height": 720}


def sit_as(page, player):
    """One browser that changes seats costs far less than four."""
    seats = json.dumps({player.table: {"token": player.token}})
    page.evaluate("(seats) => localStorage.setItem('gloaming:seats', seats)", seats)
    page.reload()


def check_dialog(page, opener):
    opener.click()
    check_page(page)
    button(page.get_by_role("dialog"), "Close").click()


def check_the_rest(page):
    """The tabs and dialogs, at a moment when they are full."""
    for tab in ("Players", "The Web"):
        show_tab(page, tab)
        check_page(page)
    check_dialog(page, button(page, "Outline of the Web"))
    check_dialog(page, page.locator(".gauges"))
    show_tab(page, "The scene")


@pytest.mark.slow
def test_every_phase_is_accessible_and_fits_a_phone_a_laptop_and_a_tv(visit, server):
    table = seated(server)
    host = table.hands[0].player
    page, screen = visit(host, size=PHONE), visit(host, "/screen", size=SMALL_TV)
    phases = set()
    for moment in tale(table):
        sit_as(page, host if moment == "over" else awaited(table))
        reach(page, table.step)
        reach(screen, table.step)
        phases.add(page.locator(".tabletop").get_attribute("data-phase"))
        if moment == "scheming":
            check_page(page)
            page.locator('.kinds [data-verb$="corrupt"]').click()
        check_page(page)
        if moment == "showdown":
            check_the_rest(page)
        page.set_viewport_size(LAPTOP)
        check_page(page)
        page.set_viewport_size(PHONE)
        check_page(screen)
        screen.set_viewport_size(PHONE)
        check_fit(screen)
        screen.set_viewport_size(SMALL_TV)
    assert phases == set(get_args(Phase))

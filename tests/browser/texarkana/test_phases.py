"""Every phase is accessible, fits, and keeps its move in view, for the Dealer and a player."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    SMALL_LAPTOP,
    SMALL_PHONE,
    TV,
    button,
    check_fit,
    check_in_view,
    check_page,
    check_players_in_view,
    next_paint,
    reach,
    show_tab,
)
from tests.browser.texarkana.hands import Seat
from tests.browser.texarkana.phases import Phases, longest, plain

# A laptop has the same controls as a phone. These phases show all that it lays out differently.
ON_A_LAPTOP = {"gathered", "cue", "play", "dry"}


@pytest.mark.slow
@pytest.mark.parametrize("style", ["aloud", "written"])
def test_every_phase_is_in_view_and_accessible(server, visit, style):
    table = Phases(server, plain, style=style)
    seats = (table.dealer, table.hero)
    phones = [visit(it, phone=True, size=SMALL_PHONE) for it in seats]
    laptops = [visit(it, size=SMALL_LAPTOP) for it in seats]
    audited = style == "aloud"
    tv = [visit(table.dealer.spectator, "/screen", size=TV)] if audited else []
    for phase in table:
        step = table.dealer.look()["step"]
        for page in [*phones, *laptops]:
            reach(page, step)
            check_in_view(page)
        for page in [*phones, *tv, *(laptops if phase in ON_A_LAPTOP else ())] if audited else ():
            reach(page, step)
            check_page(page)
        if not audited and phase == "cue":
            check_gold_follows_the_dealer(laptops[0])
            check_no_words_are_lost(phones[0])
        if phase == "dry":
            check_a_last_scene_is_played_before_it_is_stopped(table, laptops[0])
        if audited and phase == "scene":
            check_dialogs(Seat(table.dealer, phones[0]), Seat(table.hero, phones[1]))


def check_gold_follows_the_dealer(page):
    gold, box = page.locator(".frame-main .primary"), page.get_by_label("Add to the story")
    expect(gold).to_contain_text("Test")
    box.fill("The wind drops.")
    expect(gold).to_have_text("Post")
    box.clear()


def check_no_words_are_lost(page):
    """The Dealer's phone has the narrowest box, and too little room for an opening and a lesson."""
    box = page.get_by_label("Add to the story")
    assert box.evaluate(
        "it => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight"
    )
    page.locator(".story-below button").click()
    expect(page.locator(".lesson")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".story-below")).to_have_count(0)


def check_a_last_scene_is_played_before_it_is_stopped(table, page):
    gold = page.locator(".frame-main .primary", has_text="Stop for tonight")
    expect(gold).to_be_visible()
    table.do(table.dealer, "scene.open")
    expect(page.locator(".prompt h2")).to_have_text("Play out this scene")
    expect(button(page.locator(".dock"), "Stop for tonight")).to_be_visible()
    expect(gold).to_have_count(0)


def check_dialogs(dealer, player):
    for verb in ("encounter", "resource"):
        dealer.open(verb)
        check_page(dealer.page)
        button(dealer.page, "Close").click()
    player.open("intent")
    check_page(player.page)
    button(player.page, "Not now").click()


@pytest.mark.slow
def test_the_longest_text_fits_a_phone_and_the_tv(server, visit):
    table = Phases(server, longest, players=6)
    dealer, hero = visit(table.dealer, phone=True), visit(table.hero, phone=True)
    tv = visit(table.dealer.spectator, "/screen", size=TV)
    for phase in table:
        step = table.dealer.look()["step"]
        if phase == "fight":
            laptop = visit(table.hero, size=SMALL_LAPTOP)
            reach(laptop, step)
            check_players_in_view(laptop)
            laptop.close()
        for page in (dealer, hero, tv):
            reach(page, step)
            check_fit(page)
        assert overflow(tv, "Height") <= 1, phase
        show_tab(hero, "Table")
        assert overflow(hero, "Width") <= 1, phase
        show_tab(hero, "My part")
    expect(tv.locator(".baize")).to_contain_text("<b>dust</b>")
    for tab in ("Sheet", "Players"):
        show_tab(hero, tab)
        check_page(hero)
    expect(hero.get_by_role("heading", name="Ledger", exact=True)).to_be_visible()
    for page in ("The adventure", "Journal"):
        Seat(table.dealer, dealer).desk(page)
        check_page(dealer)


def overflow(page, way):
    next_paint(page)
    return page.locator(".baize").evaluate(f"(it) => it.scroll{way} - it.client{way}")

"""How little a scene asks of a player: few taps, or no pointer at all, and no friends to try it."""

from playwright.sync_api import expect

from tests.browser.shadows.hands import card
from tests.browser.shadows.tables import awaited, told_until
from tests.browser.support import button, form, offer_button, prompt, reach
from tests.support.server import wait_until

COUNT_TAPS = "addEventListener('pointerdown', () => { window.taps = (window.taps ?? 0) + 1 }, true)"
MOST_TABS = 60


def next_scene(server):
    """The hands of a table that is about to frame a scene: its framer, and then in turn order."""
    table = told_until(server, "framing")
    player = awaited(table)
    return table, table.in_turn_from(next(it for it in table.hands if it.player is player))


def tab_to(page, thing):
    thing.wait_for()
    for _ in range(MOST_TABS):
        if thing.evaluate("it => it === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {thing}")


def key_in(page, thing, key="Enter"):
    tab_to(page, thing)
    page.keyboard.press(key)


def test_an_actors_scene_takes_at_most_six_taps_on_a_phone(visit, server):
    table, (framer, actor, third, audience) = next_scene(server)
    page = visit(actor.player, phone=True)
    page.evaluate(COUNT_TAPS)
    framer.do("scene.frame", cards="Tony")
    framer.do("scene.cast")

    offer_button(page, "shadows.machination.reveal").tap()
    card(page, "Tony").tap()
    page.get_by_role("textbox", name="What is revealed").tap()
    page.keyboard.type("Owes bad people")
    button(page, "Seal it, face down").tap()
    expect(page.get_by_text("Your Machination")).to_be_visible()
    for hand in (framer, third):
        hand.do("machination.reveal", card="Jenny", text="Lies well")
    offer_button(page, "shadows.scene.done").tap()
    form(page, "shadows.scene.done").locator("[type=submit]").tap()
    reach(page, table.step + 1)
    framer.do("scene.close")
    audience.do("ratify.vote", machinations=...)

    expect(card(page, "Tony")).to_contain_text("Owes bad people")
    assert 0 < page.evaluate("window.taps") <= 6


def test_a_scene_is_played_by_keyboard_alone(visit, server):
    _, (framer, second, third, audience) = next_scene(server)
    page, judge = visit(framer.player), visit(audience.player)

    def choose(verb, label):
        key_in(page, form(page, verb).locator("button[value]", has_text=label), "Space")

    choose("shadows.scene.frame", "Tony")
    key_in(page, button(page, "Frame the scene"))
    key_in(page, button(page, "Give out the roles"))
    key_in(page, offer_button(page, "shadows.machination.reveal"))
    choose("shadows.machination.reveal", "Tony")
    tab_to(page, page.get_by_role("textbox", name="What is revealed"))
    page.keyboard.type("Saw the murderer flee\n")
    expect(page.get_by_text("Your Machination")).to_be_visible()
    for hand in (second, third):
        hand.do("machination.reveal", card="Jenny", text="Lies well")

    key_in(page, offer_button(page, "shadows.conflict.call"))
    choose("shadows.conflict.call", second.name)
    key_in(page, form(page, "shadows.conflict.call").locator("[type=submit]"))
    choose("shadows.conflict.activate", "brother of")
    key_in(page, form(page, "shadows.conflict.activate").locator("[type=submit]"))
    expect(prompt(page)).to_contain_text("answering")
    second.do("conflict.concede")
    key_in(page, offer_button(page, "shadows.scene.close").and_(page.locator(":not(.refused)")))
    key_in(judge, judge.locator("button[value]", has_text="murderer"), "Space")
    key_in(judge, button(judge, "Ratify"))

    expect(card(page, "Tony")).to_contain_text("Saw the murderer flee")


def make_some_move(page):
    """Does as a visitor might: takes what is offered, and has every word suggested."""
    filling = page.locator(".dock-moves form")
    if not filling.count():
        page.locator(".kinds, .offers-due").locator("button:not(.refused)").first.click()
    for field in filling.locator("fieldset").all():
        if not field.locator('[aria-pressed="true"]').count():
            field.locator("button[value]:not(.refused)").first.click()
    for box in filling.locator('.text-box:has([aria-required="true"])').all():
        box.get_by_role("button", name="Suggest").click()
        expect(box.locator("textarea")).not_to_have_value("")
    if filling.count():
        filling.locator("[type=submit]").click()


def test_try_it_alone_reaches_a_backlash(visit, server):
    page = visit(server.url)
    button(page.get_by_role("region", name="Web of Shadows"), "Try it alone").click()
    yours, table = page.locator(".prompt-yours"), page.locator("[data-step]")
    backlash = page.locator('.gauges .candle[data-flame="out"]')
    while wait_until(lambda: yours.count() or backlash.count()) and not backlash.count():
        step = int(table.get_attribute("data-step"))
        make_some_move(page)
        reach(page, step + 1)
    assert page.locator(".card").count() > 1

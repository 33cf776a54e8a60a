from playwright.sync_api import expect

from tests.browser.support import button, check_page, form, offer_button, reach
from tests.browser.texarkana.showcase import showcase


def test_a_visitor_tries_it_alone_and_meets_a_test_and_woe(server, visit):
    page = visit(server.url, phone=True)
    button(page.get_by_role("region", name="Texarkana"), "Try it alone").click()
    take = form(page, "texarkana.character.take")
    # These bots are too quick to leave the visitor the first pick.
    expect(take.get_by_text("Taken", exact=True)).to_have_count(2)
    take.locator(".handbills button:enabled").first.click()
    take.get_by_role("button", name="Ride as").click()

    offer_button(page, "texarkana.approach").click()
    another = form(page, "texarkana.approach")
    another.get_by_text("I jump for the lead horse").click()
    another.get_by_role("button", name="Try it another way").click()
    expect(page.locator(".story")).to_contain_text("I jump for the lead horse")

    play = form(page, "texarkana.play")
    play.locator(".hand button").last.click()
    expect(page.locator(".woe-pool .woe-held")).not_to_have_count(0)
    play.get_by_role("button", name="Play the").click()
    offer_button(page, "texarkana.stand").click()
    expect(page.locator(".story")).to_contain_text("Catch the runaway wagon.")
    expect(page.locator(".story")).to_contain_text("Scene 1")


def test_the_replay_draws_the_table_from_a_view_alone(server, visit):
    dealer, *_ = showcase(server)
    page = visit(dealer.spectator, "/story#replay", phone=True)
    page.get_by_role("slider").press("End")
    felt = page.locator(".baize")
    expect(felt).to_contain_text("Read what is carved inside the well")
    expect(felt.locator(".spread [data-suit].playing-card")).to_have_count(2)
    expect(felt.locator(".difficulty")).to_have_text("Difficulty ?")
    expect(felt.locator(".roll")).to_contain_text("Rosa Vidal")
    check_page(page)


def test_a_visitor_deals_a_guided_game_by_its_gold_button(server, visit):
    page = visit(server.url, phone=True)
    button(page.get_by_role("region", name="Texarkana"), "Try it as the Dealer").click()
    expect(page.locator(".dock")).to_contain_text("Woe is your purse")
    gold = page.locator(".dock-yours .button.primary")
    while not page.locator(".lesson", has_text="Playing a Skull").count():
        step = page.locator(".frame").get_attribute("data-step")
        gold.click()
        reach(page, int(step) + 1)
    expect(page.locator(".story")).to_contain_text("Flipping a Skull")

"""Coming back to a game by post, and what a player leaves behind for it."""

from playwright.sync_api import expect

from tests.browser.situations import REVEAL, name_of, scheming
from tests.browser.support import SMALL_PHONE, button, check_page, form, prompt, story
from tests.support.api import carry


def test_a_returning_phone_opens_at_the_news_with_its_form_shut(server, visit):
    scene = scheming(server)
    carry(scene, "table.style", style="post")
    page = visit(scene.actor, size=SMALL_PHONE, phone=True)
    expect(form(page, REVEAL)).to_be_visible()
    address, step = page.url, scene.actor.look()["step"]
    page.wait_for_function(f"() => localStorage['gloaming:seen:{scene.actor.table}'] === '{step}'")
    page.goto(server.url)
    for number in range(1, 9):
        scene.framer.do("table.narrate", text=f"Bell {number}. It rings for a long while.")

    page.goto(address)
    expect(story(page).get_by_text("Bell 1.")).to_be_in_viewport(ratio=1)
    expect(story(page).get_by_text("Bell 2.")).to_be_in_viewport(ratio=1)
    expect(story(page).get_by_text("Bell 8.")).not_to_be_in_viewport()
    expect(page.locator(".scene-head").get_by_text("You play")).to_be_in_viewport()
    expect(prompt(page)).to_be_in_viewport()
    expect(form(page, REVEAL)).to_be_hidden()
    check_page(page)
    button(page, "Make your move").click()
    expect(form(page, REVEAL)).to_be_visible()

    watching = visit(scene.audience, size=SMALL_PHONE, phone=True)
    expect(watching.locator(".deadline")).to_contain_text(name_of(scene.actor))

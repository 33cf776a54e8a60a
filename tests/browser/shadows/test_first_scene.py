"""What somebody who has not read the rules needs to see, on a phone."""

from playwright.sync_api import expect

from tests.browser.shadows.tables import awaited, told_until
from tests.browser.situations import REVEAL, mover, reveal, scheming
from tests.browser.support import button, form, from_menu, offer_button, reach
from tests.support.api import gather

SPEAK = "shadows.prophecy.speak"


def test_a_guest_learns_how_it_plays_and_who_is_chosen(server, visit):
    players = gather(server, "shadows", start=False)
    page = visit(players[1], phone=True)
    expect(page.get_by_role("region", name="How it plays").locator("li").first).to_be_in_viewport()
    players[0].do("table.start")
    for line in ("One", "Two"):
        reach(page, mover(players).do(SPEAK, line=line))
    expect(from_menu(page, "How it plays")).to_contain_text("tell the story aloud")
    name = "Marguerite Featherstonehaugh of the Bay"
    mover(players).do(SPEAK, line="And the tide will call her. " * 7, name=name)
    expect(page.locator(".moment").get_by_text(name)).to_be_in_viewport(ratio=1)


def test_an_actor_sees_the_lesson_how_a_string_reads_and_why_they_cannot_answer(server, visit):
    scene = scheming(server)
    scene.actor.do("table.boundary", text="Drowning")
    page = visit(scene.actor, phone=True)
    expect(page.locator(".lesson")).to_be_in_viewport(ratio=1)
    expect(offer_button(page, REVEAL)).to_be_in_viewport(ratio=1)

    offer_button(page, "shadows.machination.bind", "new").tap()
    page.get_by_role("textbox", name="The new card").fill("The choir")
    page.get_by_role("textbox", name="The string").fill("sings to")
    chosen = scene.actor.look()["view"]["cards"][0]["name"]
    expect(page.locator(".string-reading")).to_contain_text(f"The choir sings to {chosen}")

    button(page, "Seal it, face down").tap()
    expect(page.get_by_text("Your Machination")).to_be_visible()
    reveal(scene.framer, "Kept the key")
    scene.framer.do("shadows.conflict.call", defender=scene.actor.seat)
    (only,) = scene.framer.offer("shadows.conflict.activate")["fields"][0]["options"]
    scene.framer.do("shadows.conflict.activate", use=only["id"])
    why = page.locator(".wos-move .why").first
    expect(why).to_contain_text("each thing serves once. You can still: Send a new Facade.")
    expect(why).to_be_in_viewport()


def test_roles_that_come_filled_in_can_be_given_out_without_scrolling(server, visit):
    page = visit(awaited(told_until(server, "casting")), size={"width": 360, "height": 640})
    expect(page.locator(".lesson")).to_be_visible()
    sending = button(form(page, "shadows.scene.cast"), "Give out the roles")
    expect(sending).to_be_in_viewport(ratio=0.9)

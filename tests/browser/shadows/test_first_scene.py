"""What somebody who has not read the rules needs to see, on a phone."""

from playwright.sync_api import expect

from tests.browser.shadows.tables import awaited, told_until
from tests.browser.situations import REVEAL, mover, reveal, scheming
from tests.browser.support import (
    SMALL_PHONE,
    button,
    form,
    offer_button,
    prompt,
    reach,
    story,
)
from tests.support.api import gather

SPEAK = "shadows.prophecy.speak"


def test_a_guest_learns_how_it_plays_and_who_is_chosen(server, visit):
    players = gather(server, "shadows", start=False)
    page = visit(players[1], phone=True)
    expect(page.get_by_role("region", name="How it plays").locator("li").first).to_be_in_viewport()
    players[0].do("table.start")
    for line in ("One", "Two"):
        reach(page, mover(players).do(SPEAK, line=line))
    button(page, "Help").click()
    page.get_by_text("How it plays").click()
    expect(page.get_by_text("tell the story aloud")).to_be_visible()
    name = "Marguerite Featherstonehaugh of the Bay"
    pages = [visit(players[0], phone=True), page, visit(players[2], phone=True)]
    for each in pages:
        reach(each, players[0].look()["step"])
    mover(players).do(SPEAK, line="And the tide will call her. " * 7, name=name)
    framer = mover(players)
    for player, each in zip(players, pages, strict=True):
        # The framer's form leaves no room for the banner, so they read the name in a line.
        told = each.locator(".latest" if player is framer else ".moment:visible")
        expect(told.get_by_text(name)).to_be_in_viewport(ratio=1)


def test_an_actor_sees_the_lesson_how_a_string_reads_and_why_they_cannot_answer(server, visit):
    scene = scheming(server, style="written")
    scene.actor.do("table.boundary", text="Drowning")
    page = visit(scene.actor, phone=True)
    expect(page.locator(".lesson")).to_be_in_viewport()
    expect(offer_button(page, REVEAL)).to_be_in_viewport(ratio=1)

    offer_button(page, "shadows.machination.bind", "new").tap()
    page.get_by_role("textbox", name="The new card").fill("The choir")
    page.get_by_role("textbox", name="How they are linked").fill("sings to")
    chosen = scene.actor.look()["view"]["cards"][0]["name"]
    expect(page.locator(".string-reading")).to_contain_text(f"The choir sings to {chosen}")

    button(page, "Save it in secret").tap()
    expect(page.get_by_text("Your Machination")).to_be_visible()
    button(page, "Rewrite my Machination").tap()
    expect(page.locator(".string-reading")).to_contain_text(f"The choir sings to {chosen}")
    expect(page.get_by_role("textbox", name="The new card")).to_have_value("The choir")
    button(page, "Keep what I wrote").tap()
    reveal(scene.framer, "Kept the key")
    scene.framer.do("shadows.conflict.call", defender=scene.actor.seat)
    (only,) = scene.framer.offer("shadows.conflict.activate")["fields"][0]["options"]
    scene.framer.do("shadows.conflict.activate", use=only["id"])
    expect(prompt(page)).to_have_text("Every fact in the scene has been used.")
    expect(page.get_by_text("Send a Facade for 1 token")).to_be_in_viewport()


def test_a_conflict_warns_of_nothing_false_confirms_a_concession_and_names_its_winner(
    server, visit
):
    table = told_until(server, "showdown", "written")
    defender = awaited(table)
    conflict = defender.look()["view"]["scene"]["conflict"]
    winner = next(it.player for it in table.hands if it.player.seat == conflict["aggressor"])
    page, other = (visit(it, phone=True, size=SMALL_PHONE) for it in (defender, winner))
    activating = form(page, "shadows.conflict.activate")
    expect(activating.locator("button[value]")).to_have_count(4)
    activating.locator("button[value]").first.tap()
    button(activating, "Activate").tap()
    expect(prompt(page)).to_contain_text("Answer with 1 thing")
    expect(page.locator(".dock .why, .dock .warning")).to_have_count(0)

    offer_button(other, "shadows.conflict.concede").tap()
    expect(form(other, "shadows.conflict.concede")).to_contain_text("gets their way")
    button(other, "Not now").tap()
    offer_button(page, "shadows.conflict.concede").tap()
    form(page, "shadows.conflict.concede").locator("[type=submit]").tap()
    expect(story(page).get_by_text("Mr. Vesper prevails")).to_be_in_viewport()
    expect(prompt(other)).to_have_text("You won the Conflict. What happens?")
    other.get_by_role("textbox", name="What happens").fill("She signs.")
    button(other, "Say what happens").tap()
    expect(story(page)).to_contain_text("She signs.")


def test_words_left_in_a_form_do_not_come_back_in_a_later_scene(server, visit):
    scene = scheming(server)
    page = visit(scene.actor, phone=True)
    offer_button(page, "shadows.machination.corrupt").tap()
    page.get_by_role("textbox", name="What it becomes").fill("Second thoughts")
    offer_button(page, REVEAL).tap()
    for actor in (scene.actor, scene.framer):
        reveal(actor, "Kept the key")
    scene.framer.do("shadows.scene.close")
    scene.audience.do("shadows.ratify.vote", machinations=scene.actor.seat)
    mover(list(scene)).do("shadows.scene.frame", cards="c1", audience=scene.framer.seat)
    expect(page.locator(".scene-head")).to_contain_text("Scene 2")
    offer_button(page, "shadows.machination.corrupt").tap()
    expect(page.get_by_role("textbox", name="What it becomes")).to_have_value("")

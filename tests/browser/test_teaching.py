"""The table says what to do, to the eye and to a screen reader, and teaches as it goes."""

import re

from playwright.sync_api import expect

from tests.browser.situations import mover, name_of, play_until, reveal, scheming
from tests.browser.support import (
    SMALL_PHONE,
    button,
    form,
    offer_button,
    prompt,
    reach,
    rules_switch,
    story,
)
from tests.support.api import carry, gather

SPEAK = "shadows.prophecy.speak"
SEVER = "shadows.machination.sever"
LISTEN = """(region) => {
    window.heard = [];
    new MutationObserver(() => heard.push(region.textContent))
        .observe(region, {childList: true, characterData: true, subtree: true});
}"""


def test_each_change_of_turn_is_announced_once(server, visit):
    players = gather(server, "shadows")
    first = mover(players)
    page = visit(first)
    expect(page).to_have_title(re.compile("^● Your move"))
    page.locator('#turn[aria-live="polite"]').evaluate(LISTEN)

    turns = []
    for values in ({"line": "One"}, {"line": "Two"}, {"line": "Three", "name": "Mara"}):
        mover(players).do(SPEAK, **values)
        turns.append(first.look()["prompt"]["title"])
        reach(page, first.do("table.narrate", text="This changes no turn."))
    assert page.evaluate("heard") == [*turns[:2], f"Your move. {turns[2]}"]


def test_the_keyboard_goes_on_from_the_prompt_after_a_move(server, visit):
    page = visit(mover(gather(server, "shadows")))
    form(page, SPEAK).get_by_role("textbox").fill("At the ford")
    page.keyboard.press("Enter")
    expect(prompt(page)).to_be_focused()
    expect(page).to_have_title("Web of Shadows · Gloaming")


def test_a_rule_is_taught_once(server, visit):
    speaker = mover(gather(server, "shadows"))
    chapters = server.http.get("/api/games/shadows/rulebook").json()["chapters"]
    rules = {rule["key"]: rule for chapter in chapters for rule in chapter["rules"]}
    rule = rules[speaker.look()["prompt"]["rule"]]
    page = visit(speaker)
    lesson = page.locator(".lesson", has_text=rule["title"])
    expect(lesson).to_be_visible()
    button(lesson, "Got it").click()
    page.reload()
    # The rule's dialog needs the same rulebook, so by now a lesson would have been drawn.
    rules_switch(page).click()
    story(page).get_by_role("link", name="why?").last.click()
    expect(page.get_by_role("dialog").locator(".prose")).to_be_visible()
    expect(lesson).to_have_count(0)


def test_the_one_lesson_is_about_the_readers_own_move_and_leaves_nothing_behind(server, visit):
    scene = scheming(server, style="written")
    page = visit(scene.actor, size=SMALL_PHONE, phone=True)
    lesson = page.locator(".lesson")
    expect(lesson).to_contain_text("Reveal adds a fact")
    offer_button(page, "shadows.machination.bind", "new").click()
    expect(lesson).to_contain_text("Bind adds a string")
    reach(page, reveal(scene.actor, "Kept the key"))
    expect(lesson).to_have_count(0)

    reveal(scene.framer, "Cannot swim")
    scene.framer.do("shadows.facade.enter", "blank", card="c1", name="Mr. Vesper", label="courts")
    scene.framer.do("shadows.conflict.call", defender=scene.actor.seat)
    scene.framer.do("shadows.conflict.stunt", tokens="1", words="The lamps bow as he passes.")
    expect(lesson).to_contain_text("spend a token")
    expect(story(page).get_by_text("The lamps bow")).to_be_in_viewport(ratio=1)
    carry(scene, "table.end")
    play_until(list(scene), lambda it: it["status"] == "over")
    expect(lesson).to_have_count(0)


def test_a_refused_offer_says_why_and_shows_its_rule(server, visit):
    scene = scheming(server)
    refusal = next(it for it in scene.actor.look()["offers"] if it["verb"] == SEVER)["refusal"]
    page = visit(scene.actor)
    offer_button(page, SEVER).click()
    page.locator(".why", has_text=refusal["message"]).first.get_by_role("link").click()
    rulebook = page.get_by_role("dialog").get_by_role("link", name="Open the rulebook")
    expect(rulebook).to_have_attribute("href", f"rules/shadows#{refusal['rule']}")


def test_everyone_sees_who_is_awaited_and_who_is_offline(server, visit):
    players = gather(server, "shadows")
    awaited = mover(players)
    name = name_of(awaited)
    page = visit(next(it for it in players if it is not awaited))
    tags = page.locator(".player", has=page.get_by_text(name, exact=True)).locator(
        ".player-head .tag"
    )
    with awaited.socket():
        expect(tags).to_have_text(["to move"])
    expect(tags).to_have_text(["offline", "to move"])
    expect(page.locator(".dock")).to_contain_text(f"{name} is offline.")


def test_a_returning_player_is_told_what_they_missed_and_can_read_further_back(server, visit):
    ann, bo, _ = gather(server, "shadows")
    page = visit(ann)
    address, step = page.url, ann.look()["step"]
    page.wait_for_function(f"() => localStorage['gloaming:seen:{ann.table}'] === '{step}'")
    page.goto(server.url)
    narration, count = bo.offer("table.narrate"), 0
    while count % 20 or not bo.look()["earlier"]:
        count += 1
        bo.send(narration, {"text": f"Bell {count}."})
    page.goto(address)
    expect(story(page).get_by_text(f"Bell {count}.")).to_be_in_viewport()
    expect(story(page)).not_to_contain_text("gather as night falls")
    button(page, "Go to the first new line").click()
    expect(page.locator(".unread")).to_be_in_viewport()
    expect(story(page).locator(".unread ~ .line-voice")).to_have_count(count)
    expect(story(page).get_by_text("Bell 1.")).to_be_in_viewport()
    page.reload()
    button(page, "Read earlier lines").click()
    story(page).get_by_text("Bell 2.").scroll_into_view_if_needed()
    mend = next(it for it in bo.get("/corrections").json() if it["verb"] == "table.mend")
    bo.send(mend, {"text": "A cracked bell."})
    expect(story(page)).to_contain_text("A cracked bell.")
    expect(story(page)).to_contain_text("gather as night falls")
    expect(story(page).get_by_text("Bell 2.")).to_be_in_viewport()
    button(page, "Go to the latest").click()
    expect(story(page).get_by_text(f"Bell {count}.")).to_be_in_viewport()

    # Old lines are put away, and scrolling back brings them in above the reader's place.
    for number in range(count + 1, 126):
        bo.send(narration, {"text": f"Bell {number}."})
    expect(story(page).get_by_text("Bell 125.")).to_be_in_viewport()
    expect(story(page)).not_to_contain_text("Bell 50.")
    oldest = story(page).locator(".post-words").first.inner_text()
    page.locator(".story-scroll").evaluate("it => it.scrollTo(0, 0)")
    expect(story(page)).to_contain_text("Bell 50.")
    expect(story(page).get_by_text(oldest)).to_be_in_viewport()


def test_a_lesson_that_does_not_fit_under_a_post_is_offered_by_a_button(server, visit):
    players = gather(server, "shadows", style="written")
    speaker = mover(players)
    page = visit(speaker, phone=True, size=SMALL_PHONE)
    lesson, scroller = page.locator(".lesson"), page.locator(".story-scroll")
    expect(lesson).to_be_in_viewport(ratio=0.95)
    other = next(it for it in players if it is not speaker)
    # The post nearly fills the room, at 24 pixels a line.
    lines = int(scroller.bounding_box()["height"] - 70) // 24
    reach(page, other.do("table.narrate", text="\n".join(["The bell rings."] * lines)))
    expect(lesson).to_have_css("opacity", "0")
    button(page, "Show a tip").click()
    expect(lesson).to_have_css("opacity", "1")
    expect(lesson).to_be_in_viewport(ratio=0.95)

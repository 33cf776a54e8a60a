import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    SMALL_PHONE,
    TV,
    button,
    check_in_view,
    check_page,
    prompt,
    reach,
    show_tab,
    story,
)
from tests.browser.texarkana.hands import Seat, fill, in_session
from tests.browser.texarkana.showcase import showcase
from tests.support.api import gather

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"


@pytest.mark.slow
def test_a_cued_test_is_one_tap_and_a_phone_follows_the_story(server, visit):
    host, player, eli = gather(server, "texarkana", 3)
    for seat, character in ((player, "ada"), (eli, "eli")):
        seat.do("texarkana.character.take", character=character)
    dealer, ada = (Seat(it, visit(it, phone=True, size=SMALL_PHONE)) for it in (host, player))
    for woe in (3, 4):
        dealer.answer(eli.seat)
        expect(dealer.page.locator(".dock")).to_contain_text(f"get {woe} Woe")
    dealer.tap("session.start")
    dealer.tap("adventure.scene")
    expect(story(ada.page)).to_contain_text("a small girl clinging to the seat")

    dealer.page.evaluate(COUNT_TAPS)
    dealer.answer(eli.seat)
    assert dealer.page.evaluate("window.taps") == 1
    expect(ada.page.locator(".glance-about")).to_contain_text("Catch the runaway wagon")
    dealer.tap("trait")
    assert dealer.view()["test"]["player"]["shift"] == 2
    dealer.use("withdraw")

    # What a player wants to try takes the cue's place, and uses none of it up.
    ada.use("intent", aim="Shoot the lead horse", trumps="pistols")
    expect(prompt(dealer.page)).to_have_text("Ada Crane wants to try something")
    dealer.answer(ada.id)
    expect(ada.page.locator(".glance-about")).to_have_text("Shoot the lead horse")
    ada.send("play", card=ada.hand()[0])
    ada.tap("stand")
    expect(dealer.page.locator(".call")).to_contain_text("Catch the runaway wagon")

    dealer.desk("This scene")
    dealer.page.get_by_role("button", name="Read the tracks").click()
    check_page(dealer.page)
    show_tab(dealer.page, "My part")
    dealer.page.get_by_role("button", name="Unsettling Presence").click()
    check_in_view(dealer.page)
    dealer.answer(ada.id)
    ada.send("play", card=ada.hand()[0])
    ada.bust()
    expect(story(ada.page)).to_contain_text("The light goes before the trail is read")
    expect(ada.page.locator(".outcome").last).to_have_attribute("data-success", "false")
    expect(ada.page.locator(".purse")).to_contain_text("Will 4")
    dealer.send("manifest")
    expect(story(ada.page)).to_contain_text("The prints are bare, and wet")

    dealer.open("test")
    expect(dealer.form("test").locator('[name="aim"]')).to_be_empty()


def test_the_dealer_sees_the_servers_odds_and_applies_a_trait(server, visit):
    host, _ = in_session(server)
    host.do("texarkana.foe.add", name="Deacon Pike", pistols=2, masks=-1)
    dealer = Seat(host, visit(host))
    dealer.open("test")
    odds = dealer.page.locator(".odds")
    easy = odds.inner_text()
    fill(dealer.form("test"), {"trumps": ["pistols", "masks"], "woe": 1})
    button(dealer.page, "Deacon Pike").click()
    expect(dealer.form("test.against").locator("output")).to_have_text("+1")
    shown = odds.inner_text()
    dealer.send("test.against")
    assert easy != shown == f"{dealer.view()['screen']['chance']}% to win"
    expect(dealer.page.locator(".behind-sum")).to_contain_text("+2, +1 Presence = +3")
    expect(dealer.page.locator(".pace")).to_contain_text("You hold 2 Woe")

    dealer.open("trait")
    for effect in ("Tomes (learning, the occult)", "+2"):
        button(dealer.form("trait"), effect).click()
    expect(dealer.form("trait").locator('[name="effect"] [aria-pressed="true"]')).to_have_count(1)
    dealer.send("trait")
    expect(dealer.felt).to_contain_text("+2 to the score")


def test_an_encounter_is_suggested_from_the_sheet_and_explained_when_refused(server, visit):
    host, ada, eli = in_session(server, ("ada", "eli"))
    dealer = Seat(host, visit(host))
    dealer.open("encounter")
    dialog = dealer.page.get_by_role("dialog")
    fill(dialog, {"who": eli.seat})
    words = dialog.locator('[name="aim"]')
    for _ in range(3):
        before = words.input_value()
        button(dialog, "Suggest: How it shows itself").click()
        expect(words).not_to_have_value(before)
        assert "Eli Marsh" in words.input_value()

    ada.do("texarkana.invoke")
    expect(dialog).to_contain_text("No Woe can be spent on an Invocation")
    expect(dialog.get_by_role("link")).to_have_attribute("href", "rules/texarkana#invocation.use")


def test_the_dealer_judges(server, visit):
    seats = in_session(server, options={"resolution": "dealer-judges"})
    dealer, rosa = (Seat(it, visit(it, phone=it is seats[1])) for it in seats)
    dealer.open("test")
    expect(dealer.form("test")).to_be_visible()
    expect(dealer.page.locator(".odds")).to_have_count(0)
    dealer.send("test", difficulty="-1", woe=1)
    rosa.send("play", card=rosa.hand()[0])
    for _ in range(10):
        rosa.tap("flip")
    rosa.tap("stand")
    dealer.tap("flip")
    dealer.tap("flip")
    rosa.catch_up()
    cards = rosa.page.locator(".glance")
    expect(cards.locator(".playing-card")).to_have_count(1 + 10 + 2)
    expect(rosa.felt.locator(".difficulty")).to_have_text("Difficulty ?")
    check_in_view(dealer.page)
    check_page(rosa.page)
    check_page(dealer.page)

    dealer.answer("failure")
    expect(cards.locator(".stamp")).to_have_text("Failure")
    expect(rosa.felt.locator(".difficulty")).to_contain_text("−1, +1 Presence = 0")
    expect(cards.locator(".burned")).to_have_count(1)
    assert rosa.woe() == 3 - 1 + cards.locator('.playing-card[data-suit="skulls"]').count()


def press(seat, target, key="Enter"):
    """Tabs until the target has the focus, and presses a key on it."""
    target.wait_for()
    for _ in range(60):
        if target.evaluate("(it) => it === document.activeElement"):
            return seat.page.keyboard.press(key)
        seat.page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard never reached {target}")


def test_a_session_is_played_by_keyboard_alone(server, visit):
    dealer, rosa = (Seat(it, visit(it)) for it in gather(server, "texarkana", 2))

    def move(seat, *targets):
        with seat.moving():
            for target in targets:
                press(seat, target)

    def submit(seat, verb):
        return seat.form(verb).locator("[type=submit]")

    move(rosa, rosa.page.locator('button[value="rosa"]'), submit(rosa, "character.take"))
    move(dealer, dealer.button("session.start").first)
    move(dealer, dealer.button("adventure.scene").first)
    move(dealer, dealer.page.locator(".call-woe"), dealer.page.locator(".call-name"))
    second = rosa.hand()[1]
    with rosa.moving():
        press(rosa, rosa.page.locator(".hand button").first, "ArrowRight")
        rosa.page.keyboard.press("Space")
        press(rosa, rosa.page.get_by_role("button", name="Play the"))
    assert rosa.view()["test"]["player"]["cards"][0]["id"] == second
    expect(prompt(rosa.page)).to_be_focused()
    move(rosa, rosa.button("stand"))
    with dealer.moving():
        press(dealer, dealer.form("manifest").get_by_role("textbox"), "!")
        dealer.page.keyboard.press("Control+Enter")
    expect(rosa.felt.locator(".manifestation")).to_contain_text("!")
    more = button(dealer.page, "More…")
    move(dealer, more, dealer.button("session.end").last, submit(dealer, "session.end"))
    move(rosa, rosa.page.locator('button[value="will"]'), submit(rosa, "reward.claim"))
    move(dealer, button(dealer.page, "The table agrees"))
    expect(rosa.felt).to_contain_text("To be continued")


def test_each_of_ten_cards_can_be_touched_on_a_phone(server, visit):
    host, player = in_session(server)
    host.do("texarkana.award", amount=3, reason="A good night’s sleep")
    host.do("texarkana.test", trumps=["hearts", "horns", "masks", "tomes"])
    rosa = Seat(player, visit(player, phone=True))
    cards = rosa.page.locator(".hand button")
    expect(cards).to_have_count(10)
    for card, held in zip(cards.all(), rosa.view()["hand"], strict=True):
        assert card.evaluate("(it) => it.offsetWidth") >= 44
        card.tap(position={"x": 24, "y": 24})
        expect(rosa.page.locator('.hand [aria-pressed="true"]')).to_have_attribute(
            "value", held["id"]
        )
        trump = held["suit"] in ("hearts", "horns", "masks", "tomes")
        assert card.locator(".card-star").count() == trump
        assert ("Woe" in rosa.page.locator(".hand-preview").inner_text()) == (
            held["suit"] == "skulls"
        )


def test_the_shared_screen_shows_no_secret_in_a_seated_browser(server, visit):
    dealer, player, *_ = showcase(server, played=False)
    dealer.do("texarkana.journal.write", name="The Deacon", secret="The Deacon drowned")
    for seat in (dealer, player):
        tv = visit(seat, "/screen", size=TV)
        reach(tv, dealer.look()["step"])
        expect(tv.locator(".woe-pool b")).to_have_text("5")
        expect(tv.locator(".difficulty")).to_have_text("Difficulty ?")
        expect(tv.locator(".playing-card:not(.card-back)")).to_have_count(0)
        assert not any(secret in tv.content() for secret in ("Presence", "Deacon"))


HOLD_CARDS_IN_MID_TURN = """window.begun = new Set();
    addEventListener("animationstart", (event) => begun.add(event.animationName));
    new MutationObserver(() => document.getAnimations()
        .forEach((it) => it.animationName === "turn-up" && it.pause())
    ).observe(document.body, {childList: true, subtree: true})"""


def test_the_moments_never_hold_up_play_and_can_be_stilled(server, visit):
    host, player = in_session(server)
    host.do("texarkana.test", horror="yes")
    rosa = Seat(player, visit(player, phone=True, motion=True))
    rosa.page.evaluate(HOLD_CARDS_IN_MID_TURN)
    rosa.send("play", card=rosa.hand()[0])
    rosa.bust()
    rosa.page.wait_for_function("() => ['turn-up', 'burn', 'stamp'].every((it) => begun.has(it))")

    rosa.page.emulate_media(reduced_motion="reduce")
    for piece in (".burned", ".turning", ".stamp"):
        expect(rosa.page.locator(piece).first).to_have_css("animation-duration", "0s")

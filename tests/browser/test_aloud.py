"""At a table that plays aloud, a phone shows your part and the TV shows the rest."""

from playwright.sync_api import expect

from tests.browser.shadows.tables import grown, told_until
from tests.browser.situations import play_until
from tests.browser.support import (
    SMALL_LAPTOP,
    SMALL_PHONE,
    TV,
    button,
    check_in_view,
    check_page,
    form,
    prompt,
    reach,
    show_tab,
    story,
)
from tests.browser.texarkana.phases import Phases, plain
from tests.support.api import gather
from tests.support.server import wait_until

ONE_LINE = "In one line, what happened?"
# The header and the tabs count too. A playing card is a picture.
_WORDS = r"""() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const words = [];
    while (walker.nextNode()) {
        const { data, parentElement: box } = walker.currentNode;
        const drawn = box.checkVisibility() && box.getBoundingClientRect().width > 1;
        if (drawn && !box.closest(".unseen, .skip, .fan, .frame-title")) {
            words.push(...data.split(/\s+/).filter((it) => /[\p{L}\d]/u.test(it)));
        }
    }
    return words;
}"""


def phone_of(visit, player):
    page = visit(player, phone=True, size=SMALL_PHONE)
    expect(page.get_by_role("region", name="My part")).to_be_attached()
    return page


def check_calm(page):
    words = page.evaluate(_WORDS)
    assert 20 < len(words) < 50, (len(words), " ".join(words))
    assert 1 <= page.locator(".dock .button:not(.plain):visible").count() <= 3
    expect(story(page)).to_be_hidden()
    check_in_view(page)
    check_page(page)


def summaries(player):
    return [it["recap"] for it in player.look()["log"] if it["recap"]]


def test_a_conflict_of_four_blows_takes_seven_taps_and_the_audience_sums_up(visit, server):
    table = told_until(server, "playing")
    players = {hand.player.seat: hand.player for hand in table.hands}
    anybody = table.hands[0].player
    scene = anybody.look()["view"]["scene"]
    roles = {it["name"]: players[it["seat"]] for it in scene["roles"]}
    tony, jenny = (phone_of(visit, roles[it]) for it in ("Tony", "Jenny"))
    (extra,) = (phone_of(visit, it) for name, it in roles.items() if name not in ("Tony", "Jenny"))
    tv = visit(anybody.spectator, "/screen", size=SMALL_LAPTOP)

    expect(prompt(jenny)).to_have_text("You play Jenny.")
    expect(jenny.locator(".my-part")).to_contain_text("Bind: Jenny loves Tony")
    expect(jenny.locator(".my-part")).not_to_contain_text("Willing thrall")
    expect(extra.locator(".my-want")).to_have_text(max(it["want"] for it in scene["roles"]))
    for page in (tony, jenny, extra):
        check_calm(page)

    taps = []

    def tap(page, thing):
        reach(page, anybody.look()["step"])
        taps.append(thing)
        thing.click()

    def exchange():
        conflict = anybody.look()["view"]["scene"]["conflict"]
        return conflict and len(conflict["exchange"])

    def strike(page, count):
        tap(page, page.locator('.blow-list[data-verb$="activate"] > [value]').first)
        wait_until(lambda: exchange() == count, "the blow")

    tap(jenny, button(jenny, "Conflict"))
    check_page(jenny)
    tap(jenny, jenny.locator(".blow-list > button", has_text="Tony"))
    expect(jenny.locator(".dock")).to_contain_text(
        "You are up against Tony. Say what happens if you win"
    )
    strike(jenny, 1)

    # A slip of the thumb is undone, and counts for nothing.
    expect(button(tony, "Undo")).to_have_count(0)
    button(jenny, "Undo").click()
    wait_until(lambda: exchange() == 0, "the undo")
    taps.pop()

    for count, page in enumerate((jenny, tony, tony, jenny), 1):
        strike(page, count)
    expect(tv.locator(".screen-side")).to_contain_text("Jenny against Tony")
    expect(tv.locator(".screen-headline")).to_have_text(scene["opening"])
    expect(tv.locator(".passage")).to_have_count(0)
    check_in_view(jenny)
    check_page(jenny)
    tap(jenny, button(jenny, "Concede"))
    expect(tv.locator(".latest")).to_contain_text("Tony prevails over Jenny")
    assert len(taps) <= 7

    # The winner says what happens aloud, so no form is waiting for it.
    expect(tony.locator(".dock")).to_contain_text("You won the Conflict")
    check_calm(tony)
    expect(jenny.locator(".dock")).to_contain_text("You lost the Conflict")
    check_calm(jenny)
    show_tab(jenny, "Story")
    expect(story(jenny)).to_contain_text("Tony prevails over Jenny")

    button(tony, "End scene").click()
    audience = phone_of(visit, players[scene["audience"][0]])
    vote = form(audience, "shadows.ratify.vote")
    vote.locator("button[value]", has_text="Dreams of floods").click()
    vote.get_by_label(ONE_LINE).fill("Jenny backed down.")
    vote.locator("[type=submit]").click()
    wait_until(lambda: summaries(anybody) == ["Jenny backed down."], "the scene's line")
    expect(tv.locator(".latest")).to_contain_text("Dreams of floods")


def test_the_tv_shows_nine_cards_and_six_players_whole(visit, server):
    players = grown(server, 9, write=lambda field: f"Some {field['name']}")
    play_until(players, lambda it: it["view"]["phase"] == "playing")
    view = players[0].look()["view"]
    tv = visit(players[0].spectator, "/screen", size=TV)
    for size in (TV, SMALL_LAPTOP):
        tv.set_viewport_size(size)
        for selector, count in ((".card", len(view["cards"])), (".billed", 6)):
            expect(tv.locator(selector)).to_have_count(count)
            for piece in tv.locator(selector).all():
                expect(piece).to_be_in_viewport(ratio=0.99)
    check_page(tv)


def test_in_texarkana_a_phone_shows_the_hand_and_the_dealer_sums_up(visit, server):
    table = Phases(server, plain)
    assert "cue" in table
    hero, dealer = phone_of(visit, table.hero), phone_of(visit, table.dealer)
    expect(hero.locator(".my-want")).to_have_text(plain({"name": "motivation"}))
    expect(hero.locator(".my-part .fanned")).to_have_count(table.will)
    check_calm(hero)
    secret = table.dealer.look()["view"]["screen"]["story"]["page"]["secret"]
    expect(dealer.locator(".my-part")).to_contain_text(secret)

    expect(prompt(dealer)).to_have_text("Ask what they do")
    tv = visit(table.hero.spectator, "/screen", size=SMALL_LAPTOP)

    button(dealer, "End scene").click()
    closing = form(dealer, "texarkana.scene.close")
    closing.get_by_label(ONE_LINE).fill("They stopped the wagon.")
    closing.locator("[type=submit]").click()
    wait_until(lambda: summaries(table.hero) == ["They stopped the wagon."], "the scene's line")
    expect(tv.locator(".baize")).to_contain_text("The scene has ended")
    expect(tv.locator(".baize")).to_contain_text("They stopped the wagon.")
    expect(prompt(dealer)).to_contain_text("scene")
    table.do(table.dealer, "adventure.scene")
    expect(tv.locator(".baize")).not_to_contain_text("They stopped the wagon.")
    headings = [it for it in table.hero.look()["log"] if it["scene"]]
    assert [bool(it["recap"]) for it in headings] == [True, False]


def test_somebody_alone_with_bots_keeps_the_story_on_their_phone(visit, server):
    (host,) = gather(server, "shadows", 1, start=False)
    for _ in range(2):
        host.do("table.add_bot")
    host.do("table.start")
    page = visit(host, phone=True)
    expect(story(page)).to_be_visible()
    expect(button(page, "My part")).to_have_count(0)

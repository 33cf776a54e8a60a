"""The stream holds the story and what happened to its reader. The rest is one switch away."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.shadows.tables import told_until
from tests.browser.situations import correction, mover, name_of, play_until, reveal
from tests.browser.support import (
    SMALL_LAPTOP,
    SMALL_PHONE,
    button,
    check_page,
    check_players_in_view,
    reach,
    rules_switch,
    story,
)
from tests.support.api import answer, gather, play_one

POSTS = (
    "I lock the door behind me. “Did you tell anyone that I was at the pier last night?”",
    "“Yes, and I would do it again.” She keeps wiping a glass that is already dry.",
    "Outside, the same grey car slows down for the third time, and its lamps go out.",
    "“Then you had better tell me who is driving, because he has a key to this place.”",
    "I put my back against the door, and listen to the steps coming up the path.",
    "“Let him in,” she says. “He only wants what you took from the river.”",
)
# Everything else counts against the story: players' names, notices, lessons and buttons.
FICTION = """.post-words, .line-voice:not(.post-narrated) .post-name,
    .line-story, .line-heading, .line-chapter"""
SHARE_OF_FICTION = """(stream, fiction) => {
    const words = (it) => it.innerText.match(/\\S*[\\p{L}\\d]\\S*/gu)?.length ?? 0;
    const sum = (parts) => parts.reduce((total, it) => total + words(it), 0);
    const items = [...stream.querySelectorAll(".passages > li")];
    const scene = items.findLastIndex((it) => it.matches(".line-heading"));
    const told = items.slice(scene)
        .flatMap((it) => it.matches(fiction) ? [it] : [...it.querySelectorAll(fiction)]);
    return sum(told) / (words(stream) - sum(items.slice(0, scene)));
}"""


def fiction_in_the_scene(page):
    return story(page).evaluate(SHARE_OF_FICTION, FICTION)


def converse(players, posts):
    for number, text in enumerate(posts):
        step = players[number % len(players)].do("table.narrate", text=text)
    return step


def first_option(player, verb):
    return player.offer(verb)["fields"][0]["options"][0]["id"]


def in_writing(server, game, count=3, **options):
    players = gather(server, game, count, options, start=False)
    players[0].do("table.style", style="written")
    players[0].do("table.start")
    return players


def test_a_scene_of_shadows_is_mostly_fiction_and_each_reads_what_befell_them(server, visit):
    players = in_writing(server, "shadows")
    play_until(players, lambda it: it["view"]["phase"] == "framing")
    framer = mover(players)
    actors = _, actor = framer, next(it for it in players if it is not framer)
    (audience,) = (it for it in players if it not in actors)
    poorer = {"seat": [audience.seat], "tokens": ["5"]}
    answer(audience.send(correction(audience, "tokens"), poorer))
    for voter in actors:
        voter.do("table.agree")
    acting, watching = visit(actor), visit(audience, phone=True, size=SMALL_PHONE)
    corrected = story(acting).locator(".line-notice").last
    expect(corrected).to_contain_text(name_of(audience))
    expect(corrected).not_to_contain_text("asks")
    expect(acting.locator(".players")).not_to_contain_text("Exposure")
    expect(acting.locator(".players")).not_to_contain_text("Hold")

    framer.do("shadows.scene.frame", cards="c1", audience=audience.seat)
    reveal(framer, "Kept the key")
    reveal(actor, "Cannot swim")
    expect(acting.locator(".lesson")).to_contain_text("Play the scene in character")
    converse(actors, POSTS)
    framer.do("shadows.conflict.call", defender=actor.seat, stakes="Does the door open?")
    use = first_option(framer, "shadows.conflict.activate")
    framer.do("shadows.conflict.activate", use=use, words="He has never once refused her.")
    actor.do("shadows.conflict.concede")
    framer.do("shadows.conflict.tell", words="The bolt slides back, and the cold comes in.")
    for page in (acting, watching):
        reach(page, framer.look()["step"])
        assert fiction_in_the_scene(page) >= 0.8
    framer.do("shadows.scene.close")
    reach(watching, framer.look()["step"])
    step = audience.do("shadows.ratify.vote", machinations=framer.seat)

    expect(watching.locator(".purse .change")).to_have_attribute("data-by", "+1")
    paid, unpicked = f"{name_of(audience)} is paid 1 token.", "The Audience does not pick"
    for page, own, anothers in ((watching, paid, unpicked), (acting, unpicked, paid)):
        reach(page, step)
        expect(story(page)).to_contain_text("Now true of")
        expect(story(page)).to_contain_text(own)
        expect(story(page)).not_to_contain_text(anothers)

    rules_switch(acting).click()
    acting.reload()
    expect(rules_switch(acting)).to_be_checked()
    expect(story(acting)).to_contain_text(paid)
    assert fiction_in_the_scene(acting) < 0.8
    check_page(acting)


def test_a_scene_of_texarkana_is_mostly_fiction_and_each_reads_what_befell_them(server, visit):
    dealer, ada, eli = players = in_writing(server, "texarkana")
    ada.do("texarkana.character.take", character="ada")
    eli.do("texarkana.character.take", character="eli")
    dealer.do("texarkana.session.start", story="own")
    pages = dealing, tested, other = [visit(it, size=SMALL_LAPTOP) for it in players]
    dealer.do("texarkana.scene.open", title="The last house", words="One window is still lit.")
    expect(tested.locator(".lesson")).to_contain_text("Say what you try")
    converse(players, POSTS)
    terms = {"aim": "Hold the door shut", "stakes": "It comes off its hinges.", "woe": 1}
    dealer.do("texarkana.test", who=ada.seat, trumps="horns", **terms)
    hand = ada.look()["view"]["hand"]
    ada.do("texarkana.play", card=hand[0]["id"])
    reach(tested, ada.look()["step"])
    while ada.look()["view"]["test"]:
        ada.do("texarkana.flip")
    expect(tested.locator(".purse .change")).to_have_attribute("data-by", "−1")
    dealer.do("texarkana.manifest", words="The wood is wet, and it is breathing.")
    step = converse(players, POSTS[:3])

    for page in pages:
        reach(page, step)
        expect(story(page).locator(".outcome")).to_contain_text("Ada Crane fails.")
        assert fiction_in_the_scene(page) >= 0.8
    expect(story(tested)).to_contain_text("Ada Crane burns")
    expect(story(other)).not_to_contain_text("Ada Crane burns")
    rules_switch(other).click()
    expect(story(other)).to_contain_text("Ada Crane burns")

    answer(dealer.spectator.post("/seats", {"name": "Zed", "wait": True}))
    expect(dealing.locator(".banners")).to_contain_text("Zed is asking to join")
    expect(story(tested)).to_contain_text("Zed asks to join")
    check_page(dealing)
    button(dealing, "OK").click()
    expect(dealing.locator(".banners")).not_to_contain_text("Zed")
    expect(dealing.locator(".players")).to_contain_text("Zed joins at the next session")


@pytest.mark.slow
def test_six_players_fit_a_laptop_and_a_phone_puts_your_fate_and_the_heirs_first(server, visit):
    players = in_writing(server, "shadows", 6, length="short")
    page, rng, met = visit(players[-1], size=SMALL_LAPTOP), random.Random(1), set()
    while play_one(players, rng):
        snapshot = players[0].look()
        view = snapshot["view"]
        if (moment := (view["phase"], view["backlashes"])) not in met:
            met.add(moment)
            reach(page, snapshot["step"])
            check_players_in_view(page)

    page.set_viewport_size(SMALL_PHONE)
    names = {it.seat: name_of(it) for it in players}
    heirs = [it["seat"] for it in view["ending"]["dooms"] if it["fate"] == "inherits"]
    first = [names[seat] for seat in dict.fromkeys([players[-1].seat, *heirs])]
    fates = page.locator(".tray .reckoning li b")
    expect(fates).to_have_count(6)
    assert fates.all_inner_texts()[: len(first)] == first
    expect(fates.nth(1)).to_be_in_viewport(ratio=1)


def test_a_scenes_opening_moves_to_its_head_once_the_story_has_scrolled_past_it(server, visit):
    players = [hand.player for hand in told_until(server, "playing", "written").hands]
    page = visit(players[0], size=SMALL_LAPTOP)
    opening = players[0].look()["scene"]["opening"]
    expect(story(page).get_by_text(opening)).to_be_in_viewport()
    expect(page.locator(".scene-head")).not_to_contain_text(opening)

    reach(page, converse(players, POSTS * 2))
    expect(story(page).get_by_text(opening)).not_to_be_in_viewport()
    expect(page.locator(".scene-head")).to_contain_text(opening)

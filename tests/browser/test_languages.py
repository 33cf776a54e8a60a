import json
import random

import pytest
from playwright.sync_api import expect

from gloaming.games import GAMES
from tests.browser.situations import reveal, scheming
from tests.browser.support import SMALL_PHONE, button, check_page, narrate, prompt, reach, story
from tests.support.api import answer, due, join, make_table, play_one
from tests.support.languages import PSEUDO, build_client, untranslated

pytestmark = pytest.mark.xdist_group("polyglot")

_WORDS = """() => {
    const read = ["aria-label", "placeholder", "title"].flatMap((name) =>
        [...document.querySelectorAll(`[${name}]`)].map((it) => it.getAttribute(name)));
    return [document.title, document.body.innerText, ...read].join(" ");
}"""
# Words that pass the edge of their control, of a box that hides them, or of the window. What can be
# scrolled or panned to, or ends in an ellipsis on purpose, is not clipped.
_CLIPPED = """() => {
    const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let text; (text = texts.nextNode()); ) {
        const holder = text.parentElement;
        if (!/[áéíóú]/i.test(text.data) || !holder.checkVisibility()) continue;
        if (holder.closest("svg, .web, textarea, select")) continue;
        range.selectNode(text);
        const words = range.getBoundingClientRect();
        let scrolled = false;
        for (let box = holder; box; box = box.parentElement) {
            const style = getComputedStyle(box), edge = box.getBoundingClientRect();
            if (style.display === "inline" || style.display === "contents") continue;
            if (edge.width <= 1 || style.textOverflow === "ellipsis") break;
            const wide = words.right > edge.right + 2 || words.left < edge.left - 2;
            const scrolls = /auto|scroll/.test(style.overflowX);
            if (scrolls && box.clientWidth < 340) break;
            const over = Math.max(words.bottom - edge.bottom, edge.top - words.top);
            const tall = over > words.height / 3 && style.webkitLineClamp === "none";
            const control = box.matches("button, .button, .playing-card, .fanned");
            const bounds = control || style.overflowX !== "visible";
            scrolled ||= /auto|scroll/.test(style.overflowY) || box.matches(".screen-log");
            if ((wide && (bounds || box.matches("html"))) || (tall && bounds && !scrolled)) {
                found.push(`${holder.tagName} in ${box.className}: ${text.data}`);
                break;
            }
        }
    }
    return found;
}"""


@pytest.fixture(scope="session")
def site(polyglot):
    build_client(polyglot.copy)
    return polyglot.restart()


class Reader:
    """A phone in the pseudo-language, and what it has found wrong."""

    def __init__(self, visit, site):
        self.page = visit(site.url, phone=True, size=SMALL_PHONE, locale=PSEUDO)
        self.site, self.faults = site, set()
        self.kept = {"gloaming", "english", "español", *site.ids}

    def read(self):
        expect(self.page.locator(".waiting")).to_have_count(0)
        self.page.evaluate("document.fonts.ready")
        self.faults |= untranslated(self.page.evaluate(_WORDS), self.kept)
        self.faults |= set(self.page.evaluate(_CLIPPED))

    def check_eyesight(self):
        faults, self.faults = self.faults, set()
        self.page.locator("main h1").evaluate("""(it) => {
            it.textContent = "Plain ánd clíppéd";
            Object.assign(it.style, {width: "20px", overflow: "hidden", whiteSpace: "nowrap"});
        }""")
        self.read()
        assert "Plain" in self.faults and any("clíppéd" in it for it in self.faults)
        self.faults = faults

    def open(self, path, ready):
        self.page.goto(self.site.url + path)
        self.page.locator(ready).first.wait_for()
        self.read()

    def sit_as(self, player, tabs=False):
        seats = json.dumps({player.table: {"token": player.token}})
        self.page.evaluate("(seats) => localStorage.setItem('gloaming:seats', seats)", seats)
        self.open(f"/t/{player.table}", "[data-step]")
        for tab in self.page.locator(".tabs button:visible").all() if tabs else ():
            tab.click()
            self.read()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_in_a_longer_language_no_word_of_ours_is_english_or_clipped(visit, site, game):
    reader, rng, seen = Reader(visit, site), random.Random(1), set()
    reader.open("/", ".game")
    reader.open(f"/rules/{game}", "h3")
    reader.check_eyesight()
    host = make_table(site, game, "Άννα", language=PSEUDO)
    players = [host, join(host, "Βάσω"), join(host, "Γιάννης")]
    reader.sit_as(host)
    host.do("table.start")
    endings = ("texarkana.session.end", "texarkana.campaign.end")
    for move in range(5000):
        public = host.spectator.look()
        if public["status"] == "over":
            break
        player = next(it for it in players if it.seat in public["awaited"])
        if (verb := due(player.look())[0]["verb"]) not in seen:
            seen.add(verb)
            reader.sit_as(player, tabs=len(seen) == 6)
        play_one(players, rng, endings if move < 60 else (), write=lambda field: "λέξεις")
    assert not due(host.look()) and len(seen) > 5
    reader.sit_as(host, tabs=True)
    reader.page.locator(".frame-tools button.plain").last.click()
    reader.page.locator(".menu").wait_for()
    reader.read()
    reader.open(f"/t/{host.table}/story", ".book")
    reader.open(f"/t/{host.table}/screen", "[data-step]")
    assert not reader.faults, "\n".join(sorted(reader.faults))


@pytest.mark.slow
def test_an_english_and_a_spanish_browser_play_one_scene(visit, site):
    scene = scheming(site)
    english, spanish = visit(scene.framer), visit(scene.actor, locale="es-MX", phone=True)
    reveal(scene.framer, "Xyzzy")
    step = reveal(scene.actor, "Plugh")
    for page, player, code in ((english, scene.framer, "en"), (spanish, scene.actor, "es")):
        reach(page, step)
        expect(page.locator("html")).to_have_attribute("lang", code)
        expect(prompt(page)).to_have_text(answer(player.get(f"?lang={code}"))["prompt"]["title"])
        files = page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
        assert [it for it in ("es", PSEUDO) if f"assets/{it}-" in " ".join(files)] == (
            ["es"] if code == "es" else []
        )
    assert "Xyzzy" not in spanish.content() and "Plugh" not in english.content()
    expect(button(spanish, "Menu")).to_have_count(0)
    narrate(english, "The door opens.")
    expect(story(spanish)).to_contain_text("The door opens.")
    scene.actor.do("table.narrate", text="¿Quién es?")
    expect(story(english)).to_contain_text("¿Quién es?")

    spanish.locator(".frame-tools button.plain").last.click()
    button(spanish, "English").click()
    button(spanish, "Menu").wait_for()
    spanish.goto(site.url)
    button(spanish, "Your language").click()
    expect(spanish.get_by_role("dialog")).to_contain_text("no native speaker has reviewed it")
    check_page(spanish)

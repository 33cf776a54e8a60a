import json
from random import Random

import pytest
from playwright.sync_api import expect

from gloaming.games import GAMES
from tests.browser.support import button, check_access, check_fit, check_page
from tests.support.api import carry, gather, play
from tests.support.stories import HOSTILE, LONGER


def told(server, game):
    players = gather(server, game)
    play(players, Random(1), 30, avoid=LONGER)
    players[1].do("table.narrate", text=HOSTILE)
    return players


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_the_replay_steps_and_plays_on_a_phone(server, visit, game):
    watcher = told(server, game)[0].spectator
    steps = len(watcher.get("/replay").json()["frames"])
    page = visit(watcher, "/story", phone=True)
    expect(page.get_by_role("article")).to_contain_text(HOSTILE)
    expect(button(page, "Save file")).to_have_count(0)
    check_page(page)

    page.get_by_role("link", name="Replay", exact=True).tap()
    words, board = page.get_by_label("This step"), page.locator(".replay-board")
    expect(words).to_contain_text(f"Step 1 of {steps}")
    at_first = board.text_content()
    button(page, "Next").tap()
    expect(words).to_contain_text(f"Step 2 of {steps}")

    page.get_by_role("slider").press("End")
    expect(words).to_contain_text(HOSTILE)
    assert board.text_content() != at_first
    check_page(page)

    page.keyboard.press("ArrowLeft")
    expect(words).to_contain_text(f"Step {steps - 1} of {steps}")
    for speed in (1, 2):
        button(page, f"Speed: {speed}×").tap()
    page.get_by_role("slider").press("Space")
    expect(words).to_contain_text(f"Step {steps} of {steps}")
    expect(button(page, "Play")).to_be_visible()

    page.keyboard.press("Home")
    expect(board).to_have_text(at_first)


def test_a_player_watches_a_scene_and_takes_the_story_home(server, visit):
    players = told(server, "shadows")
    page = visit(players[0], "/story")
    watch = page.get_by_role("link", name="Watch:").first
    title = watch.get_attribute("aria-label").removeprefix("Watch: ")
    watch.click()
    expect(page.get_by_label("This step").get_by_role("heading")).to_have_text(title)
    check_page(page)
    page.go_back()

    visit.tolerate("status of 403")
    button(page, "Save file").click()
    expect(page.get_by_role("alert")).to_contain_text("the table must agree")
    carry(players, "table.share_save")
    assert json.loads(downloaded(page, button(page, "Save file")))["game"] == "shadows"
    assert downloaded(page, page.get_by_role("link", name="Markdown")).startswith("# Web of")
    assert "<svg" in downloaded(page, page.get_by_role("link", name="Picture"))

    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{server.url}/api/tables/{players[0].table}/chronicle.html")
    expect(page.get_by_role("main")).to_contain_text(HOSTILE)
    expect(page.locator("figure > svg")).to_be_visible()
    check_fit(page)
    check_access(page)

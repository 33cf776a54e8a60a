"""The page in Chromium with its CPU slowed four times: from a delta to its paint, and panning."""

import json
import time
from collections.abc import Callable
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks import measuring
from benchmarks.recording import Laid, Recording, lay, record
from gloaming.store import Store
from tests.browser.conftest import FLAGS, find_chromium
from tests.browser.support import Visits
from tests.support.api import Player
from tests.support.server import Server

CARDS, POSTS, DELTAS, SLOWED = 50, 500, 100, 4

# A task that is queued from an animation frame runs once that frame has been painted.
TIME_DELTAS = """
window.paints = [];
window.WebSocket = class extends WebSocket {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", (event) => {
      if (!event.data.startsWith('{"type":"delta"')) return;
      const began = performance.now();
      requestAnimationFrame(() => setTimeout(() => paints.push(performance.now() - began)));
    });
  }
};
"""
COUNT_FRAMES = """() => {
  window.frames_ = [];
  const count = (at) => { frames_.push(at); requestAnimationFrame(count); };
  requestAnimationFrame(count);
}"""


def first_with_cards(recording: Recording) -> int:
    sizes = range(0, len(recording.moves), 20)
    return next(it for it in sizes if len(recording.open_table(it).play.web.inside) >= CARDS)


def seat_at(visit: Any, server: Server, table: Laid) -> Page:
    page: Page = visit(Player(server, table.id, "s1", "s1"), motion=True)
    page.add_init_script(TIME_DELTAS)
    page.reload()
    page.locator(".dock").wait_for()
    return page


def slow_down(page: Page) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})


def paints(page: Page, step: Callable[[], object], count: int) -> list[float]:
    page.evaluate("paints.length = 0")
    for made in range(count):
        step()
        page.wait_for_function(f"() => paints.length > {made}", polling=150)
    found: list[float] = page.evaluate("paints")
    return found


def panning(page: Page) -> float:
    """Frames a second, while the pointer drags the Web round for three seconds."""
    box = page.locator(".web").bounding_box()
    assert box
    x, y = box["x"] + 8, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down(button="left")
    page.evaluate(COUNT_FRAMES)
    began = time.monotonic()
    while (spent := time.monotonic() - began) < 3:
        page.mouse.move(x + 100 * spent, y + 30 * spent)
    frames = page.evaluate("frames_")
    page.mouse.up()
    return float(1000 * (len(frames) - 1) / (frames[-1] - frames[0]))


def measure(visit: Any, server: Server, store: Store, recording: Recording) -> dict[str, float]:
    table = lay(store, recording, first_with_cards(recording))

    def move() -> None:
        made = recording.moves[table.made]
        body = {key: it for key, it in json.loads(made.message).items() if key != "type"}
        Player(server, table.id, made.seat, made.seat).post("/moves", body).raise_for_status()
        table.made += 1

    def post() -> None:
        words = "She turns the key over, and *waits*.\n\nNobody in the room will meet her eye."
        Player(server, table.id, "s2", "s2").do("table.narrate", text=words)

    page = seat_at(visit, server, table)
    slow_down(page)
    figures = {"move_p95_ms": measuring.percentile(paints(page, move, DELTAS), 0.95)}
    figures["panning_frames_a_second"] = panning(page)
    for _ in range(POSTS):
        post()
    page.wait_for_timeout(5000)
    figures["post_p95_ms_after_500"] = measuring.percentile(paints(page, post, DELTAS), 0.95)
    return figures


def main() -> None:
    options = measuring.arguments(__doc__).parse_args()
    recording = record(0, "open", 1600)
    with measuring.scratch() as (server, store), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        figures = measure(Visits(browser), server.start(), store, recording)
    measuring.report(figures, options.json)


if __name__ == "__main__":
    main()

"""The page in Chromium with its CPU slowed four times: from a delta to its paint, and panning."""

import json
import time
from cmath import rect, tau
from itertools import islice
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import CDPSession, Page, sync_playwright

from benchmarks import measuring
from benchmarks.recording import SEATS, Laid, Recording, lay, play_on, record
from gloaming.table.open_table import OpenTable
from tests.browser.conftest import FLAGS, find_chromium
from tests.browser.support import Visits, button
from tests.support.api import Player, answer
from tests.support.server import Server

CARDS, POSTS, DELTAS, SLOWED = 50, 500, 100, 4
REST_SECONDS, GLIDE_SECONDS, PAN_SECONDS = 0.1, 1, 3
RADIUS = 120
WORDS = "She turns the key over, and *waits*.\n\nNobody in the room will meet her eye."
PROBES = Path(__file__).with_name("page.js")


class Paint(NamedTuple):
    """Milliseconds from a delta to the first frame that shows it."""

    painted: float
    """The page has done its script, style, layout and paint."""
    presented: float
    """The browser has drawn the pixels too: in software, for want of a graphics card."""


def in_a_scene(recording: Recording) -> OpenTable:
    """The table at the first scene that is played on a Web of enough cards."""
    open_table = recording.open_table(len(recording.moves))
    for _ in play_on(open_table):
        scene = open_table.game.scene(open_table.play)
        if len(open_table.play.web.inside) >= CARDS and scene and scene.playing:
            return open_table
    raise AssertionError("the game ended first")


def with_posts(open_table: OpenTable, posts: int) -> Recording:
    """The seats post in turn, and then the game goes on."""
    open_table = open_table.copy()
    for number in range(posts):
        seat = SEATS[number % len(SEATS)]
        offer = next(it for it in open_table.offers.for_seat(seat) if it.verb == "table.narrate")
        open_table.accept(open_table.move(seat, None, offer.id, {"text": f"{number}. {WORDS}"}))
    moves = list(islice(play_on(open_table), DELTAS))
    return Recording(open_table.keys.seed, open_table.history.rows, moves)


class Reader:
    """The first seat's page, with all of the scene's posts in it."""

    def __init__(self, visit: Any, server: Server, table: Laid, posts: int) -> None:
        self.server, self.table = server, table
        self.page: Page = visit(self.player(SEATS[0]), motion=True)
        self.browser: CDPSession = self.page.context.new_cdp_session(self.page)
        self.page.add_init_script(path=PROBES)
        self.page.reload()
        self.page.locator(".card").nth(CARDS - 1).wait_for()
        shown = self.page.locator(".post-words", has_text="She turns the key")
        while (count := shown.count()) < posts:
            self.page.locator(".story-lines > button").click()
            shown.nth(count).wait_for()
        if posts:
            self.page.locator(".story-jump").click()
        self.browser.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})

    def player(self, seat: str) -> Any:
        return Player(self.server, self.table.id, seat, seat)

    def timed(self, step: int) -> Paint:
        paint = Paint(*self.page.evaluate("(step) => paintOf(step)", step))
        time.sleep(REST_SECONDS)
        return paint

    def move(self) -> Paint:
        made = self.table.recording.moves[self.table.made]
        body = {key: it for key, it in json.loads(made.message).items() if key != "type"}
        self.table.made += 1
        return self.timed(answer(self.player(made.seat).post("/moves", body))["step"])

    def post(self) -> Paint:
        return self.timed(self.player(SEATS[1]).do("table.narrate", text=WORDS))

    def mouse(self, kind: str, at: complex) -> None:
        """Playwright's own mouse runs a script in the page at each move, so it misses frames."""
        event = {"type": kind, "x": at.real, "y": at.imag, "button": "left", "clickCount": 1}
        self.browser.send("Input.dispatchMouseEvent", event)

    def pan(self) -> float:
        """Frames a second in which the Web moved, while the mouse drags it round a circle."""
        time.sleep(GLIDE_SECONDS)
        start = at = complex(*self.page.evaluate("bareTable()"))
        self.mouse("mousePressed", start)
        self.page.evaluate("watchPan()")
        began = time.monotonic()
        while (share := (time.monotonic() - began) / PAN_SECONDS) < 1:
            self.mouse("mouseMoved", at := start + rect(RADIUS, tau * share) - RADIUS)
        self.mouse("mouseReleased", at)
        frames = self.page.evaluate("panned()")
        return float(frames / PAN_SECONDS)

    def measure(self) -> dict[str, float]:
        button(self.page, "Fit the whole Web").click()
        figures = {"whole_pan_fps": self.pan()}
        while self.page.locator(".web-table[data-far]").count():
            button(self.page, "Zoom in").click()
            time.sleep(GLIDE_SECONDS / 2)
        figures["close_pan_fps"] = self.pan()
        button(self.page, "Fit the whole Web").click()
        time.sleep(GLIDE_SECONDS)
        for name, step in (("move", self.move), ("post", self.post)):
            paints = [step() for _ in range(DELTAS)]
            for until, times in zip(Paint._fields, zip(*paints, strict=True), strict=True):
                figures[f"{name}_{until}_p50"] = median(times)
                figures[f"{name}_{until}_p95"] = measuring.percentile(times, 0.95)
        self.page.context.close()
        return figures


def main() -> None:
    options = measuring.arguments(__doc__).parse_args()
    open_table = in_a_scene(record(0, "open", 1))
    figures: dict[str, float] = {}
    with measuring.scratch() as (server, store), sync_playwright() as playwright:
        tables = {posts: lay(store, with_posts(open_table, posts)) for posts in (0, POSTS)}
        server.start()
        visit = Visits(playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS))
        for posts, table in tables.items():
            found = Reader(visit, server, table, posts).measure()
            figures |= {f"{posts}_posts_{name}": it for name, it in found.items()}
        assert not visit.faults(), visit.faults()
    measuring.report(figures, options.json)


if __name__ == "__main__":
    main()

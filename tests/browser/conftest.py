import asyncio
import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import LAN_NAME, PATIENCE_MS, Visits

expect.set_options(timeout=PATIENCE_MS)

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    # A name that is not localhost makes a page insecure. No other name leads anywhere.
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
# A test's pages are too short-lived to repay optimised code or large tiles. Benchmarks go without.
_THRIFT = [
    "--js-flags=--no-turbofan --no-maglev",
    *(f"--default-tile-{side}=128" for side in ("width", "height")),
    *(f"--max-untiled-layer-{side}=64" for side in ("width", "height")),
]


def find_chromium():
    """None leaves it to Playwright, which has its own after `playwright install chromium`."""
    # The build with no windows opens a context in a fraction of the time.
    first = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = (first, "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def running(loop):
    """Playwright leaves its loop marked as running, which breaks `asyncio.run` in other tests."""
    asyncio._set_running_loop(loop)
    try:
        yield
    finally:
        asyncio._set_running_loop(None)


@pytest.fixture(scope="session")
def chromium():
    playwright = sync_playwright().start()
    loop = asyncio.get_running_loop()
    with running(loop):
        launched = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS + _THRIFT)
    yield launched, loop
    with running(loop):
        launched.close()
        playwright.stop()


@pytest.fixture
def browser(chromium):
    launched, loop = chromium
    with running(loop):
        yield launched


@pytest.fixture
def visit(browser):
    """`visit(player or url)` opens a page in a browser of its own: see `Visits`.

    The test fails if any page throws, logs an error or breaks the Content-Security-Policy.
    """
    visits = Visits(browser)
    yield visits
    faults = visits.faults()
    visits.close()
    assert not faults, "\n".join(faults)

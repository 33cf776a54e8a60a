"""Marks the quick tests, and starts the long ones first, so that no worker is left with one."""

import gc
from pathlib import Path

import pytest

TESTS = Path(__file__).parent / "tests"
COSTLY = {"serve", "postgres", "database", "browser"}
QUICK_FOLDERS = ("engine", "games", "table")

# At its default, the collector takes a seventh of the time of the tests that play whole games.
gc.set_threshold(50_000)


def is_quick(item):
    if not any(item.path.is_relative_to(TESTS / it) for it in QUICK_FOLDERS):
        return False
    return COSTLY.isdisjoint(getattr(item, "fixturenames", ())) and not item.get_closest_marker(
        "slow"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in filter(is_quick, items):
        item.add_marker("quick")
    items.sort(
        key=lambda item: (
            item.get_closest_marker("slow") is None,
            not item.path.is_relative_to(TESTS / "browser"),
        )
    )

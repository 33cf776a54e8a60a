"""Starts the long tests first, so that no worker is left with one when the others have finished."""

from pathlib import Path

TESTS = Path(__file__).parent / "tests"


def pytest_collection_modifyitems(items):
    items.sort(
        key=lambda item: (
            item.get_closest_marker("slow") is None,
            not item.path.is_relative_to(TESTS / "browser"),
        )
    )

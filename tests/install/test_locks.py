"""The lock files cover what the project asks for, and work with any mirror."""

import json
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


def test_every_python_dependency_is_pinned_to_a_version_that_fits():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = [line.split("#")[0] for line in (ROOT / "requirements.lock").read_text().splitlines()]
    pins = [Requirement(line.strip()) for line in lines if line.strip()]
    for group in [project["dependencies"], *project["optional-dependencies"].values()]:
        for wanted in map(Requirement, group):
            name = canonicalize_name(wanted.name)
            versions = [it.version for pin in pins if pin.name == name for it in pin.specifier]
            assert versions, f"{name} is not locked: run scripts/lock"
            fit = any if wanted.marker else all  # Other platforms may have a pin of their own.
            assert fit(version in wanted.specifier for version in versions), "run scripts/lock"


def test_no_lock_says_where_to_download_from():
    assert "://" not in (ROOT / "requirements.lock").read_text()
    packages = json.loads((ROOT / "client/package-lock.json").read_text())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []

"""Puts the built client into the wheel, so that no built code is committed."""

from pathlib import Path
from runpy import run_path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatchling loads this file by its path, so nothing beside it can be imported.
CLIENT = run_path(str(Path(__file__).parent / "scripts" / "build_client.py"))


class ClientHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return [] if CLIENT["has_node"]() else [CLIENT["NODE_PACKAGE"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        CLIENT["build"]()

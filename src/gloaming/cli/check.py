"""`gloaming check`: whether packs are sound, and if not, where and why."""

from pathlib import Path
from typing import Annotated

import typer

from gloaming.engine import Refused
from gloaming.engine.packs.checking import quoted
from gloaming.engine.packs.files import MOST_BYTES, as_text, parse
from gloaming.engine.packs.shelf import Unsound
from gloaming.games import find_shelf


def _described(path: Path) -> str:
    with path.open("rb") as file:
        text = as_text(file.read(MOST_BYTES + 1))
    shelf = find_shelf(parse(text))
    pack = shelf.read(text).written
    return f"the {shelf.label.lower()} “{quoted(pack.title)}” is sound."


def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False)],
) -> None:
    """Check playsets and adventures. Exits 1 if any has a fault."""
    sound = True
    for path in files:
        try:
            print(f"{path}: {_described(path)}")
            continue
        except Unsound as unsound:
            causes = unsound.causes
        except Refused as refused:
            causes = [refused.refusal.message]
        except OSError as error:
            causes = [f"It cannot be opened. {error.strerror}."]
        sound = False
        for cause in causes:
            print(f"{path}: {cause}")
    raise typer.Exit(0 if sound else 1)

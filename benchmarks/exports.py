"""What a replay, a save and an import cost at ten times the length."""

import time
from collections.abc import Callable
from functools import partial

from benchmarks import measuring
from benchmarks.recording import record
from gloaming.saves.format import write_save
from gloaming.saves.importing import import_save
from gloaming.story.exports import replay_json

SHORT, LONG = 330, 3300


def cpu_seconds(work: Callable[[], object]) -> float:
    """The least of three runs."""
    spent = []
    for _ in range(3):
        began = time.process_time()
        work()
        spent.append(time.process_time() - began)
    return min(spent)


def main() -> None:
    options = measuring.arguments(__doc__).parse_args()
    recording = record(0, "open", LONG)
    figures: dict[str, float] = {}
    for length, moves in (("short", SHORT), ("long", LONG)):
        table = recording.open_table(moves)
        jobs: dict[str, Callable[[], object]] = {
            "replay": partial(replay_json, table, None),
            "first_frames": partial(replay_json, table, 60),
            "save": partial(write_save, table),
            "import": partial(import_save, write_save(table)),
        }
        figures |= {f"{name}_{length}_seconds": cpu_seconds(job) for name, job in jobs.items()}
    for name in ("replay", "save", "import"):
        figures[f"{name}_ratio"] = (
            figures[f"{name}_long_seconds"] / figures[f"{name}_short_seconds"]
        )
    measuring.report(figures, options.json)


if __name__ == "__main__":
    main()

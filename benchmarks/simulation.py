"""Times the lab: 1,000 four-player games of Web of Shadows should take under a minute on two cores.

python -m benchmarks.simulation
"""

import json
import resource
import subprocess
import sys
import time

GAMES, CORES, TARGET_SECONDS = 1000, 2, 60


def main() -> None:
    command = [sys.executable, "-c", "from gloaming.cli import main; main()", "simulate", "shadows"]
    start = time.perf_counter()
    printed = subprocess.check_output([*command, f"--games={GAMES}", f"--cores={CORES}", "--json"])
    seconds = time.perf_counter() - start
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = {
        "finished": json.loads(printed)["finished"],
        "seconds": round(seconds, 1),
        "cpu_seconds": round(used.ru_utime + used.ru_stime, 1),
        "target_seconds": TARGET_SECONDS,
    }
    print(json.dumps(result))
    if seconds > TARGET_SECONDS or result["finished"] < GAMES:
        sys.exit("The target was missed.")


if __name__ == "__main__":
    main()

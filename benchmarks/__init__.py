"""Speed, size and crash measurements, on loopback. docs/benchmarks.md gives their methods."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Run from a bare Python, a benchmark sets up as the tests do and starts again in that environment.
if not all(map(find_spec, ("gloaming", "psutil", "httpx"))):
    subprocess.run([ROOT / "scripts/setup", "dev", "postgres"], check=True, stdout=sys.stderr)
    os.execv(ROOT / ".venv/bin/python", [str(ROOT / ".venv/bin/python"), *sys.orig_argv[1:]])

import subprocess
import sys
from pathlib import Path


def test_the_clients_types_are_those_that_the_server_sends():
    script = Path(__file__).parents[2] / "scripts" / "types"
    done = subprocess.run([sys.executable, script, "--check"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

import os
import runpy
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(os.name == "nt", reason="The scripts are for bash")


@pytest.fixture
def checkout(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    return tmp_path


def test_start_says_so_when_there_is_no_python(checkout):
    done = subprocess.run(
        [checkout / "scripts/start"],
        env={**os.environ, "PYTHON": str(checkout / "python")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert done.stderr.startswith("Gloaming needs Python 3.11 or newer")
    assert not (checkout / ".venv").exists()


def test_the_client_is_built_again_only_when_it_has_changed(checkout, capsys):
    """With the real npm, on a client whose build is one line."""
    builder = runpy.run_path(str(checkout / "scripts/build_client.py"))
    client, built = builder["CLIENT"], builder["BUILT"]
    client.mkdir()
    built.mkdir(parents=True)
    package = '{"scripts": {"build": "cp index.html ../src/gloaming/static"}}'
    (client / "package.json").write_text(package)
    (client / "package-lock.json").write_text('{"lockfileVersion": 3, "packages": {"": {}}}')

    def commands_after(file, text):
        (client / file).write_text(text)
        builder["build"]()
        return [line.split()[2] for line in capsys.readouterr().out.splitlines()]

    assert commands_after("index.html", "one") == ["ci", "run"]
    assert commands_after("index.html", "one") == []
    assert commands_after("index.html", "two") == ["run"]
    assert (built / "index.html").read_text() == "two"
    assert commands_after("package.json", f"{package}\n") == ["ci", "run"]

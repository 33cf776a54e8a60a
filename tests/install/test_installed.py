"""Gloaming works once installed, with the checkout out of reach."""

import os
import re
import shutil
import socket
import subprocess
import sys
import venv
import zipfile
from contextlib import contextmanager
from pathlib import Path
from random import Random
from types import SimpleNamespace

import httpx
import pytest

from gloaming.games import GAMES
from tests.support.api import gather, play
from tests.support.server import wait_until

ROOT = Path(__file__).parents[2]
BIN = "Scripts" if os.name == "nt" else "bin"
OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("install")]


def run(*command, cwd, **variables):
    done = subprocess.run(
        command, cwd=cwd, env=OUTSIDE | variables, capture_output=True, text=True, timeout=600
    )
    assert done.returncode == 0, f"{command}:\n{done.stdout}\n{done.stderr}"
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the checkout as it stands, uncommitted work included."""
    folder = tmp_path_factory.mktemp("repository")
    run("git", "init", "--quiet", cwd=folder)
    run("git", "--git-dir", folder / ".git", "--work-tree", ROOT, "add", "--all", cwd=ROOT)
    run("git", "checkout-index", "--all", cwd=folder)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run("git", *identity, "-c", "commit.gpgsign=false", "commit", "-qm", "All", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """The hook reuses the checkout's client if it is current. The git test builds one afresh."""
    built = Path("src/gloaming/static")
    if (ROOT / built).is_dir():
        shutil.copytree(ROOT / built, repository / built)
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=repository)
    [wheel] = folder.glob("*.whl")
    return wheel


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """An environment with none of the tests' packages, so an undeclared dependency shows."""
    folder = tmp_path_factory.mktemp("home")
    venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    return folder


def install(home, what, **variables):
    pip = [home / BIN / "python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    run(*pip, "uninstall", "--yes", "gloaming", cwd=home)
    lock = ROOT / "requirements.lock"
    run(*pip, "install", "--no-compile", "--constraint", lock, what, cwd=home, **variables)


@contextmanager
def serving(home, folder):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [home / BIN / "gloaming", "serve", "--no-browser", "--port", str(port)]
    variables = {"GLOAMING_DATABASE": str(folder / "tables.db"), "GLOAMING_RATE_LIMIT": "off"}
    log = folder / "server.log"
    with (
        log.open("w") as out,
        subprocess.Popen(
            command, cwd=folder, env=OUTSIDE | variables, stdout=out, stderr=out
        ) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as client,
    ):
        try:
            wait_until(lambda: server.poll() is not None or is_ready(client), "the server", 120)
            assert server.poll() is None, log.read_text()
            yield client
        finally:
            server.terminate()


def is_ready(client):
    try:
        return client.get("/healthz").is_success
    except httpx.TransportError:
        return False


def check_client(client):
    page = client.get("/").raise_for_status().text
    scripts = re.findall(r'<script[^>]* src="([^"]+)"', page)
    assert scripts
    for script in scripts:
        assert "javascript" in client.get(script).raise_for_status().headers["content-type"]


def check_play(client, game):
    """Some moves, and then the pages that need the package's own files."""
    players = gather(SimpleNamespace(http=client), game)
    play(players, Random(1), 20)
    assert client.get(f"/api/games/{game}/rulebook").json()["chapters"]
    assert GAMES[game].about.title in players[0].get("/chronicle.html").raise_for_status().text


def check_serves(home, folder):
    assert GAMES
    with serving(home, folder) as client:
        check_client(client)
        for game in GAMES:
            check_play(client, game)


def test_the_wheel_holds_every_file_of_the_package(repository, wheel):
    tracked = run("git", "ls-files", cwd=repository / "src").splitlines()
    with zipfile.ZipFile(wheel) as archive:
        assert {*tracked, "gloaming/static/index.html"} <= set(archive.namelist())


def test_installed_from_a_wheel(home, wheel, tmp_path):
    install(home, wheel)
    check_serves(home, tmp_path)


def test_installed_from_a_git_url(home, repository, tmp_path):
    install(home, f"git+{repository.as_uri()}", NODE_ENV="production")
    check_serves(home, tmp_path)

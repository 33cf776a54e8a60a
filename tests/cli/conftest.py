import sys

import pytest

from gloaming.cli import main


@pytest.fixture
def gloaming(monkeypatch, capsys):
    """Runs the command, and returns what it printed. With `fails`, that is its complaint."""
    monkeypatch.delenv("GLOAMING_PUBLIC_URL", raising=False)

    def run(*arguments, database, fails=False):
        words = ["gloaming", *arguments, "--database", database]
        monkeypatch.setattr(sys, "argv", list(map(str, words)))
        with pytest.raises(SystemExit) as stopped:
            main()
        out, err = capsys.readouterr()
        assert bool(stopped.value.code) == fails, f"{stopped.value.code}\n{err}"
        return f"{err}{stopped.value.code}" if fails else out

    return run

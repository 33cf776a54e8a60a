"""The `gloaming` command. Each module here holds some of its subcommands."""

import io
import sys

import typer

from gloaming.cli import admin
from gloaming.cli.check import check
from gloaming.cli.serve import serve
from gloaming.cli.simulate import simulate
from gloaming.engine import Refused

app = typer.Typer(
    help="An online table that teaches and referees story games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

app.command()(serve)
app.command()(simulate)
app.command()(check)
for name, command in admin.COMMANDS.items():
    app.command(name)(command)


@app.callback()
def _gloaming() -> None:
    """Keeps `gloaming` a group of subcommands."""


def main() -> None:
    # A player's name may not fit the encoding of a terminal or a pipe.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="gloaming")
    except Refused as refused:
        sys.exit(f"gloaming: {refused}")

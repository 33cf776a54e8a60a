"""The `gloaming` command. Each module here holds some of its subcommands."""

import sys

import typer

from gloaming.cli import keeping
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
for name, command in keeping.COMMANDS.items():
    app.command(name)(command)


@app.callback()
def _gloaming() -> None:
    """Keeps `gloaming` a group of subcommands."""


def main() -> None:
    try:
        app(prog_name="gloaming")
    except Refused as refused:
        sys.exit(f"gloaming: {refused}")

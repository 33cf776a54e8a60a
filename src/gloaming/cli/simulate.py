"""`gloaming simulate`: the lab's command."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from gloaming.engine import Refused


def simulate(
    game: Annotated[str, typer.Argument(help="shadows or texarkana.")],
    players: Annotated[
        list[int] | None, typer.Option(help="How many play. Repeat to compare.", show_default="4")
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="For each variant.")] = 1000,
    seed: Annotated[
        int, typer.Option(min=0, max=2**63, help="The same seed, the same result.")
    ] = 1,
    bots: Annotated[
        list[str] | None,
        typer.Option(metavar="A,B,...", help="The bots that fill the seats. Repeat to compare."),
    ] = None,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A house rule. Repeat a name to compare."),
    ] = None,
    style: Annotated[
        str, typer.Option(help="aloud, written, or post, which counts the waits.")
    ] = "aloud",
    orders: Annotated[bool, typer.Option(help="By post: play with standing orders.")] = True,
    json: Annotated[bool, typer.Option("--json", help="Print JSON, not a summary.")] = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", dir_okay=False, help="Write charts too.")
    ] = None,
    cores: Annotated[int | None, typer.Option(min=1, max=256, show_default="all")] = None,
) -> None:
    """Play seeded games between bots, and report on their numbers."""
    # Imported here, so that the other commands start without them.
    from rich.console import Console
    from rich.progress import Progress

    from gloaming.lab.experiment import plan, run
    from gloaming.lab.report import as_html, as_json, summary
    from gloaming.table.actions.style import known_style

    variants = [
        replace(it, style=known_style(style), orders=orders)
        for it in plan(game, players or [4], bots or [], option or [])
    ]
    if report and not report.parent.is_dir():
        raise Refused(f"The report cannot be written: there is no folder {report.parent}.")
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        advance = partial(
            progress.advance, progress.add_task("Playing", total=games * len(variants))
        )
        results = [run(variant, games, seed, cores, advance) for variant in variants]
    if json:
        typer.echo(as_json(results))
    else:
        Console().print(*summary(results), sep="\n")
    if report:
        try:
            report.write_text(as_html(results), encoding="utf-8")
        except OSError as error:
            raise Refused(f"The report cannot be written to {report}: {error.strerror}.") from error

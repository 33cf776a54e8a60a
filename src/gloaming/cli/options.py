"""Options that several subcommands share."""

from typing import Annotated

import typer

Database = Annotated[
    str | None,
    typer.Option(
        envvar="GLOAMING_DATABASE",
        metavar="PATH_OR_URL",
        help="An SQLite file, or a postgresql:// URL.",
        show_default="a file in your data folder",
    ),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(envvar="GLOAMING_PUBLIC_URL", metavar="URL", help="The address in links."),
]

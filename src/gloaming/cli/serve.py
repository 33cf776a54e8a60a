"""`gloaming serve`."""

import logging
import sys
import threading
from enum import StrEnum
from typing import Annotated, Any

import typer

from gloaming.cli.greeting import greet, open_browser
from gloaming.cli.options import Database, PublicUrl
from gloaming.engine import Refused

logger = logging.getLogger(__name__)


class Switch(StrEnum):
    on = "on"
    off = "off"


class LogFormat(StrEnum):
    text = "text"
    json = "json"


def _option(name: str, help: str, **more: Any) -> Any:
    variable = f"GLOAMING_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=help, **more)


def serve(
    host: Annotated[str, _option("host", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, _option("port", "0 takes any free port.", min=0, max=65535)] = 8000,
    lan: Annotated[bool, _option("lan", "Let phones on this network join.")] = False,
    database: Database = None,
    root_path: Annotated[str, _option("root-path", "A proxy’s prefix.", metavar="/PREFIX")] = "",
    public_url: PublicUrl = None,
    no_browser: Annotated[bool, _option("no-browser", "Do not open a browser.")] = False,
    password: Annotated[str | None, _option("password", "Needed to make a table.")] = None,
    trusted_proxy: Annotated[
        str, _option("trusted-proxy", "Addresses or networks whose X-Forwarded-For is believed.")
    ] = "",
    rate_limit: Annotated[
        Switch, _option("rate-limit", "Off is for benchmarks.", case_sensitive=False)
    ] = Switch.on,
    log_format: Annotated[LogFormat, _option("log-format", "Of the log.")] = LogFormat.text,
    away_after: Annotated[
        float, _option("away-after", "Seconds offline until a vote goes on without you.", min=0)
    ] = 120.0,
    bot_pace: Annotated[float, _option("bot-pace", "Multiplies bots’ pauses.", min=0)] = 1.0,
    keep_days: Annotated[
        float | None,
        _option("keep-days", "Delete tables idle this long.", metavar="N", show_default="for ever"),
    ] = None,
) -> None:
    """Serve tables until stopped."""
    # Imported here so that `--help`, and the other subcommands, start quickly.
    from gloaming.server.process import logs, network, run
    from gloaming.server.settings import Settings
    from gloaming.store import Store

    logs.start_logging(as_json=log_format is LogFormat.json)
    if keep_days is not None and not 0 < keep_days < 100_000:
        raise Refused("--keep-days must be above 0. To keep every table, leave it out.")
    proxies = network.trusted_proxies(trusted_proxy)
    root, address = network.tidy_root(root_path), None
    if public_url:
        address, root = network.public_address(public_url, root)
    host = "0.0.0.0" if lan else host
    with network.listen(host, port) as listener:
        port = listener.getsockname()[1]
        everywhere = host in network.EVERYWHERE
        local = network.http_address("127.0.0.1" if everywhere else host, port, root)
        if everywhere and not address and (found := network.lan_address()):
            address = network.http_address(found, port, root)
        store = Store(database, serving=True)

        def ready() -> None:
            if log_format is LogFormat.json:
                logger.info("Ready", extra={"address": local, "database": store.name})
            else:
                greet(local, address, store.name, lan)
            if not no_browser and sys.stdout.isatty():
                threading.Thread(target=open_browser, args=[local], daemon=True).start()

        settings = Settings(
            root, address, password, rate_limit is Switch.on, away_after, bot_pace, keep_days
        )
        run.run(listener, store, settings, proxies, ready)

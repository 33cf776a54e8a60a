"""`gloaming serve --share`: what happens as the tunnel comes and goes."""

import asyncio
import secrets
import time
from contextlib import suppress

from gloaming.cli.greeting import print_qr
from gloaming.cli.seat_links import LINK_TERMS, link_everyone
from gloaming.engine import Refused
from gloaming.server.process.tunnel import keep_open
from gloaming.server.settings import Settings
from gloaming.store import Store
from gloaming.table.build_snapshot import status_of

RECENT_DAYS = 90
RECENT_TABLES = 5
_LETTERS = "abcdefghjkmnpqrstuvwxyz"


def new_password() -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(4))


class Sharing:
    def __init__(self, program: str, store: Store, settings: Settings, local: str) -> None:
        self._program, self._store, self._settings = program, store, settings
        self._without_tunnel = settings.address or local
        self._said = ""

    async def run(self) -> None:
        assert self._settings.tunnel_port
        _say("Opening a tunnel for friends elsewhere. All their traffic passes through Cloudflare.")
        try:
            await keep_open(self._program, self._settings.tunnel_port, self)
        finally:
            with suppress(Refused):
                self._store.set_address(self._without_tunnel)

    async def opened(self, address: str) -> None:
        settings, site = self._settings, f"{address}{self._settings.root_path}/"
        settings.tunnel, self._said = "open", ""
        if site == settings.address:
            _say("The tunnel is back, at the same address.")
            return
        settings.address = site
        try:
            links = await asyncio.to_thread(self._move_to, site)
        except Refused as refused:
            links = f"No links could be made for games under way. {refused}"
        _say(f"\nFriends anywhere join at {site}")
        print_qr(site)
        _say(f"A new address can take a minute to answer everywhere.\n{links}")

    def dropped(self, why: str) -> None:
        self._settings.tunnel = "down"
        if why != self._said:
            self._said = why
            _say(f"The tunnel is down: {why}. Trying again. No move is lost.")

    def _move_to(self, site: str) -> str:
        """A browser's seats do not follow it to a new address, so each player needs a link."""
        store, since = self._store, time.time() - RECENT_DAYS * 24 * 60 * 60
        store.set_address(site)
        tables: list[str] = []
        for listed in store.listing():
            if listed.played < since or len(tables) == RECENT_TABLES:
                break
            with suppress(Refused):  # `gloaming tables` says what is wrong with it.
                open_table = store.load(listed.id)
                if status_of(open_table) != "over" and not open_table.table.tour:
                    tables.append(link_everyone(store, listed.id, site))
        if not tables:
            return ""
        return "\n\n".join(
            [
                f"\nTo carry on a game, send each player their own link. It {LINK_TERMS}.",
                *tables,
                "For another game, or new links: gloaming tables, then gloaming link TABLE",
            ]
        )


def _say(text: str) -> None:
    print(text, flush=True)

"""Stand-in players, which see only their own view and offers. This is their registry."""

from importlib import import_module

from gloaming.bots.bot import Bot, Choice, Troupe

__all__ = ["TROUPES", "Bot", "Choice", "Troupe"]

_PACKAGES: list[str] = [
    # Each has a `TROUPE`, and is named as its game is.
    "texarkana",
    "shadows",
]

TROUPES: dict[str, Troupe] = {
    name: import_module(f"{__name__}.{name}").TROUPE for name in _PACKAGES
}

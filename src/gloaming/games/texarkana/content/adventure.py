"""An adventure as plain data, and the one of ours in `adventures/`."""

from importlib.resources import files

import msgspec
from msgspec import Struct

from gloaming.games.texarkana.cards import Suit
from gloaming.games.texarkana.state import Campaign, Character, Knack, Sheet, Violence


class _Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Figure(_Part, frozen=True):
    name: str
    description: str = ""


class Villain(Figure, frozen=True, kw_only=True):
    grit: int
    damage: int
    ratings: dict[Suit, int] = {}


class Beat(_Part, frozen=True):
    """One test."""

    aim: str
    words: str = ""
    """What leads up to it, for the Dealer to say."""
    speaker: str = ""
    """Who says that, if not the narrator."""
    trumps: tuple[Suit, ...] = ()
    difficulty: int = 0
    """Against a foe, their rating takes its place."""
    stakes: str = ""
    """What the player is told that failure would cost."""
    success: str = ""
    failure: str = ""
    omen: str = ""
    """How a Presence shows itself in it."""
    involves: tuple[str, ...] = ()
    """A Trait that `fits` one of these is proposed."""
    horror: bool = False
    encounter: bool = False
    """Without the Woe for one, it is a test against horror."""
    violence: Violence | None = None
    foe: str = ""
    """By name."""
    decisive: bool = False
    """It is cued until somebody succeeds."""


class Act(_Part, frozen=True):
    """One scene."""

    title: str
    opening: str = ""
    secret: str = ""
    """What is going on, for the Dealer alone."""
    cast: tuple[str, ...] = ()
    """Foes and extras, by name."""
    ideas: tuple[str, ...] = ()
    """Suggestions for a player who wants to try something."""
    tests: tuple[Beat, ...] = ()


class Hero(_Part, frozen=True):
    """A ready-made character."""

    id: str
    name: str
    will: int
    grit: int
    coin: int
    luck: int
    moniker: str = ""
    motivation: str = ""
    background: str = ""
    characteristics: tuple[str, ...] = ()
    flaws: tuple[str, ...] = ()
    traits: tuple[Knack, ...] = ()
    invocations: tuple[str, ...] = ()
    weapon: str = ""
    damage: int = 1
    sayings: tuple[str, ...] = ()
    """One is suggested for each of their first tests."""

    def character(self) -> Character:
        written = {name: getattr(self, name) for name in Sheet.__struct_fields__}
        written["traits"] = tuple(knack.trait for knack in self.traits)
        return Character(Sheet(**written), self.will, self.grit, self.coin, self.luck)


class Endings(_Part, frozen=True):
    beaten: str = ""
    fallen: str = ""


class Adventure(_Part, frozen=True):
    title: str
    synopsis: str
    force: Figure
    """The Malignant Force."""
    scenes: tuple[Act, ...]
    endings: Endings = Endings()
    foes: tuple[Villain, ...] = ()
    extras: tuple[Figure, ...] = ()
    characters: tuple[Hero, ...] = ()


class _Stock(_Part, frozen=True):
    foes: tuple[Villain, ...]


_HERE = files(__package__)
DRY_WELL = msgspec.toml.decode(
    (_HERE / "adventures" / "dry-well.toml").read_bytes(), type=Adventure
)
STOCK_FOES = msgspec.toml.decode((_HERE / "foes.toml").read_bytes(), type=_Stock).foes


def adventure_of(_state: Campaign) -> Adventure:
    """The one way by which rules and views reach a table's adventure."""
    return DRY_WELL

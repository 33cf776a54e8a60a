"""The Dealer's notes and foes. Writing them is no move of the game, and tells the Posse nothing."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from gloaming.engine import Field, Form, Offer, Option, SeatId, Text, msg, verb
from gloaming.games.texarkana.cards import SKILLS, SUIT_NAMES
from gloaming.games.texarkana.content.adventure import Villain
from gloaming.games.texarkana.content.shelf import adventure_of, stock_foes, table_language
from gloaming.games.texarkana.rules import forms
from gloaming.games.texarkana.state import (
    DIFFICULTIES,
    FOE_GRIT,
    LINE,
    MOST_DAMAGE,
    MOST_FOES,
    MOST_NOTES,
    NAME,
    Campaign,
    Foe,
    Turn,
)


class Notes(Form, frozen=True):
    notes: str = ""


class Preset(Form, frozen=True):
    preset: int


class Which(Form, frozen=True):
    about: str


class Written(Form, frozen=True):
    name: str
    grit: int
    damage: int
    hearts: int
    diamonds: int
    horns: int
    pistols: int
    clubs: int
    spades: int
    masks: int
    tomes: int
    about: str = ""
    description: str = ""

    def foe(self, foe_id: str, lost: int = 0) -> Foe:
        ratings = {suit: getattr(self, suit) for suit in SKILLS}
        return Foe(
            foe_id,
            self.name,
            ratings,
            self.grit,
            self.damage,
            min(lost, self.grit),
            self.description,
        )


@verb("texarkana.notes", Notes)
def write_notes(turn: Turn, _dealer: SeatId, form: Notes) -> None:
    turn.set(notes=form.notes)
    turn.aside = True


@verb("texarkana.foe.add", Written)
def add_foe(turn: Turn, _dealer: SeatId, written: Written) -> None:
    made = turn.state.foes_made + 1
    turn.set(foes=(*turn.state.foes, written.foe(f"f{made}")), foes_made=made)
    turn.aside = True


def enlist(turn: Turn, villain: Villain) -> None:
    """Adds one that was written beforehand, unless it is there already or the list is full."""
    foes, made = turn.state.foes, turn.state.foes_made + 1
    if len(foes) < MOST_FOES and all(foe.name != villain.name for foe in foes):
        ratings = {suit: villain.ratings.get(suit, 0) for suit in SKILLS}
        foe = Foe(
            f"f{made}", villain.name, ratings, villain.grit, villain.damage, 0, villain.description
        )
        turn.set(foes=(*foes, foe), foes_made=made)


def presets(state: Campaign) -> tuple[Villain, ...]:
    return (*stock_foes(table_language(state).code), *adventure_of(state).foes)


@verb("texarkana.foe.preset", Preset)
def add_preset(turn: Turn, _dealer: SeatId, form: Preset) -> None:
    enlist(turn, presets(turn.state)[form.preset])
    turn.aside = True


@verb("texarkana.foe.edit", Written)
def edit_foe(turn: Turn, _dealer: SeatId, written: Written) -> None:
    foes = (written.foe(it.id, it.lost) if it.id == written.about else it for it in turn.state.foes)
    turn.set(foes=tuple(foes))
    turn.aside = True


@verb("texarkana.foe.remove", Which)
def remove_foe(turn: Turn, _dealer: SeatId, which: Which) -> None:
    turn.set(foes=tuple(foe for foe in turn.state.foes if foe.id != which.about))
    turn.aside = True


def restore(earlier: Campaign, current: Campaign) -> Campaign:
    """What the Dealer wrote stays as it is now. Damage to foes is play, and is taken back."""
    lost = {foe.id: foe.lost for foe in earlier.foes}
    foes = tuple(replace(foe, lost=min(lost.get(foe.id, 0), foe.grit)) for foe in current.foes)
    return replace(earlier, notes=current.notes, foes=foes, foes_made=current.foes_made)


@lru_cache(maxsize=256)
def _fields(
    name: str | None, description: str, grit: int, damage: int, *ratings: int
) -> tuple[Field, ...]:
    return (
        Text("name", msg("Name"), 1, NAME, msg("The Posse hears it in a test."), "foe", (), name),
        Text("description", msg("What the Posse sees"), 0, LINE, initial=description or None),
        forms.number("grit", msg("Grit when unhurt"), FOE_GRIT, grit),
        forms.number("damage", msg("Weapon Damage"), range(MOST_DAMAGE + 1), damage),
        *(
            forms.number(suit, SUIT_NAMES[suit], DIFFICULTIES, rating, skill)
            for (suit, skill), rating in zip(SKILLS.items(), ratings, strict=True)
        ),
    )


def _preset_options(state: Campaign) -> Iterator[Option]:
    listed_already = {foe.name for foe in state.foes}
    for place, it in enumerate(presets(state)):
        if it.name not in listed_already:
            note = msg("Grit {grit}, Damage {damage}", grit=it.grit, damage=it.damage)
            yield Option(str(place), it.name, preview=it.description, note=note)


def offers(state: Campaign) -> Iterator[Offer]:
    notes = Text(
        "notes", msg("Notes"), 0, MOST_NOTES, msg("Only you see these."), initial=state.notes
    )
    yield write_notes.offer(0, msg("Keep notes"), notes)
    if len(state.foes) < MOST_FOES:
        yield add_foe.offer(
            state.foes_made, msg("Add a foe"), *_fields(None, "", 4, 2, *[0] * len(SKILLS))
        )
        if options := list(_preset_options(state)):
            which = forms.one_of("preset", msg("Foe"), *options)
            yield add_preset.offer(state.foes_made, msg("Take a ready-made foe"), which)
    else:
        why = msg("The list holds {most_foes} foes. Strike one off first.", most_foes=MOST_FOES)
        yield add_foe.refuse(state.foes_made, msg("Add a foe"), "foe.list", why)
    for foe in state.foes:
        fields = _fields(
            foe.name, foe.description, foe.grit, foe.damage, *(foe.ratings[it] for it in SKILLS)
        )
        yield edit_foe.offer(0, msg("Change {foe}", foe=foe.name), *fields, about=foe.id)
        yield remove_foe.offer(0, msg("Strike off {foe}", foe=foe.name), about=foe.id)

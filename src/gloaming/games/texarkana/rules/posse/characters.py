"""Making a character, or taking a ready-made one."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from gloaming.engine import (
    Field,
    Form,
    Offer,
    Option,
    Refusal,
    SeatId,
    Text,
    either,
    memo_of,
    msg,
    sentences,
    verb,
)
from gloaming.games.texarkana.content.adventure import Hero
from gloaming.games.texarkana.content.ideas import MONIKERS
from gloaming.games.texarkana.content.shelf import adventure_of
from gloaming.games.texarkana.rules import forms
from gloaming.games.texarkana.rules.campaign import adventure, ledger
from gloaming.games.texarkana.rules.forms import one_of, sentence
from gloaming.games.texarkana.rules.posse import deck
from gloaming.games.texarkana.state import (
    LINE,
    MOST_DAMAGE,
    NAME,
    OPENING_SCORES,
    Campaign,
    Character,
    Player,
    Sheet,
    Turn,
)

SHEET_NAMES = {
    "name": msg("Name"),
    "moniker": msg("Moniker"),
    "motivation": msg("Motivation"),
    "background": msg("Background"),
    "characteristics": msg("Characteristics"),
    "flaws": msg("Flaws"),
    "traits": msg("Traits"),
    "invocations": msg("Invocations"),
    "weapon": msg("Weapon"),
    "damage": msg("Weapon Damage"),
}
STRANGER = Character(Sheet(""), will=5, grit=5, coin=5, luck=5)

_SCORES = {
    "will": msg("How many cards you hold. With none, your story ends. 4 is weak, and 7 is strong."),
    "grit": msg("How much harm you can take. A gunshot takes 2 or 3, so 3 is frail and 8 tough."),
    "coin": msg("Your money. 1 is broke, and 7 is well off."),
    "luck": msg(
        "Won and lost by wagering Characteristics. We suggest that all four add up to about 20."
    ),
}
_TAKEN = Refusal("character.entry", msg("Somebody has taken this character already."))


class Taken(Form, frozen=True):
    character: str


class SheetForm(Form, frozen=True):
    name: str
    damage: int
    moniker: str = ""
    motivation: str = ""
    background: str = ""
    characteristics: str = ""
    flaws: str = ""
    traits: str = ""
    invocations: str = ""
    weapon: str = ""

    def sheet(self) -> Sheet:
        return Sheet(
            self.name,
            self.moniker,
            self.motivation,
            self.background,
            entries(self.characteristics, "\n;,"),
            entries(self.flaws, "\n;,"),
            entries(self.traits, "\n;"),
            entries(self.invocations, "\n;"),
            self.weapon,
            self.damage,
        )


class Written(SheetForm, frozen=True, kw_only=True):
    will: int
    grit: int
    coin: int
    luck: int


def entries(text: str, separators: str) -> tuple[str, ...]:
    """
    >>> entries("Proud, Rash;; Proud", ";,")
    ('Proud', 'Rash')
    """
    parts = (part.strip() for part in re.split(f"[{separators}]", text))
    return tuple(dict.fromkeys(part for part in parts if part))


def ready_made(state: Campaign) -> dict[str, Character]:
    return memo_of(state).call(None, _ready_made, adventure_of(state).characters)


def _ready_made(heroes: tuple[Hero, ...]) -> dict[str, Character]:
    return {it.id: replace(it.character(), role=it.name) for it in heroes}


def told_apart(state: Campaign, seat: SeatId, sheet: Sheet) -> Sheet:
    """With a name that no other character of this campaign has."""
    others = [it.called for it in state.players if it.character and it.seat != seat]
    name = forms.distinct(sheet.name, [*others, *(row.name for row in state.fallen)])
    return replace(sheet, name=name)


def bring(turn: Turn, seat: SeatId, character: Character) -> None:
    player = turn.state.player(seat)
    if player.character and player.character.rode:
        turn.set(fallen=(*turn.state.fallen, ledger.row(player)))
        deck.change_player(turn, seat, former=player.character)
    character = replace(character, sheet=told_apart(turn.state, seat, character.sheet))
    deck.change_player(turn, seat, character=character, present=True)
    turn.notify(
        "character.entry",
        msg("{player} will play {name}.", player=player.name, name=character.sheet.name),
        seat,
        turn.state.dealer,
    )
    if turn.state.phase == "session":
        ride_in(turn, seat)


def ride_in(turn: Turn, seat: SeatId) -> None:
    """Deals a character in, and introduces one who is new to the story."""
    player = turn.state.player(seat)
    sheet = player.hero.sheet
    if not player.hero.rode:
        rides = msg("{name} rides with the Posse.", name=sheet.name)
        if sheet.moniker:
            rides = msg(
                "{name}, called {moniker}, rides with the Posse.",
                name=sheet.name,
                moniker=sheet.moniker,
            )
        drive = sheet.motivation and msg("Motivation: {words}", words=sentence(sheet.motivation))
        told = sentences(rides, sheet.background and sentence(sheet.background), drive)
        turn.say("character.sheet", told, "story")
    deck.deal_in(turn, seat)


@verb("texarkana.character.take", Taken)
def take(turn: Turn, seat: SeatId, taken: Taken) -> None:
    bring(turn, seat, ready_made(turn.state)[taken.character])


@verb("texarkana.character.write", Written)
def write(turn: Turn, seat: SeatId, form: Written) -> None:
    player = turn.state.player(seat)
    # A ready-made character who is only touched up stays taken.
    role = player.hero.role if player.able and player.called == form.name else ""
    scores = (form.will, form.grit, form.coin, form.luck)
    bring(turn, seat, Character(form.sheet(), *scores, role=role))


def sheet_fields(sheet: Sheet) -> tuple[Field, ...]:
    def part(name: str, most: int, hint: str, ideas: str, least: int = 0) -> Text:
        value = getattr(sheet, name)
        initial = value if isinstance(value, str) else "\n".join(value)
        return Text(name, SHEET_NAMES[name], least, most, hint, ideas, initial or None)

    return (
        part("name", NAME, msg("What people call them."), "name", least=1),
        part("moniker", NAME, msg("A nickname: {examples}.", examples=either(MONIKERS)), "moniker"),
        part(
            "motivation",
            LINE,
            msg("What drives them. Act on it, and claim a reward when the session ends."),
            "motivation",
        ),
        part("background", LINE, msg("Who they were before."), "background"),
        part("characteristics", LINE, msg("About two, separated by commas."), "characteristic"),
        part("flaws", LINE, msg("One or two, separated by commas."), "flaw"),
        part(
            "traits",
            3 * LINE,
            msg("Special talents that help in tests. One on each line."),
            "trait",
        ),
        part(
            "invocations",
            3 * LINE,
            msg("Spells or rituals, if any. One on each line."),
            "invocation",
        ),
        part("weapon", NAME, msg("What they carry."), "weapon"),
        forms.number("damage", msg("Weapon Damage"), range(MOST_DAMAGE + 1), sheet.damage),
    )


def may_choose(state: Campaign, player: Player) -> bool:
    """Until a character has been dealt in, their player can think again."""
    if state.phase not in ("between", "session"):
        return False
    if player.able and player.hero.rode:
        return False
    return all(chore.seat != player.seat for chore in state.chores)


def must_choose(state: Campaign, player: Player) -> bool:
    wanted = state.phase == "between" and player.present and not player.able
    return wanted and not state.chores and not adventure.awaits_epilogue(state, player)


def ready_options(state: Campaign, seat: SeatId) -> list[Option]:
    taken = [row.role for row in state.fallen]
    taken += [
        it.hero.role for it in state.players if it.character and (it.seat != seat or it.hero.rode)
    ]
    return [
        Option(
            key,
            it.sheet.name,
            _TAKEN if it.role in taken else None,
            target=f"ready:{key}",
            preview=sentences(sentence(it.sheet.background), sentence(it.sheet.motivation)),
            note=it.sheet.moniker,
        )
        for key, it in ready_made(state).items()
    ]


def _opening(score: int) -> int:
    return max(OPENING_SCORES[0], min(score, OPENING_SCORES[-1]))


def offers(state: Campaign, player: Player) -> Iterator[Offer]:
    if not may_choose(state, player):
        return
    occasion = sum(row.seat == player.seat for row in state.fallen)
    due, label = must_choose(state, player), msg("Take a ready-made character")
    options = ready_options(state, player.seat)
    if all(option.refusal for option in options):
        yield take.refuse(occasion, label, "character.entry", msg("All of them have been taken."))
    else:
        yield take.offer(occasion, label, one_of("character", msg("Character"), *options), due=due)
    draft = player.hero if player.able else STRANGER
    scores = (
        forms.number(
            name, forms.SCORE_NAMES[name], OPENING_SCORES, _opening(getattr(draft, name)), hint
        )
        for name, hint in _SCORES.items()
    )
    label = msg("Edit your character") if player.able else msg("Write your own character")
    yield write.offer(occasion, label, *sheet_fields(draft.sheet), *scores, due=due)

"""Writing a Machination, face down. `ratification.py` makes it come to pass."""

from collections.abc import Sequence

from gloaming.engine import Form, Offer, Option, Pick, Play, Refusal, SeatId, Text, Verb, verb
from gloaming.games.shadows.rules.forms import (
    LABEL,
    LONGEST_NAME,
    LONGEST_TRAIT,
    any_open,
    card_option,
    find_trait,
    one,
    refused_card,
    trait_option,
)
from gloaming.games.shadows.rules.strings import anchor_field, cut_field, ends_field
from gloaming.games.shadows.rules.tension import one_more
from gloaming.games.shadows.state import Machination, State, amend_scene
from gloaming.games.shadows.web import OTHER_SLOTS, Card, CardId, Web, remembered, remembered_for

_FULL = Refusal("machination.reveal", "It has no empty slot.")
_YOURS = Refusal("machination.targets", "Only the other players may write on your Other.")
_FIXED = Refusal("other.card", "An Other’s characteristics never change.")
_MARK = Refusal("feed.mark", "A feeding mark never changes.")
_TRUTH = Text(
    "text", "What is revealed", 1, LONGEST_TRAIT, "A few words: “Saw the murderer flee”.", "traits"
)
_TWIST = Text(
    "text",
    "What it becomes",
    1,
    LONGEST_TRAIT,
    "The same thing, gone wrong: “Popular girl” into “Willing thrall”.",
    "corruptions",
)
_NEW_NAME = Text(
    "name", "The new card", 1, LONGEST_NAME, "A person, group, place, thing or ideal.", "cards"
)


def hand_in(play: Play[State], seat: SeatId, machination: Machination | None) -> None:
    state, scene = play.state, play.state.stage
    name = state.name(seat)
    if machination:
        did = "rewrites a Machination" if seat in scene.machinations else "writes a Machination"
        secret = f"{name} {did}: {machination.sentence}"
        readers = (seat, *scene.audience)
        play.whisper("machination.write", f"{name} {did}, face down.", secret, readers)
        play.showed = True
    else:
        play.say("machination.write", f"{name} has no Machination in this scene.")
    amend_scene(play, machinations=scene.machinations | {seat: machination})
    if not yet_to_write(play.state):
        play.set(phase="playing")
        play.say("machination.secret", "Every Machination is in. Play begins.")


def yet_to_write(state: State) -> list[SeatId]:
    return [seat for seat in state.stage.actors if seat not in state.stage.machinations]


class Revealing(Form, frozen=True):
    card: str
    text: str


@verb("shadows.machination.reveal", Revealing)
def reveal(play: Play[State], seat: SeatId, form: Revealing) -> None:
    card, slot = find_trait(form.card) if ":" in form.card else (form.card, None)
    where = "on" if slot is None else f"as the {OTHER_SLOTS[slot]} of"
    sentence = f"Reveal “{form.text}” {where} {play.state.web.card[card].name}."
    hand_in(play, seat, Machination(seat, "reveal", sentence, (card,), slot, text=form.text))


class Corrupting(Form, frozen=True):
    trait: str
    text: str


@verb("shadows.machination.corrupt", Corrupting)
def corrupt(play: Play[State], seat: SeatId, form: Corrupting) -> None:
    card_id, slot = find_trait(form.trait)
    card = play.state.web.card[card_id]
    old = card.traits[slot]
    assert old
    what = f"{card.name}’s “{old.text}”" if slot else f"the name “{old.text}”"
    sentence = f"Corrupt {what} into “{form.text}”."
    written = Machination(seat, "corrupt", sentence, (card_id,), slot, old.edition, text=form.text)
    hand_in(play, seat, written)


class Binding(Form, frozen=True):
    label: str
    ends: tuple[CardId, ...] = ()
    card: CardId = ""
    name: str | None = None


@verb("shadows.machination.bind", Binding)
def bind(play: Play[State], seat: SeatId, form: Binding) -> None:
    cards = form.ends or (form.card,)
    names = [play.state.web.card[card].name for card in cards]
    first = f"{form.name}, a new card," if form.name else names[0]
    sentence = f"Bind {first} to {names[-1]}: “{form.label}”."
    hand_in(play, seat, Machination(seat, "bind", sentence, cards, text=form.label, name=form.name))


class Severing(Form, frozen=True):
    string: str


@verb("shadows.machination.sever", Severing)
def sever(play: Play[State], seat: SeatId, form: Severing) -> None:
    web = play.state.web
    string = web.string[form.string]
    first, second = (web.card[end].name for end in string.ends)
    sentence = f"Sever {first} from {second}: “{string.label}”."
    hand_in(play, seat, Machination(seat, "sever", sentence, string=string.id))


@remembered
def _blanks(card: Card) -> list[Option]:
    if card.kind == "other" and card.empty:
        return [trait_option(card, slot) for slot in card.empty]
    return [card_option(card) if card.empty else refused_card(card, _FULL)]


@remembered
def _reveal_field(web: Web) -> Pick:
    return one("card", "Card", [option for card in web.inside for option in _blanks(card)])


def _reveal_field_for(web: Web, seat: SeatId | None) -> Pick:
    if seat is None:
        return _reveal_field(web)
    mine = web.other[seat]
    options = [option for card in web.inside if card is not mine for option in _blanks(card)]
    return one("card", "Card", [*options, refused_card(mine, _YOURS)])


@remembered
def _corruptible(card: Card) -> list[Option]:
    fixed = _FIXED if card.kind == "other" else None
    return [
        trait_option(card, slot, _MARK if trait.fed_by else fixed)
        for slot, trait in enumerate(card.traits)
        if trait
    ]


@remembered
def _corrupt_field(web: Web) -> Pick:
    options = [option for card in web.inside for option in _corruptible(card)]
    return one("trait", "Characteristic", options)


@remembered
def _ends_field(web: Web) -> Pick:
    return ends_field(web, web.cards)


def scheming_offers(state: State, seat: SeatId) -> Sequence[Offer]:
    if seat not in state.stage.actors:
        return []
    due = seat not in state.stage.machinations
    tension = f"If it is ratified: {one_more(state)}" if not state.backlash else None
    # Only an Other in the Web makes one actor's choices differ from the next one's.
    writer = seat if state.web.other[seat].cell else None
    return _schemes(state.web, state.scenes, writer, due, tension)


@remembered_for
def _schemes(
    web: Web, scene: int, seat: SeatId | None, due: bool, tension: str | None
) -> Sequence[Offer]:
    no_hole = ("web.holes", "No card has an open hole.")

    def offer(
        act: Verb[Play[State]],
        label: str,
        target: Pick,
        fields: tuple[Pick | Text, ...],
        why_not: tuple[str, str],
        about: str | None = None,
    ) -> Offer:
        if not any_open(target):
            return act.refuse(scene, label, *why_not, about=about)
        preview = tension if act is sever else None
        return act.offer(scene, label, *fields, due=due, about=about, preview=preview)

    blanks, traits, ends = _reveal_field_for(web, seat), _corrupt_field(web), _ends_field(web)
    anchor, string = anchor_field(web), cut_field(web)
    uncuttable = (
        ("web.connected", "Cutting any string would cut a card off from the Chosen One.")
        if web.strings
        else ("machination.sever", "There is no string to cut yet.")
    )
    return [
        offer(reveal, "Reveal", blanks, (blanks, _TRUTH), ("web.card", "Every card is full.")),
        offer(bind, "Bind a new card", anchor, (anchor, _NEW_NAME, LABEL), no_hole, "new"),
        offer(bind, "Bind two cards", ends, (ends, LABEL), ("web.holes", "No two can be tied.")),
        # The Chosen One's name, at least, can always be Corrupted.
        corrupt.offer(scene, "Corrupt", traits, _TWIST, due=due, preview=tension),
        offer(sever, "Sever", string, (string,), uncuttable),
    ]


def write_nothing(play: Play[State], seat: SeatId) -> None:
    hand_in(play, seat, None)

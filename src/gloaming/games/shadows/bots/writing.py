"""Picks names, characteristics and labels from the playset that suit their cards."""

from collections.abc import Collection, Mapping, Sequence

from gloaming.engine import Chance, SeatId, Text
from gloaming.games.shadows.content.shelf import playset
from gloaming.games.shadows.views.types import CardView, View


def _fresh(ideas: Collection[str], taken: Collection[str | None], chance: Chance) -> str:
    return chance.pick([idea for idea in ideas if idea not in taken] or list(ideas))


def _name(view: View, names: Collection[str], spares: Collection[str], chance: Chance) -> str:
    """A short playset can run out of names, and two cards should not share one."""
    taken = {card.name for card in view.cards}
    return _fresh(spares if taken.issuperset(names) else names, taken, chance)


def _texts(card: CardView) -> list[str]:
    return [it.replaced or it.text for it in card.characteristics if it]


def _unworn(view: View, traits: Collection[str]) -> list[str]:
    worn = {text for card in view.cards for text in _texts(card)}
    return [it for it in traits if it not in worn]


def _card(view: View, option: str) -> CardView | None:
    wanted = option.partition(":")[0]
    return next((card for card in view.cards if card.id == wanted), None)


def _other_trait(view: View, ideas: str, chance: Chance) -> str:
    taken = [text for player in view.players for text in player.other.characteristics]
    return _fresh(playset(view.pack).ideas[ideas], taken, chance)


def _on_card(view: View, ideas: str, option: str, chance: Chance) -> str:
    card, slot = _card(view, option), option.partition(":")[2]
    assert card
    if card.kind == "other":
        return _other_trait(view, ("other_names", "other_needs", "other_shames")[int(slot)], chance)
    setting = playset(view.pack)
    sort = setting.sort_of(card.name)
    traits = setting.characteristics[sort]
    if ideas == "traits":
        return _fresh(_unworn(view, traits) or traits, _texts(card), chance)
    if slot == "0":
        return _name(view, setting.cards[sort], playset().cards[sort], chance)
    old = card.characteristics[int(slot)]
    twisted = traits.get(old.text if old else "")
    return twisted or _fresh(traits.values(), _texts(card), chance)


def write(
    view: View, seat: SeatId, field: Text, values: Mapping[str, str | Sequence[str]], chance: Chance
) -> str:
    """`values` holds the fields before this one."""
    ideas, setting = field.ideas or "", playset(view.pack)
    if ideas in ("traits", "corruptions"):
        return _on_card(view, ideas, (values.get("card") or values["trait"])[0], chance)
    if ideas == "strings":
        tied = (_card(view, end) for end in values.get("ends") or values["card"])
        names = [card.name if card else "" for card in tied]
        first = str(values.get("name", names[0]))
        return chance.pick(setting.strings[setting.sort_of(first)][setting.sort_of(names[-1])])
    if ideas in ("cards", "facades"):
        # Each seat has its own share, since two secret Binds could otherwise bring one name.
        place = [player.seat for player in view.players].index(seat)
        own, spares = (it.ideas[ideas][place :: len(view.players)] for it in (setting, playset()))
        return _name(view, own, spares, chance)
    if ideas.startswith("other_"):
        return _other_trait(view, ideas, chance)
    if ideas in ("arisings", "portents"):
        return _fresh(setting.ideas[ideas], [verse.text for verse in view.prophecy], chance)
    return chance.pick(setting.ideas[ideas])

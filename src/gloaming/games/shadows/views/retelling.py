"""The log's lines as the chronicle tells them: what came true, without the rules that did it.

Stored lines keep the templates of the release that wrote them, so those are listed here too.
"""

from collections.abc import Mapping

from gloaming.engine import capitalized, msg
from gloaming.engine.retelling import Sentence

_RULES_TALK = {
    *("setup.players", "scene.frame", "scene.cast", "scene.limits", "exposure.scene"),
    *("conflict.activate", "ratify.fizzle", "ratify.reason", "end.quiet"),
}
_TALK = (
    "The change is felt{rest}",
    "To be known costs it{rest}",
    "{name}’s turn is lost.",
    "{name}’s candle goes out.",
    "{name} tells of it by the dark candles.",
    "{name} tells how their Other’s story ends.",
    "{other} loses a Facade that it never wore.",
    "{other} loses one of its unused Facades.",
    "{other} has no secret left, and is passed over.",
)
_FIRST_TEMPLATES = {
    "machination.reveal": (
        "By {by}’s design, a truth about {card} comes to light: “{text}”.",
        "By {by}’s design, the {slot} of {card} comes to light: “{text}”.",
    ),
    "machination.corrupt": ("By {by}’s design, {card} is corrupted: “{old}” becomes “{text}”.",),
    "machination.bind": (
        "By {by}’s design, {first} enters the story, bound to {second}: “{label}”.",
        "By {by}’s design, {first} is drawn into the Web, bound to {second}: “{label}”.",
        "By {by}’s design, {first} reaches out of the Web, and is bound to {second}: “{label}”.",
        "By {by}’s design, {first} is bound to {second}: “{label}”.",
    ),
    "machination.sever": (
        "By {by}’s design, {first} is severed from {second}: “{label}” no more.",
    ),
    "facade.enter": ("{other} arrives as {facade}, bound to {card}: “{label}”.",),
    "conflict.call": ("{name} calls a Conflict with {rival}. At stake: {stakes}",),
}
"""The first release stored no arguments, so they are read back from its sentences."""


def retell(it: Sentence) -> str:
    if it.rule in _RULES_TALK:
        return ""
    if it.rule == "turn.lost" and (found := it.matching("{other} is too starved to hide{rest}")):
        return msg("{other} is too starved to hide.", other=it.args.get("other", found["other"]))
    if it.matching(*_TALK):
        return ""
    if found := it.matching("In scene {scene}, {name} plotted: {slip}"):
        slip = it.clauses.get("slip") or Sentence(it.rule, found["slip"])
        return _plot(found["name"], slip) or it.text
    if found := it.matching("{card} is no longer a Facade of {other}."):
        return msg("{other} loses its grip on {card}.", **found)
    args = it.args or it.matching(*_FIRST_TEMPLATES.get(it.rule or "", ()))
    return _conflict(it, args) if (it.rule or "").startswith("conflict.") else _truth(it, args)


def _plot(name: str, slip: Sentence) -> str | None:
    """A Machination that never came to pass."""
    if it := slip.matching(
        "Reveal about {card}: “{text}”.",
        "Reveal “{text}” on {card}.",
        "Reveal “{text}” as the {slot} of {card}.",
    ):
        parts = {"name": name, "card": it["card"], "text": it["text"]}
        return msg("{name} wanted this to be true of {card}: “{text}”.", **parts)
    if it := slip.matching(
        "Corrupt {card}’s “{old}” into “{text}”.", "Corrupt the name “{old}” into “{text}”."
    ):
        parts = {"name": name, "old": it["old"], "text": it["text"]}
        return msg("{name} wanted “{old}” to become “{text}”.", **parts)
    if it := slip.matching(
        "Bind a new card: {name} {label} {card}.", "Bind {name}, a new card, to {card}: “{label}”."
    ):
        it = {"first": it["name"], "second": it["card"], "label": it["label"]}
    if it := it or slip.matching(
        "Bind: {first} {label} {second}.", "Bind {first} to {second}: “{label}”."
    ):
        return msg("{name} hoped to show that {first} {label} {second}.", name=name, **it)
    if it := slip.matching(
        "Sever the string “{first} {label} {second}”.", "Sever {first} from {second}: “{label}”."
    ):
        parts = {"name": name, "first": it["first"], "second": it["second"]}
        return msg("{name} hoped to part {first} from {second}.", **parts)
    return None


def _truth(it: Sentence, args: Mapping[str, str]) -> str:
    match it.rule, args:
        case ("machination.reveal", {"card": card, "text": text, "slot": slot}) | (
            "exposure.write",
            {"other": card, "text": text, "slot": slot},
        ):
            return msg("{card} cannot hide its {slot}: “{text}”.", card=card, slot=slot, text=text)
        case "machination.reveal", {"card": card, "text": text}:
            return it.varied(
                msg("Something comes to light about {card}: “{text}”.", card=card, text=text),
                msg("There is more to {card}: “{text}”.", card=card, text=text),
                msg("Now it is known of {card}: “{text}”.", card=card, text=text),
                msg("The truth about {card} is out: “{text}”.", card=card, text=text),
            )
        case "machination.corrupt", {"card": card, "old": old, "text": text}:
            if card == old:
                return msg("{old} is now known as {text}.", old=old, text=text)
            parts = {"card": card, "old": old, "text": text}
            return it.varied(
                msg("{card} changes, from “{old}” to “{text}”.", **parts),
                msg("What was true of {card}, “{old}”, turns into “{text}”.", **parts),
            )
        case "machination.bind", {"first": first, "second": second, "label": label}:
            return msg("{first} {label} {second}.", first=first, label=label, second=second)
        case "machination.sever", {"first": first, "second": second, "label": label}:
            parts = {"first": first, "label": label, "second": second}
            return msg("It is no longer true that {first} {label} {second}.", **parts)
        case "facade.enter", {"other": other, "facade": facade, "card": card, "label": label}:
            parts = {"other": other, "facade": facade, "card": card, "label": label}
            return it.varied(
                msg("{other} arrives as {facade}, who {label} {card}.", **parts),
                msg("Enter {facade}, who {label} {card}, and is really {other}.", **parts),
                msg("{other} puts on the face of {facade}, who {label} {card}.", **parts),
            )
    return it.text


def _conflict(it: Sentence, args: Mapping[str, str]) -> str:
    match it.rule, args:
        case "conflict.call", found:
            return found.get("stakes", "")
        case "conflict.order", {"winner": winner, "loser": loser, "cards": cards}:
            parts = {"winner": winner, "loser": loser, "cards": cards}
            return capitalized(msg("{winner} prevails over {loser}, thanks to {cards}.", **parts))
        case "conflict.order", {"winner": winner, "loser": loser}:
            parts = {"winner": winner, "loser": loser}
            told = it.varied(
                msg("{winner} prevails over {loser}.", **parts),
                msg("{loser} gives way to {winner}.", **parts),
                msg("{winner} gets the better of {loser}.", **parts),
                msg("In the end, {loser} is no match for {winner}.", **parts),
            )
            return capitalized(told)
    return it.text

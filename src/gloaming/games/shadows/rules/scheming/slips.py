"""How a Machination reads on its slip, whatever has become of its targets since."""

from gloaming.engine import msg, remembered
from gloaming.games.shadows.rules.forms import SLOT_TITLES
from gloaming.games.shadows.state import Machination


@remembered
def reads(it: Machination) -> str:
    if it.worded:
        return it.worded
    first, last, text = it.called[0].reads, it.called[-1].reads, it.text
    match it.kind:
        case "reveal" if it.slot is None:
            return msg("Reveal about {card}: “{text}”.", text=text, card=first)
        case "reveal":
            slot = SLOT_TITLES[it.slot or 0]
            return msg("Reveal “{text}” as the {slot} of {card}.", text=text, slot=slot, card=first)
        case "corrupt" if it.slot:
            return msg("Corrupt {card}’s “{old}” into “{text}”.", card=first, old=it.was, text=text)
        case "corrupt":
            return msg("Corrupt the name “{old}” into “{text}”.", old=it.was, text=text)
        case "bind" if it.name:
            return msg(
                "Bind a new card: {name} {label} {card}.", name=it.name, card=last, label=text
            )
        case "bind":
            return msg("Bind: {first} {label} {second}.", first=first, second=last, label=text)
    return msg(
        "Sever the string “{first} {label} {second}”.", first=first, second=last, label=it.was
    )

"""The one meaning of legal: a move fills an open offer."""

import re
from collections.abc import Iterable, Sequence

from gloaming.engine.offers import Move, Offer, Pick, Refused, Text, Values
from gloaming.engine.seats import SeatId

# Tabs and line breaks are text. These are not, and XML cannot carry them.
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def judge(offers: Iterable[Offer], seat: SeatId, offer_id: str, values: Values) -> Move:
    """The move that `values` make of one of the seat's offers, or `Refused` with the cause."""
    offer = next((offer for offer in offers if offer.id == offer_id), None)
    if offer is None:
        raise Refused(
            "That move is not open to you now: the table has moved on, or it was never offered.",
            status=409,
        )
    if offer.refusal:
        raise Refused(offer.refusal.message, offer.refusal.rule, status=409)
    names = [field.name for field in offer.fields]
    for name in values:
        if name not in names:
            raise Refused(f"“{offer.label}” has no field named {name[:40]!r}.")
    filled: dict[str, str | tuple[str, ...]] = {}
    for field in offer.fields:
        if isinstance(field, Text):
            filled[field.name] = judge_text(field, values.get(field.name, ""))
        else:
            filled[field.name] = _judge_pick(field, values.get(field.name, ()))
    return Move(seat, offer.verb, offer.about, filled)


def judge_text(field: Text, value: str | Sequence[str]) -> str:
    """The text as it will be kept: trimmed, with plain line breaks."""
    if not isinstance(value, str):
        raise Refused(f"“{field.label}” takes text, not a list.")
    text = value.replace("\r\n", "\n").replace("\r", "\n").strip()
    if len(text) > field.max:
        raise Refused(
            f"“{field.label}” is too long: {len(text)} characters, and the most is {field.max}."
        )
    if len(text) < field.min:
        need = "cannot be empty" if field.min == 1 else f"needs at least {field.min} characters"
        raise Refused(f"“{field.label}” {need}.")
    if found := UNPRINTABLE.search(text):
        raise Refused(f"“{field.label}” holds a control character, U+{ord(found[0]):04X}.")
    return text


def _judge_pick(field: Pick, value: str | Sequence[str]) -> tuple[str, ...]:
    if isinstance(value, str):
        raise Refused(f"“{field.label}” takes a list of option ids, not text.")
    if not field.min <= len(value) <= field.max:
        count = str(field.min) if field.min == field.max else f"{field.min} to {field.max}"
        raise Refused(f"“{field.label}” needs {count} picked, not {len(value)}.")
    if len(set(value)) < len(value):
        raise Refused(f"“{field.label}” has the same option picked twice.")
    options = {option.id: option for option in field.options}
    for picked in value:
        option = options.get(picked)
        if option is None:
            raise Refused(f"“{field.label}” has no option {picked[:40]!r}.")
        if option.refusal:
            raise Refused(option.refusal.message, option.refusal.rule)
        for other in option.excludes:
            if other in value and other in options:
                raise Refused(f"“{option.label}” cannot be picked with “{options[other].label}”.")
    return tuple(value)

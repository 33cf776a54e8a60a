"""A verb ties the offers that a game makes to the effect that follows, with typed values."""

from collections.abc import Callable
from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType
from typing import Any, Generic, TypeVar, get_origin

import msgspec
from msgspec import Struct

from gloaming.engine.offers import Field, Move, Offer, Refusal
from gloaming.engine.seats import SeatId

P = TypeVar("P")
F = TypeVar("F", bound="Form")


class Form(Struct, frozen=True):
    """The values of a move, as its effect wants them. Subclass it, with a field for each value.

    A field that is a `tuple` gets all of a pick. Any other gets the one option picked (an `int`
    field reads it as a number), or its default if none was. A field named `about` gets the
    offer's.
    """


class Verb(Generic[P]):
    def __init__(self, name: str, form: type[F], effect: Callable[[P, SeatId, F], None]) -> None:
        self.name = name
        self._form: type[Form] = form
        self._effect: Callable[[P, SeatId, Any], None] = effect
        self._lists = {
            field.encode_name
            for field in msgspec.structs.fields(form)
            if get_origin(field.type) is tuple
        }

    def offer(
        self,
        occasion: object,
        label: str,
        *fields: Field,
        due: bool = False,
        about: str | None = None,
        preview: str | None = None,
    ) -> Offer:
        """An open offer. `occasion` must change when a late click should find nothing."""
        return Offer(self._id(occasion, about), self.name, label, due, None, fields, about, preview)

    def refuse(
        self, occasion: object, label: str, rule: str | None, why: str, about: str | None = None
    ) -> Offer:
        """What a player might reasonably try, and why they cannot."""
        return Offer(
            self._id(occasion, about), self.name, label, False, Refusal(rule, why), (), about
        )

    def _id(self, occasion: object, about: str | None) -> str:
        return f"{self.name}:{occasion}" if about is None else f"{self.name}:{occasion}:{about}"

    def apply(self, play: P, move: Move) -> None:
        values: dict[str, object] = {} if move.about is None else {"about": move.about}
        for name, value in move.values.items():
            if isinstance(value, str) or name in self._lists:
                values[name] = value
            elif value:
                values[name] = value[0]
        self._effect(play, move.seat, msgspec.convert(values, self._form, strict=False))


def verb(name: str, form: type[F]) -> Callable[[Callable[[P, SeatId, F], None]], Verb[P]]:
    """Makes a verb of an effect. The effect never refuses: the judge has passed its values."""
    return lambda effect: Verb(name, form, effect)


class FormlessVerb(Verb[P]):
    """For an offer whose fields no `Form` could name beforehand. Its effect gets the whole move."""

    def __init__(self, name: str, effect: Callable[[P, Move], None]) -> None:
        self.name, self._make = name, effect

    def apply(self, play: P, move: Move) -> None:
        self._make(play, move)


def formless_verb(name: str) -> Callable[[Callable[[P, Move], None]], Verb[P]]:
    return lambda effect: FormlessVerb(name, effect)


def verbs_in(package: ModuleType) -> tuple[Verb[Any], ...]:
    """Every verb that the modules of a package hold, so that a new one needs no list."""
    found: dict[str, Verb[Any]] = {}
    for module in walk_packages(package.__path__, f"{package.__name__}."):
        for value in vars(import_module(module.name)).values():
            if isinstance(value, Verb) and found.setdefault(value.name, value) is not value:
                raise ValueError(f"Two verbs are named {value.name}.")
    return tuple(found.values())

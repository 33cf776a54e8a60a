"""Renders messages for their reader, at the last moment: as what holds them is encoded."""

from collections.abc import Callable
from gettext import c2py
from typing import Any

import msgspec
from babel.lists import format_list
from babel.messages import Catalog

from gloaming.engine.messages import Message, Phrase, capitalized, isolated, message, shortened


class Language:
    """Without a catalogue it is English. So is any message that the catalogue cannot give whole."""

    def __init__(self, catalog: Catalog | None = None) -> None:
        self._catalog = catalog
        self._form: Callable[[Any], int] = c2py(catalog.plural_expr) if catalog else int
        hook = str.__str__ if catalog is None else self.render
        self.encode: Callable[[Any], bytes] = msgspec.json.Encoder(enc_hook=hook).encode
        """JSON, with every message in this language."""

    def render(self, text: str) -> str:
        if self._catalog is None or not isinstance(text, Message):
            return str(text)
        try:
            return str(self._phrase(self._catalog, text.phrase))
        except (LookupError, TypeError, ValueError):
            # A stored phrase may have been reworded since, and an imported one may be anything.
            return str(text)

    def _phrase(self, catalog: Catalog, phrase: Phrase) -> str:
        args: dict[str, Any] = {name: self._value(catalog, it) for name, it in phrase.args.items()}
        match phrase.id:
            case "@and":
                return format_list(args["items"], "standard", catalog.locale)
            case "@or":
                return format_list(args["items"], "or", catalog.locale)
            case "@join":
                return str(args["separator"]).join(args["items"])
            case "@capital":
                return capitalized(args["text"])
            case "@short":
                return shortened(args["text"], args["length"])
        # Only the catalogue's templates are ever filled, never the phrase's own id.
        entry = catalog.get(phrase.id, phrase.context)
        template = entry.string if entry and not entry.fuzzy else None
        if isinstance(template, tuple | list):
            template = template[self._form(args["count"])]
        if not template:
            raise LookupError(phrase.id)
        return template.format_map(args)

    def _value(self, catalog: Catalog, value: Any) -> Any:
        if isinstance(value, Phrase):
            return message(self._phrase(catalog, value), value)
        if isinstance(value, tuple):
            return [self._value(catalog, it) for it in value]
        return isolated(value) if isinstance(value, str) else value


ENGLISH = Language()

"""The difference between two immutable values, entry by entry, for the store and the sockets.

A change is a list of edits to the JSON form of a value, applied in order:

    ["set", path, value]     put `value` at `path`
    ["del", path, null]      remove a key
    ["add", path, values]    append to a list
    ["mix", path, places]    rebuild a list from its old places; -1 leaves a gap for a later "set"
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress, count, repeat
from operator import attrgetter, ne
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import astuple, fields

Path: TypeAlias = tuple[str | int, ...]
Edit: TypeAlias = tuple[Literal["set", "del", "add", "mix"], Path, Any]

_ID = attrgetter("id")
_LONG_LIST = 16


def diff(old: Any, new: Any) -> list[Edit]:
    """
    >>> diff({"tension": 1, "cards": ("Tony",)}, {"tension": 2, "cards": ("Tony", "Jenny")})
    [('set', ('tension',), 2), ('add', ('cards',), ('Jenny',))]
    """
    return Differ().diff(old, new)


class Differ:
    """For several values that share parts, as the seats' snapshots do: it compares each part once.

    This is the server's hottest code, so the scans for what differs are left to C.
    """

    def __init__(self) -> None:
        # An entry keeps its two values alive, so that their ids cannot be used again.
        self._known: dict[tuple[int, int], tuple[Any, Any, Path, list[Edit]]] = {}

    def diff(self, old: Any, new: Any) -> list[Edit]:
        return self._between(old, new, ()) if old != new else []

    def _between(self, old: Any, new: Any, path: Path) -> list[Edit]:
        was: type = type(old)
        kind: type = type(new)
        if kind is not was or (keys := _keys(kind)) is None:
            return [("set", path, new)]
        if known := self._known.get((id(old), id(new))):
            _, _, place, edits = known
            if place == path:
                return edits
            return [(op, path + way[len(place) :], value) for op, way, value in edits]
        if keys:
            edits = self._entries(astuple(old), astuple(new), keys, path)
        elif kind is dict:
            edits = self._dicts(old, new, path)
        else:
            edits = self._lists(old, new, path)
        self._known[id(old), id(new)] = old, new, path, edits
        return edits

    def _entries(
        self, old: Sequence[Any], new: Sequence[Any], keys: Sequence[str | int], path: Path
    ) -> list[Edit]:
        edits: list[Edit] = []
        for index in compress(count(), map(ne, old, new)):
            edits += self._between(old[index], new[index], (*path, keys[index]))
        return edits

    def _dicts(self, old: dict[str, Any], new: dict[str, Any], path: Path) -> list[Edit]:
        kept = [key for key in old if key in new]
        if kept != list(new)[: len(kept)]:
            return [("set", path, new)]  # The order of keys is part of a state.
        edits: list[Edit] = [("del", (*path, key), None) for key in old if key not in new]
        before = [old.get(key, _ABSENT) for key in new]
        return edits + self._entries(before, list(new.values()), list(new), path)

    def _lists(self, old: Sequence[Any], new: Sequence[Any], path: Path) -> list[Edit]:
        places = _places(old, new) if old and new else None
        if places is None:
            return [("set", path, new)]
        if places[: len(old)] == list(range(len(old))):
            edits = self._entries(old, new, range(len(old)), path)
            if len(new) > len(old):
                edits.append(("add", path, new[len(old) :]))
            return edits
        before = list(map([*old, _ABSENT].__getitem__, places))
        return [("mix", path, places), *self._entries(before, new, range(len(new)), path)]


_ABSENT = object()


@cache
def _keys(kind: type) -> tuple[str, ...] | None:
    """A Struct's keys. None for what is replaced whole: one that is flat, or may omit keys."""
    if kind in (tuple, list, dict):
        return ()
    if not issubclass(kind, Struct):
        return None
    config = kind.__struct_config__
    if config.omit_defaults or config.array_like or all(_plain(it.type) for it in fields(kind)):
        return None
    return kind.__struct_encode_fields__


def _plain(hint: Any) -> bool:
    if get_origin(hint) in (Union, UnionType):
        return all(map(_plain, get_args(hint)))
    return hint in (str, int, bool, NoneType) or get_origin(hint) is Literal


def _places(old: Sequence[Any], new: Sequence[Any]) -> list[int] | None:
    """Where each entry of `new` was in `old`, or None if the list is better sent whole."""
    if hasattr(new[0], "id"):
        try:
            return _matched(map(_ID, old), map(_ID, new))
        except AttributeError:
            return None
    if len(new) >= len(old) and (not isinstance(new[0], str | int) or new[: len(old)] == old):
        return list(range(len(old)))
    if len(new) > _LONG_LIST and {*map(type, old), *map(type, new)} == {str}:
        return _matched(old, new)
    return None


def _matched(old: Iterable[str], new: Iterable[str]) -> list[int] | None:
    was = dict(zip(old, count()))
    # Popping keeps two entries from sharing one old value, which a patch changes in place.
    places = list(map(was.pop, new, repeat(-1)))
    return places if max(places) >= 0 else None


def patch(value: Any, edits: Iterable[Sequence[Any]]) -> Any:
    """Applies a change that has been through JSON. It alters `value`, and returns the result."""
    root = [value]
    for op, path, operand in edits:
        holder: Any = root
        key = 0
        for part in path:
            holder, key = holder[key], part
        if op == "set":
            holder[key] = operand
        elif op == "add":
            holder[key].extend(operand)
        elif op == "mix":
            holder[key] = [holder[key][place] if place >= 0 else None for place in operand]
        elif op == "del":
            del holder[key]
        else:
            raise ValueError(f"unknown edit {op!r}")
    return root[0]

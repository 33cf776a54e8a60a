"""The difference between two immutable values, entry by entry, for the store and the sockets.

A change is a list of edits to the JSON form of a value, applied in order:

    ["set", path, value]     put `value` at `path`
    ["del", path, null]      remove a key
    ["add", path, values]    append to a list
    ["mix", path, places]    rebuild a list from its old places; -1 leaves a gap for a later "set"
"""

import sys
from collections.abc import Iterable, Sequence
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
_FEW = 3
_ABSENT = object()
_PLACES = range(sys.maxsize)
"""The keys of any list."""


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
        edits: list[Edit] = []
        if old != new:
            if type(old) is not type(new) or _KEYS[type(new)] is None:
                return [("set", (), new)]
            self._within(old, new, (), edits)
        return edits

    def _within(self, old: Any, new: Any, path: Path, edits: list[Edit]) -> None:
        """Adds the edits between two values of one type, which has entries."""
        keys: Sequence[str | int] | None = _KEYS[type(new)]
        before: Sequence[Any]
        after: Sequence[Any]
        if keys:
            before, after = astuple(old), astuple(new)
            changed: Iterable[int] = compress(count(), map(ne, before, after))
        elif type(new) is dict:
            keys, after = list(new), tuple(new.values())
            before, changed = _align_keys(old, new, path, edits)
        else:
            keys, after = _PLACES, new
            before, changed = _align_entries(old, new, path, edits)
        for index in changed:
            was, now, place = before[index], after[index], (*path, keys[index])
            if _KEYS[type(now)] is None or type(was) is not type(now):
                edits.append(("set", place, now))
            elif known := self._known.get(pair := (id(was), id(now))):
                _, _, there, found = known
                if there != place:
                    found = [(op, place + way[len(there) :], it) for op, way, it in found]
                edits += found
            else:
                first = len(edits)
                self._within(was, now, place, edits)
                self._known[pair] = was, now, place, edits[first:]


_Aligned: TypeAlias = tuple[Sequence[Any], Iterable[int]]
"""What was at each of the new value's places, and which of them still need an edit."""


def _align_keys(
    old: dict[str, Any], new: dict[str, Any], path: Path, edits: list[Edit]
) -> _Aligned:
    kept = [key for key in old if key in new]
    if kept != list(new)[: len(kept)]:
        edits.append(("set", path, new))  # The order of keys is part of a state.
        return (), ()
    edits += [("del", (*path, key), None) for key in old if key not in new]
    before = [old.get(key, _ABSENT) for key in new]
    return before, compress(count(), map(ne, before, new.values()))


def _align_entries(
    old: Sequence[Any], new: Sequence[Any], path: Path, edits: list[Edit]
) -> _Aligned:
    if not old or not new:
        places = None
    elif _has_id(type(new[0])) and len({*map(type, old), *map(type, new)}) == 1:
        if len(old) == len(new) and (aligned := _align_in_place(old, new, path, edits)):
            return aligned
        places = _matched(map(_ID, old), map(_ID, new))
    else:
        places = _places(old, new)
    if places is None:
        edits.append(("set", path, new))
        return (), ()
    if places[: len(old)] != list(range(len(old))):
        edits.append(("mix", path, places))
        old = list(map([*old, _ABSENT].__getitem__, places))
    elif len(new) > len(old):
        edits.append(("add", path, new[len(old) :]))
    return old, compress(count(), map(ne, old, new))


def _align_in_place(
    old: Sequence[Any], new: Sequence[Any], path: Path, edits: list[Edit]
) -> _Aligned | None:
    """The usual case: a few entries have been replaced, and none has moved."""
    kept: list[int] = []
    replaced: list[int] = []
    for index in compress(count(), map(ne, old, new)):
        if old[index].id == new[index].id:
            kept.append(index)
        elif len(replaced) < _FEW:
            replaced.append(index)
        else:
            return None
    for index in replaced:
        edits.append(("set", (*path, index), new[index]))
    return old, kept


def _places(old: Sequence[Any], new: Sequence[Any]) -> list[int] | None:
    """Where each entry of `new` was in `old`, or None if the list is better sent whole."""
    if len(new) >= len(old) and (not isinstance(new[0], str | int) or new[: len(old)] == old):
        return list(range(len(old)))
    if len(new) > _LONG_LIST and {*map(type, old), *map(type, new)} == {str}:
        return _matched(old, new)
    return None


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


def _has_id(kind: type) -> bool:
    return issubclass(kind, Struct) and "id" in kind.__struct_fields__


def _plain(hint: Any) -> bool:
    if get_origin(hint) in (Union, UnionType):
        return all(map(_plain, get_args(hint)))
    return hint in (str, int, bool, NoneType) or get_origin(hint) is Literal


class _Keys(dict[type, tuple[str, ...] | None]):
    def __missing__(self, kind: type) -> tuple[str, ...] | None:
        return self.setdefault(kind, _keys(kind))


_KEYS = _Keys()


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

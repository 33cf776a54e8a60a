"""The difference between two immutable values, entry by entry, for the store and the sockets.

A change is a list of edits to the JSON form of a value, applied in order:

    ["set", path, value]     put `value` at `path`
    ["del", path, null]      remove a key
    ["add", path, values]    append to a list
    ["mix", path, places]    rebuild a list from its old places; -1 leaves a gap for a later "set"
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Literal, TypeAlias

from msgspec import Struct

Path: TypeAlias = tuple[str | int, ...]
Edit: TypeAlias = tuple[Literal["set", "del", "add", "mix"], Path, Any]


def diff(old: Any, new: Any) -> list[Edit]:
    """
    >>> diff({"tension": 1, "cards": ("Tony",)}, {"tension": 2, "cards": ("Tony", "Jenny")})
    [('set', ('tension',), 2), ('add', ('cards',), ('Jenny',))]
    """
    edits: list[Edit] = []
    if old != new:
        _diff(old, new, (), edits)
    return edits


def _diff(old: Any, new: Any, path: Path, edits: list[Edit]) -> None:
    was: type = type(old)
    kind: type = type(new)
    if kind is not was:
        edits.append(("set", path, new))
    elif kind is tuple or kind is list:
        _diff_lists(old, new, path, edits)
    elif kind is dict:
        _diff_dicts(old, new, path, edits)
    elif fields := _fields(kind):
        for name, key in fields:
            before, after = getattr(old, name), getattr(new, name)
            if before is not after and before != after:
                _diff(before, after, (*path, key), edits)
    else:
        edits.append(("set", path, new))


@cache
def _fields(kind: type) -> tuple[tuple[str, str], ...]:
    """Empty for what is replaced whole, such as a Struct whose JSON may lack some keys."""
    if not issubclass(kind, Struct):
        return ()
    config = kind.__struct_config__
    if config.omit_defaults or config.array_like:
        return ()
    return tuple(zip(kind.__struct_fields__, kind.__struct_encode_fields__, strict=True))


def _diff_dicts(old: dict[str, Any], new: dict[str, Any], path: Path, edits: list[Edit]) -> None:
    kept = [key for key in old if key in new]
    if kept != list(new)[: len(kept)]:
        edits.append(("set", path, new))  # The order of keys is part of a state.
        return
    edits.extend(("del", (*path, key), None) for key in old if key not in new)
    for key, after in new.items():
        if key not in old:
            edits.append(("set", (*path, key), after))
        elif old[key] is not after and old[key] != after:
            _diff(old[key], after, (*path, key), edits)


def _diff_lists(old: Sequence[Any], new: Sequence[Any], path: Path, edits: list[Edit]) -> None:
    if not old or not new:
        edits.append(("set", path, new))
        return
    places = _places(old, new)
    if places is None:
        edits.append(("set", path, new))
        return
    in_place = places[: len(old)] == list(range(len(old)))
    if not in_place:
        edits.append(("mix", path, places))
    for index, place in enumerate(places[: len(old)] if in_place else places):
        after = new[index]
        if place < 0:
            edits.append(("set", (*path, index), after))
        elif old[place] is not after and old[place] != after:
            _diff(old[place], after, (*path, index), edits)
    if in_place and len(new) > len(old):
        edits.append(("add", path, new[len(old) :]))


def _places(old: Sequence[Any], new: Sequence[Any]) -> list[int] | None:
    """Where each entry of `new` was in `old`, or None if the list is better sent whole."""
    if hasattr(new[0], "id"):
        was = {getattr(entry, "id", None): index for index, entry in enumerate(old)}
        # Popping keeps two entries from sharing one old value, which a patch changes in place.
        return [was.pop(getattr(entry, "id", None), -1) for entry in new]
    if len(new) >= len(old) and (new[: len(old)] == old or not isinstance(new[0], str | int)):
        return list(range(len(old))) + [-1] * (len(new) - len(old))
    if isinstance(new[0], str) and len(new) > 16:
        was = {entry: index for index, entry in enumerate(old) if isinstance(entry, str)}
        return [was.pop(entry, -1) if isinstance(entry, str) else -1 for entry in new]
    return None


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

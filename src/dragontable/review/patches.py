"""The difference between two values, as a patch to the first one's JSON.

| Patch | Means |
| --- | --- |
| `[value]` | This value |
| An object, for an object | Patch these fields, and keep the others |
| An object, for an array | Cut it to `length`, and patch these places. A number stands for the old item at that place |
"""

from functools import cache
from typing import Any

import msgspec


def patch(old: object, new: object) -> Any:
    if isinstance(new, tuple | list) and isinstance(old, tuple | list):
        items: dict[str, Any] = {"length": len(new)}
        for place, item in enumerate(new):
            if place >= len(old) or item != old[place]:
                earlier = old[place] if place < len(old) else None
                items[str(place)] = old.index(item) if item in old else patch(earlier, item)
        return items
    if isinstance(new, msgspec.Struct) and type(old) is type(new) and (fields := _fields(type(new))):
        pairs = ((key, getattr(old, name), getattr(new, name)) for name, key in fields)
        return {key: patch(before, after) for key, before, after in pairs if before != after}
    return [new]


@cache
def _fields(kind: type[msgspec.Struct]) -> tuple[tuple[str, str], ...]:
    """Each field's name and its key in JSON. Empty for a type whose JSON doesn't always have every key."""
    if kind.__struct_config__.omit_defaults or kind.__struct_config__.array_like:
        return ()
    return tuple((field.name, field.encode_name) for field in msgspec.structs.fields(kind))

"""Walking JSON or XML whose shape cannot be trusted."""

import json
from collections.abc import Iterable
from typing import Any

from bot.rosters._errors import Unreadable
from rules.hero import Malformed

DEEPEST = 64
TOO_DEEP = f"it is nested more than {DEEPEST} deep, which no roster is"
_MOST_NODES = 40_000
_MOST_VALUES = 120_000
Node = dict[str, Any]


def _number(written: str) -> int | float:
    """Some programs write every number with a point, and 3.0 is the count 3."""
    number = float(written)
    return int(number) if number.is_integer() else number


def load_json(text: str) -> Any:
    """The parsed JSON, with every key in lower case, since builders differ in that."""
    if text.count("{") + text.count("[") > _MOST_NODES or text.count(",") > _MOST_VALUES:
        raise Unreadable("it is nested or listed far beyond any roster")
    try:
        root = json.loads(text, object_pairs_hook=_in_lower_case, parse_float=_number, strict=False)
    except json.JSONDecodeError as error:
        raise Malformed(f"line {error.lineno}: the JSON is broken ({error.msg})") from None
    except RecursionError:
        raise Unreadable(TOO_DEEP) from None
    except ValueError:
        raise Unreadable("the JSON holds an absurd number") from None
    level = [root]
    for _ in range(DEEPEST):
        level = [child for parent in level for child in _branches(parent)]
    if level:
        raise Unreadable(TOO_DEEP)
    return root


def _in_lower_case(pairs: list[tuple[str, Any]]) -> Node:
    return {name.casefold(): value for name, value in pairs}


def _branches(parent: object) -> list[Any]:
    """The objects and lists directly inside a value."""
    children: Iterable[object] = ()
    if isinstance(parent, dict):
        children = parent.values()
    elif isinstance(parent, list):
        children = parent
    return [child for child in children if isinstance(child, dict | list)]


def nodes(parent: Node, name: str) -> list[Node]:
    """The objects listed under a key; none if it is missing or holds no list."""
    found = parent.get(name)
    if not isinstance(found, list):
        return []
    return [child for child in found if isinstance(child, dict)]


def first(node: Node, *names: str) -> Any:
    """The first text or number under any of these keys, or None."""
    for name in names:
        if isinstance(node.get(name), str | int | float):
            return node[name]
    return None


def text(node: Node, *names: str) -> str:
    """As `first`, but as text, which is empty if there is none."""
    value = first(node, *names)
    return "" if value is None else str(value)

"""Walking JSON or XML whose shape cannot be trusted."""

import json
from typing import Any

from bot.rosters.roster import Unreadable
from rules.hero import Malformed

DEEPEST = 64
TOO_DEEP = f"it is nested more than {DEEPEST} deep, which no roster is"
_MOST_NODES, _MOST_VALUES = 40_000, 120_000
Node = dict[str, Any]


def load_json(text: str) -> Any:
    """With every key in lower case, since dialects differ in nothing else."""

    def node(pairs: list[tuple[str, Any]]) -> Node:
        return {name.casefold(): value for name, value in pairs}

    if text.count("{") + text.count("[") > _MOST_NODES or text.count(",") > _MOST_VALUES:
        raise Unreadable("it is nested or listed far beyond any roster")
    try:
        root = json.loads(text, object_pairs_hook=node, strict=False)
    except json.JSONDecodeError as error:
        raise Malformed(f"line {error.lineno}: the JSON is broken ({error.msg})") from None
    except RecursionError:
        raise Unreadable(TOO_DEEP) from None
    except ValueError:
        raise Unreadable("the JSON holds an absurd number") from None
    level = [root]
    for _ in range(DEEPEST):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    if level:
        raise Unreadable(TOO_DEEP)
    return root


def nodes(parent: Node, name: str) -> list[Node]:
    found = parent.get(name)
    return [child for child in found if isinstance(child, dict)] if isinstance(found, list) else []


def first(node: Node, *names: str) -> Any:
    """The first of these keys that holds a plain value."""
    values = (node.get(name) for name in names)
    return next((value for value in values if isinstance(value, str | int | float)), None)


def text(node: Node, *names: str) -> str:
    value = first(node, *names)
    return "" if value is None else str(value)

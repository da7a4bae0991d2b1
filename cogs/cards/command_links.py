"""Making the commands that a message names tappable, once Discord has given their ids."""

import re
from collections.abc import Mapping

_ids: dict[str, int] = {}
"""By each command's whole name, such as `warband show`. A process serves one application."""

_CODE_OR_COMMAND = re.compile(
    r"```.*?```"
    r"|`/(?P<quoted>[a-z -]+)`"
    r"|`[^`]*`"
    r"|(?<![^\s(*])/(?P<first>[a-z][a-z-]*)(?P<second> [a-z][a-z-]*)?(?![\w/])",
    re.DOTALL,
)


def learn(ids: Mapping[str, int]) -> None:
    """Take these in place of any that were known."""
    _ids.clear()
    _ids.update(ids)


def linked(text: str) -> str:
    """With each `/command` as Discord's mention of it. Code is left as it is."""
    return _CODE_OR_COMMAND.sub(_mention, text) if "/" in text else text


def _mention(found: re.Match[str]) -> str:
    first = found["first"] or found["quoted"] or ""
    second = found["second"] or ""
    if first + second in _ids:
        return f"</{first}{second}:{_ids[first + second]}>"
    if first in _ids:
        return f"</{first}:{_ids[first]}>{second}"
    return found[0]

"""The rules answer from the bundled lists unless they are handed the club's, so every call must."""

import ast
import inspect
import sys
from pathlib import Path

from bot.discovery import import_all

_OURS = ("bot.campaign", "cogs")
# A duellist is sealed with his club's reading of him, and a hint on spelling is the same for all.
_NEED_NONE = ("reading_of", "with_advice")


def modules():
    for package in _OURS:
        import_all(package)
    return [
        module
        for name, module in sorted(sys.modules.items())
        if name.startswith(_OURS) and name == module.__name__ and ".compat" not in name
    ]


def called(node, module):
    """What a name such as `rating` or `market.sale_price` is in this module, if it is a global."""
    if isinstance(node, ast.Name):
        return getattr(module, node.id, None)
    if isinstance(node, ast.Attribute):
        return getattr(called(node.value, module), node.attr, None)
    return None


def leaves_out_the_catalogue(call, module):
    if ast.unparse(call.func) in _NEED_NONE:
        return False
    try:
        parameters = list(inspect.signature(called(call.func, module)).parameters)
    except (TypeError, ValueError):
        return False
    if "catalogue" not in parameters or "catalogue" in [each.arg for each in call.keywords]:
        return False
    given = [*call.args, *(each.value for each in call.keywords if each.arg is None)]
    by_name = any("catalogue" in ast.unparse(argument) for argument in given)
    return not by_name and len(call.args) <= parameters.index("catalogue")


def test_no_use_case_or_card_falls_back_on_the_bundled_lists():
    forgetful = [
        f"{module.__name__}:{node.lineno} {ast.unparse(node.func)}"
        for module in modules()
        for node in ast.walk(ast.parse(Path(module.__file__).read_text("utf-8")))
        if isinstance(node, ast.Call) and leaves_out_the_catalogue(node, module)
    ]
    assert not forgetful, "\n".join(forgetful)

"""What differs between warbands is data, so no code compares anything with a type's name."""

import ast
from pathlib import Path

from rules.lists import BUNDLED, PEOPLES
from rules.names import stem

ROOT = Path(__file__).parents[2]
KEPT_FOR_COMPATIBILITY = ("rules/_old_", "rules/warband_table.py", "bot/compat/", "cogs/compat/")
# These words are also some list's name or alias, but the code means something else by them.
PEOPLES_AND_THEIR_SPELLINGS = (*PEOPLES, "dwarves", "ork", "goblin", "mercenaries")
OTHER_MEANINGS = ("outlaw", "so", "possessed", "Black Orc", "Pit Fighters")


def texts_in(path):
    tree = ast.parse(path.read_text("utf-8"))
    nodes = (node for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return {node.value for node in nodes if isinstance(node.value, str)}


def test_no_code_names_a_warband_type():
    names = {
        stem(name) for kind in BUNDLED.lists() for name in (kind.key, kind.name, *kind.aliases)
    }
    names -= set(map(stem, (*PEOPLES_AND_THEIR_SPELLINGS, *OTHER_MEANINGS)))
    found = {
        (path.relative_to(ROOT).as_posix(), text)
        for package in ("bot", "cogs", "rules")
        for path in (ROOT / package).rglob("*.py")
        if not path.relative_to(ROOT).as_posix().startswith(KEPT_FOR_COMPATIBILITY)
        for text in texts_in(path)
        if stem(text) in names
    }
    assert sorted(found) == []

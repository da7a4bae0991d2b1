"""Released modules and names import as they did, wherever they have moved."""

import importlib
import subprocess
import sys
from pathlib import Path

import pytest

from bot.compat.moved import MOVED
from tests.released import pinned_names

ROOT = Path(__file__).parents[2]


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_every_released_module_imports_first_and_alone():
    released = {module for module, _ in pinned_names()}
    imported = python("-m", "tests.compat.first_and_alone", *sorted(released))
    assert set(imported.split()) == released


@pytest.mark.parametrize(
    ("statement", "name"),
    [
        ("from bot.campaign import table_duels", "table_duels.read_dice"),
        ("import cogs.duels", "cogs.duelling.duel_commands.Duels"),
        ("from bot.store.records import *", "Duel"),
    ],
)
def test_an_old_import_works_as_a_programs_first_line(statement, name):
    assert python("-c", f"{statement}; print({name}.__name__)").strip() == name.split(".")[-1]


def test_an_old_path_gives_the_very_same_module_or_object():
    for old, new in MOVED.items():
        path, _, name = old.partition(":")
        old_module = importlib.import_module(path)
        new_module = importlib.import_module(new)
        assert new_module.__name__ == new
        if name:
            assert getattr(old_module, name) is vars(new_module)[name]
        else:
            assert old_module is new_module

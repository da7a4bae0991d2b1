"""The import hook that keeps released paths and names working after they move."""

import importlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

from bot.compat.moved import MOVED


def _names_that_left() -> dict[str, dict[str, str]]:
    """For each module that has been split: each name that left it, and where it went."""
    found: dict[str, dict[str, str]] = {}
    for old, new_home in MOVED.items():
        module, _, name = old.partition(":")
        if name:
            found.setdefault(module, {})[name] = new_home
    return found


_LEFT = _names_that_left()


class _OldPath(SourceFileLoader):
    """Gives the very module that the new path gives, so that patching one patches both."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[self.name] = importlib.import_module(MOVED[self.name])


class _SplitModule(SourceFileLoader):
    """Loads a module, and lets it answer for the names that have left it.

    They are fetched only when asked for, since their new homes often import this module.
    """

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        left = _LEFT[self.name]

        def fetch(name: str) -> object:
            if name == "__all__":  # asked for by `from module import *`
                return [known for known in (*vars(module), *left) if not known.startswith("_")]
            if name not in left:
                raise AttributeError(f"module {self.name!r} has no attribute {name!r}")
            return getattr(importlib.import_module(left[name]), name)

        vars(module)["__getattr__"] = fetch
        vars(module)["__dir__"] = lambda: sorted({*vars(module), *left})


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED:
            return ModuleSpec(name, _OldPath(name, __file__))
        if name not in _LEFT:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin:
            spec.loader = _SplitModule(name, spec.origin)
        return spec


def install() -> None:
    """Serve old paths from now on. It goes first, so that no stale file can answer instead."""
    sys.meta_path.insert(0, _Finder())

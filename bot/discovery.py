"""Finding what each feature's folder declares, so that no list of them is kept by hand."""

import importlib
import pkgutil
from functools import cache


@cache
def import_all(package_name: str) -> None:
    """Import every module of a package, which registers whatever it declares."""
    package = importlib.import_module(package_name)
    for module in pkgutil.walk_packages(package.__path__, f"{package_name}."):
        importlib.import_module(module.name)

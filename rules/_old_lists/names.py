"""KEPT FOR COMPATIBILITY: singulars and plurals, as they were guessed."""


def singular(name: str) -> str:
    """Undoes the plurals that `stem` does not: Marksmen, Dire Wolves, Orc Boyz."""
    for many, one in (("men", "man"), ("ves", "f"), ("yz", "y")):
        if name.endswith(many):
            return name.removesuffix(many) + one
    return name


def plural_of(unit: str) -> str:
    if " of " in unit or unit.endswith(("ren", "in", "si", "s")):
        return unit
    for one, many in (("man", "men"), ("f", "ves")):
        if unit.endswith(one):
            return unit.removesuffix(one) + many
    return f"{unit}s"

"""Which lore a caster learns from, and the spells that he has."""

from functools import lru_cache

from rules.hero import Hero
from rules.lists import (
    BUNDLED,
    Catalogue,
    Lore,
    Spell,
    Word,
    class_of,
    effects_of,
    hireling_of,
)


@lru_cache(maxsize=256)  # it is asked for each skill that a hero might take
def lore_of(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> Lore | None:
    """His mark's, or his class's, or one that a skill opens, or that of the spells he has."""
    name, _ = _schooling(warrior, warband_type, catalogue)
    if not name:
        known = spells_known(warrior, warband_type, catalogue)
        name = known[0].lore if known else ""
    return catalogue.lore(name, warband_type)


@lru_cache(maxsize=256)
def starting_spells(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> int:
    """How many he begins with. A spell whose `roll` is 0 is one of them, and is not rolled."""
    return _schooling(warrior, warband_type, catalogue)[1]


def _schooling(warrior: Hero, warband_type: str, catalogue: Catalogue) -> tuple[str, int]:
    """The name of his lore, and how many spells he starts with."""
    effects = effects_of(warrior, warband_type, Word.CASTER, catalogue)
    for effect in effects:
        if not effect.having:
            return "".join(effect.what[:1]), effect.n
    recruit = hireling_of(warrior) or class_of(warrior, warband_type, catalogue)
    caster = recruit.caster if recruit else None
    said_to_cast = effects_of(warrior, warband_type, Word.WIZARD, catalogue)
    if caster and (said_to_cast or not caster.extra_fee):
        return caster.lore, caster.spells
    entries = (catalogue.entry(text, warband_type, warrior.unit) for text in warrior.items)
    has = {entry.name for entry in entries if entry}
    for effect in effects:
        if has.issuperset(effect.having):
            return "".join(effect.what[:1]), effect.n
    return "", 0


def inherited_lore(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> Lore | None:
    """The lore that a new leader, who is no caster yet, may begin with his first advance."""
    kind = catalogue.list_named(warband_type)
    caster = kind.leader.caster if kind and kind.leader else None
    if caster is None or not warrior.leader or lore_of(warrior, warband_type, catalogue):
        return None
    if not effects_of(warrior, warband_type, Word.HEIR_CASTS, catalogue):
        return None
    return catalogue.lore(caster.lore, warband_type)


def is_wizard(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> bool:
    """Prayers and runes make no wizard."""
    if effects_of(warrior, warband_type, Word.WIZARD, catalogue):
        return True
    lore = lore_of(warrior, warband_type, catalogue)
    return lore is not None and lore.kind == "magic"


def spells_known(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> list[Spell]:
    """The spells and prayers among his entries."""
    entries = (catalogue.entry(text, warband_type, warrior.unit) for text in warrior.items)
    return [entry for entry in entries if isinstance(entry, Spell)]


def spell_rolled(
    lore: Lore, roll: int, warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED
) -> Spell:
    """What this D6 gives him."""
    his = class_of(warrior, warband_type, catalogue)
    spells = [spell for spell in lore.spells if spell.roll == roll]
    return next((spell for spell in spells if his and his.name in spell.only), spells[0])

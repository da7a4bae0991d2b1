"""The spells that a caster starts with, and how to tell a spell from gear."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from rules.hero import Hero
from rules.lists import BUNDLED, Catalogue, Spell
from rules.roster.magic import lore_of, spell_rolled, spells_known, starting_spells
from rules.roster.spell_entries import entry_for

_WRITTEN_AS_A_SPELL = re.compile(r"\(difficulty \d+\)|^new (?:spell|prayer)\b", re.I)


def is_spell(
    text: str, warband_type: str = "", catalogue: Catalogue = BUNDLED, class_name: str = ""
) -> bool:
    """Whether an entry is a spell, even one that no list has or that is yet to be rolled."""
    entry = catalogue.entry(text, warband_type, class_name)
    return isinstance(entry, Spell) or bool(_WRITTEN_AS_A_SPELL.search(text))


def spells_of(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> list[str]:
    """His entries that are spells."""
    return [text for text in warrior.items if is_spell(text, warband_type, catalogue, warrior.unit)]


def dice_wanted(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> int:
    """How many of the spells that he starts with are rolled for."""
    lore = lore_of(warrior, warband_type, catalogue)
    if lore is None:
        return 0
    given = [spell for spell in lore.spells if spell.roll == 0]
    return max(0, starting_spells(warrior, warband_type, catalogue) - len(given))


def with_starting_spells(
    warrior: Hero, faces: Iterable[int], warband_type: str, catalogue: Catalogue = BUNDLED
) -> Hero:
    """With any that he still lacks. A die that gives a spell which he has is passed over."""
    lore = lore_of(warrior, warband_type, catalogue)
    if lore is None:
        return warrior
    known = spells_known(warrior, warband_type, catalogue)

    def offered() -> Iterator[Spell]:
        yield from (spell for spell in lore.spells if spell.roll == 0)
        unseen = {spell.roll for spell in lore.spells} - {0}
        for face in faces:
            if face in unseen:
                unseen.remove(face)
                yield spell_rolled(lore, face, warrior, warband_type, catalogue)
            if not unseen:
                return

    lacking = starting_spells(warrior, warband_type, catalogue) - len(known)
    unknown = (entry_for(spell) for spell in offered() if spell not in known)
    new = islice(unknown, max(0, lacking))
    return replace(warrior, items=(*warrior.items, *new))

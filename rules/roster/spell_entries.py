"""How a roster writes a spell or prayer: its name, then its difficulty in brackets."""

import re
from dataclasses import replace

from rules.hero import Hero
from rules.lists import BUNDLED, Catalogue, Spell

_DIFFICULTY = re.compile(r"[(\[]\D*(\d{1,2})\D*[)\]]")
_EASIEST = 2  # 2D6 cannot roll less


def entry_for(spell: Spell) -> str:
    """Such as `Flight of Zimmeran (difficulty 7)`. One that needs no roll is its name alone."""
    return _entry(spell, spell.difficulty)


def _entry(spell: Spell, difficulty: int | None) -> str:
    return spell.name if difficulty is None else f"{spell.name} (difficulty {difficulty})"


def difficulty_in(text: str, spell: Spell) -> int | None:
    """The difficulty that this entry states, or else the spell's own."""
    stated = _DIFFICULTY.search(text)
    return int(stated[1]) if stated else spell.difficulty


def his_entry(
    spell: Spell, caster: Hero, warband_type: str, catalogue: Catalogue = BUNDLED
) -> str | None:
    """His roster's entry for this spell, if he knows it."""
    for text in caster.items:
        entry = catalogue.entry(text, warband_type, caster.unit)
        if isinstance(entry, Spell) and entry.name == spell.name:
            return text
    return None


def one_easier(text: str, spell: Spell) -> str | None:
    """The entry with its difficulty 1 lower. None if it cannot be any easier."""
    difficulty = difficulty_in(text, spell)
    if difficulty is None or difficulty <= _EASIEST:
        return None
    return _entry(spell, difficulty - 1)


def rewritten(caster: Hero, old: str, new: str) -> Hero:
    """With one entry in place of another."""
    return replace(caster, items=tuple(new if text == old else text for text in caster.items))

"""KEPT FOR COMPATIBILITY: who leads a warband next."""

from collections.abc import Sequence

from rules._old_lists.catalogue import find_type, find_unit, traits_of
from rules.dice import Dice, d6
from rules.hero import Hero
from rules.traits import Trait


def may_lead(hero: Hero, warband_type: str) -> bool:
    return not hero.hired_sword and Trait.NEVER_LEADER not in traits_of(hero, warband_type)


def _is_undead(hero: Hero, warband_type: str, unit: str) -> bool:
    kind = find_type(warband_type)
    found = find_unit(hero.unit, warband_type)
    return bool(kind and found and kind.key == "undead" and found[1].name == unit)


def heirs(heroes: Sequence[Hero], warband_type: str) -> list[Hero]:
    """Those with the best claim: among the Undead by class, then by Leadership, then by XP."""

    def claim(hero: Hero) -> tuple[int, ...]:
        by_class = (_is_undead(hero, warband_type, unit) for unit in ("Vampire", "Necromancer"))
        return *by_class, hero.profile.Ld, hero.xp

    fit = [hero for hero in heroes if may_lead(hero, warband_type)]
    return [hero for hero in fit if claim(hero) == max(map(claim, fit))]


def successor(dice: Dice, heroes: Sequence[Hero], warband_type: str) -> Hero | None:
    tied = heirs(heroes, warband_type)
    while len(tied) > 1:
        rolls = [dice.roll(0, d6("succession")) for _ in tied]
        tied = [hero for hero, roll in zip(tied, rolls, strict=True) if roll == max(rolls)]
    return tied[0] if tied else None

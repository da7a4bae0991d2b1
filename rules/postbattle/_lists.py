"""All that the sequence looks up in the warband lists, for one type of warband.

The sequence asks nothing of the lists but through this class. So an aftermath that began under
older rules is replayed by giving it that version's answers, which are in `_old_lists`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rules import command
from rules.catalogue import entries, total_cost
from rules.dice import Dice
from rules.hero import Hero, Profile
from rules.items import Kind, identify
from rules.lists import (
    Catalogue,
    Gear,
    Hireling,
    Lore,
    Rule,
    Spell,
    Step,
    Word,
    class_of,
    effects_of,
    hireling_of,
    rules_of,
)
from rules.names import stem
from rules.readings import sealed
from rules.roster import classes, experience, hired_swords, magic, numbers, profiles, skills
from rules.roster.henchmen import Group
from rules.roster.recruits import hired_sword_of, recruit_of
from rules.terms import Duellist

ZOMBIE = "Zombie"
"""The class that the exploration chart gives to those who raise the dead."""


class SkillOffer(NamedTuple):
    """A skill that a hero may take, with the line that says what it does."""

    name: str
    skill_list: str
    text: str = ""


# An aftermath is replayed at every press, and asks these of every warrior several times over.
@lru_cache(maxsize=64)
def _skills(
    hero: Hero,
    chosen: tuple[str, ...],
    comrades: tuple[Hero, ...],
    warband_type: str,
    catalogue: Catalogue,
) -> tuple[SkillOffer, ...]:
    found = skills.skills_open_to(hero, warband_type, catalogue, chosen=chosen, comrades=comrades)
    return tuple(SkillOffer(skill.name, skill.skill_list, skill.text) for skill in found)


@lru_cache(maxsize=256)
def _spellings(warrior: Hero, warband_type: str, catalogue: Catalogue) -> frozenset[str]:
    owned = entries(warrior, warband_type, catalogue=catalogue)
    known = (identify(text, catalogue=catalogue).name for text in owned)
    return frozenset(stem(name) for name in (*owned, *known))


@lru_cache(maxsize=256)
def _entries(
    items: tuple[str, ...], warband_type: str, unit: str, catalogue: Catalogue
) -> tuple[Rule | Gear | Spell | None, ...]:
    return tuple(catalogue.entry(text, warband_type, unit) for text in items)


@dataclass(frozen=True)
class Lists:
    """The answers of today's rules, from the list files."""

    type: str
    catalogue: Catalogue

    # The warband

    def key(self) -> str:
        """The key of its list; empty if it has none."""
        return classes.type_key(self.type, self.catalogue)

    def explores_as(self) -> str:
        """Its row on the exploration chart."""
        kind = self.catalogue.list_named(self.type)
        return kind.explores_as if kind else "others"

    def room(self, heroes: Sequence[Hero], groups: Sequence[Group]) -> int | None:
        return numbers.room(heroes, groups, self.type, self.catalogue)

    def heirs(self, heroes: Sequence[Hero]) -> list[Hero]:
        return command.heirs(heroes, self.type, self.catalogue)

    def successor(self, dice: Dice, heroes: Sequence[Hero]) -> Hero | None:
        return command.successor(dice, heroes, self.type, self.catalogue)

    # One warrior

    def class_name(self, warrior: Hero) -> str:
        """His class on the warband's own list; empty if it has none such."""
        his = class_of(warrior, self.type, self.catalogue)
        return his.name if his else ""

    def spellings(self, warrior: Hero) -> frozenset[str]:
        """The stem of each thing that he has, both as it is written and as the rules name it."""
        return _spellings(warrior, self.type, self.catalogue)

    def rules(self, warrior: Hero, henchman: bool) -> tuple[Rule, ...]:
        return rules_of(warrior, self.type, self.catalogue, henchman)

    def reminders(
        self, warrior: Hero, henchman: bool, steps: Sequence[Step]
    ) -> list[tuple[str, str]]:
        """The name and text of each rule or spell that he must apply himself at these steps."""
        rules = [rule for rule in self.rules(warrior, henchman) if rule.remind]
        written = _entries(warrior.items, self.type, warrior.unit, self.catalogue)
        spells = [entry for entry in written if isinstance(entry, Spell)]
        both: list[Rule | Spell] = [*rules, *spells]
        return [(each.name, each.text) for each in both if each.step in steps]

    def is_human(self, warrior: Hero) -> bool:
        """An unknown race counts as human."""
        return classes.race_of(warrior, self.type, self.catalogue) in ("human", None)

    def duellist(self, hero: Hero, warband: str) -> Duellist:
        """As the Serious Injury chart takes him."""
        return sealed(Duellist(hero, warband, self.type), self.catalogue)

    # Gear

    def spent_gear(self, warrior: Hero) -> list[str]:
        """His entries that a battle can use up, such as drugs and poisons."""
        written = _entries(warrior.items, self.type, "", self.catalogue)
        return [
            text
            for text, entry in zip(warrior.items, written, strict=True)
            if isinstance(entry, Gear) and entry.spent
        ]

    def weapon_price(self, text: str) -> int | None:
        """None for what is no weapon."""
        item = identify(text, catalogue=self.catalogue)
        return item.price if item.kind is Kind.WEAPON else None

    def price_of_gear(self, model: Hero) -> int:
        """What it costs to arm one more like him: by his list, or else by the price chart."""
        armed = total_cost(replace(model, cost=None), self.type, self.catalogue)
        unarmed = total_cost(replace(model, cost=None, items=()), self.type, self.catalogue)
        if armed and unarmed:
            return armed - unarmed
        return sum(identify(text, catalogue=self.catalogue).price for text in model.items)

    # Experience and advances

    def track(self, warrior: Hero, henchman: bool) -> tuple[int, ...]:
        return experience.track(warrior, self.type, henchman, self.catalogue)

    def most_xp(self, warrior: Hero, henchman: bool) -> int | None:
        """A group gains nothing past its last advance."""
        return self.track(warrior, henchman)[-1] if henchman else None

    def maximums(self, warrior: Hero) -> Profile:
        return profiles.maximums(warrior, self.type, self.catalogue)

    def with_mutations_shown(self, hero: Hero) -> Hero:
        return profiles.with_mutations_shown(hero, self.type, self.catalogue)

    def raised(self, group: Group) -> tuple[str, ...]:
        return profiles.raised_in(group, self.type, self.catalogue)

    def lists_in(self) -> tuple[str, ...]:
        return skills.lists_in(self.type, self.catalogue)

    def skill_lists(self, hero: Hero, chosen: Sequence[str]) -> tuple[str, ...]:
        return skills.skill_lists(hero, self.type, self.catalogue, chosen)

    def skills(
        self, hero: Hero, chosen: Sequence[str], comrades: Sequence[Hero]
    ) -> list[SkillOffer]:
        """Those that he may take next."""
        return list(_skills(hero, tuple(chosen), tuple(comrades), self.type, self.catalogue))

    def casts(self, hero: Hero) -> bool:
        """Whether he may learn a spell or prayer in place of a skill."""
        words = (Word.WIZARD, Word.PRIEST)
        said_to = any(effects_of(hero, self.type, word, self.catalogue) for word in words)
        return said_to or self.lore(hero) is not None

    def lore(self, hero: Hero) -> Lore | None:
        return magic.lore_of(hero, self.type, self.catalogue)

    def inherited_lore(self, hero: Hero) -> Lore | None:
        return magic.inherited_lore(hero, self.type, self.catalogue)

    # Hired swords and recruits

    def hireling(self, warrior: Hero) -> Hireling | None:
        return hireling_of(warrior)

    def upkeep(self, hireling: Hireling, comrades: Sequence[Hero]) -> int:
        return hired_swords.upkeep_of(hireling, comrades, self.type, self.catalogue)

    def for_hire(self, heroes: Sequence[Hero]) -> list[Hireling]:
        return hired_swords.for_hire(self.type, self.catalogue, heroes)

    def hired_sword(self, hireling: Hireling, name: str) -> Hero:
        return hired_sword_of(hireling, name, self.catalogue)

    def zombies(self, name: str) -> Hero:
        """The model of a new group of them."""
        found = self.catalogue.find_class(ZOMBIE, self.type)
        assert found
        return recruit_of(found[1], name, found[0].name, self.catalogue)

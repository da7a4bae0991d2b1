"""What an aftermath of rules version 2 looks up, so that it replays as it was played."""

from collections.abc import Sequence
from dataclasses import replace

from rules._old_lists import catalogue, classes, command, experience, hired_swords, recruits
from rules._old_lists.items import identify
from rules.dice import Dice
from rules.hero import Hero, Profile
from rules.items import Kind
from rules.lists import Effect, Hireling, Lore, Rule, Step, When, Word
from rules.names import stem
from rules.postbattle._lists import ZOMBIE, Lists, SkillOffer
from rules.roster.henchmen import Group
from rules.roster.hired_swords import HiredSword
from rules.terms import Duellist
from rules.traits import Trait

_VERSION = 2
_ROWS = {
    "possessed": "possessed",
    "carnival": "possessed",
    "skaven": "skaven",
    "undead": "undead",
    "witch_hunters": "pious",
    "sisters": "pious",
}
_DAEMON = (Effect(Word.LOST_ON, n=3), Effect(Word.LOST_ON, n=2, having=("Plague Cart",)))
_NEVER_PROMOTED = (Effect(Word.TALENT, what=("reroll",)),)
_NUDGE = (Effect(Word.EXPLORE_NUDGE, n=1),)
_BY_CLASS = {
    "Plague Bearer": _DAEMON,
    "Nurgling": _DAEMON,
    "Troll": (Effect(Word.LOST_ON, n=0), Effect(Word.UPKEEP, n=15)),
    "Ungor": _NEVER_PROMOTED,
    "Minotaur": _NEVER_PROMOTED,
    "Goblin Warrior": (Effect(Word.TALENT, what=("dies",)),),
    "Ogre": (Effect(Word.TALENT_ONLY, what=("Combat", "Strength")),),
    "Halfling Scout": (Effect(Word.TALENT_NOT, what=("Strength",)),),
    "Augur": (Effect(Word.EXPLORE_PICK, when=(When.SEARCHING,)),),
}
_BY_SKILL = {
    "Wyrdstone Hunter": (Effect(Word.EXPLORE_REROLL, n=1, when=(When.SEARCHING,)),),
    "Resource Hunter": _NUDGE,
}
# The race that a hired sword resents, and his upkeep in a warband that has any of them.
_GRUDGES = {"Elf Ranger": ("dwarf", 40), "Dwarf Troll Slayer": ("elf", 20)}


def _as_a_hireling(kind: HiredSword) -> Hireling:
    profile = None if kind.famous else kind.recruit("").profile
    return Hireling(name=kind.name, fee=kind.fee, upkeep=kind.upkeep, profile=profile)


class OldLists(Lists):
    """The answers of rules version 2, from its frozen tables."""

    def key(self) -> str:
        return classes.type_key(self.type)

    def explores_as(self) -> str:
        return _ROWS.get(self.key(), "others")

    def room(self, heroes: Sequence[Hero], groups: Sequence[Group]) -> int | None:
        return recruits.room(heroes, groups, self.type)

    def heirs(self, heroes: Sequence[Hero]) -> list[Hero]:
        return command.heirs(heroes, self.type)

    def successor(self, dice: Dice, heroes: Sequence[Hero]) -> Hero | None:
        return command.successor(dice, heroes, self.type)

    def class_name(self, warrior: Hero) -> str:
        unit = classes.class_of(warrior, self.type)
        return unit.name if unit else ""

    def spellings(self, warrior: Hero) -> frozenset[str]:
        owned = catalogue.entries(warrior, self.type)
        return frozenset(stem(name) for text in owned for name in (identify(text).name, text))

    def rules(self, warrior: Hero, henchman: bool) -> tuple[Rule, ...]:
        effects = list(_BY_CLASS.get(self.class_name(warrior), ()))
        for skill, its_effects in _BY_SKILL.items():
            if stem(skill) in self.spellings(warrior):
                effects += its_effects
        hired = self.hireling(warrior)
        if hired and hired.name == "Elf Ranger" and _NUDGE[0] not in effects:
            effects += _NUDGE
        rules = [Rule(name=warrior.name, text="", effects=tuple(effects))]
        if self.key() == "dwarfs":
            rules.append(Rule(name="Miners", text="", effects=(Effect(Word.SHARDS, n=1),)))
        return tuple(rules)

    def reminders(
        self, warrior: Hero, henchman: bool, steps: Sequence[Step]
    ) -> list[tuple[str, str]]:
        return []

    def is_human(self, warrior: Hero) -> bool:
        return classes.race_of(warrior, self.type) in ("human", None)

    def duellist(self, hero: Hero, warband: str) -> Duellist:
        return Duellist(hero, warband, self.type, rules_version=_VERSION)

    def spent_gear(self, warrior: Hero) -> list[str]:
        return []

    def weapon_price(self, text: str) -> int | None:
        item = identify(text)
        return item.price if item.kind is Kind.WEAPON else None

    def price_of_gear(self, model: Hero) -> int:
        armed = catalogue.total_cost(replace(model, cost=None), self.type)
        unarmed = catalogue.total_cost(replace(model, cost=None, items=()), self.type)
        if armed and unarmed:
            return armed - unarmed
        return sum(identify(text).price for text in model.items)

    def track(self, warrior: Hero, henchman: bool) -> tuple[int, ...]:
        return experience.track(warrior, self.type, henchman)

    def most_xp(self, warrior: Hero, henchman: bool) -> int | None:
        return None

    def maximums(self, warrior: Hero) -> Profile:
        return classes.maximums(warrior, self.type)

    def with_mutations_shown(self, hero: Hero) -> Hero:
        return hero

    def raised(self, group: Group) -> tuple[str, ...]:
        return group.raised

    def lists_in(self) -> tuple[str, ...]:
        return classes.lists_in(self.type)

    def skill_lists(self, hero: Hero, chosen: Sequence[str]) -> tuple[str, ...]:
        return tuple(chosen) or classes.skill_lists(hero, self.type)

    def skills(
        self, hero: Hero, chosen: Sequence[str], comrades: Sequence[Hero]
    ) -> list[SkillOffer]:
        has = self.spellings(hero)
        return [
            SkillOffer(skill, skill_list)
            for skill_list in self.skill_lists(hero, chosen)
            for skill in classes.skills_on(skill_list, hero, self.type)
            if stem(skill) not in has
        ]

    def casts(self, hero: Hero) -> bool:
        traits = catalogue.traits_of(hero, self.type)
        return Trait.WIZARD in traits or Trait.PRIEST in traits

    def lore(self, hero: Hero) -> Lore | None:
        return None

    def inherited_lore(self, hero: Hero) -> Lore | None:
        return None

    def hireling(self, warrior: Hero) -> Hireling | None:
        kind = hired_swords.terms_of(warrior)
        return _as_a_hireling(kind) if kind else None

    def upkeep(self, hireling: Hireling, comrades: Sequence[Hero]) -> int:
        if hireling.name in _GRUDGES:
            resented, higher_upkeep = _GRUDGES[hireling.name]
            if any(classes.race_of(each, self.type) == resented for each in comrades):
                return higher_upkeep
        return hireling.upkeep

    def for_hire(self, heroes: Sequence[Hero]) -> list[Hireling]:
        kinds = hired_swords.HIRED_SWORDS
        return [_as_a_hireling(kind) for kind in kinds if hired_swords.will_serve(kind, self.key())]

    def hired_sword(self, hireling: Hireling, name: str) -> Hero:
        kind = next(kind for kind in hired_swords.HIRED_SWORDS if kind.name == hireling.name)
        return kind.recruit(name)

    def zombies(self, name: str) -> Hero:
        found = catalogue.find_unit(ZOMBIE, "Undead")
        assert found
        return recruits.recruit(found[1], name)

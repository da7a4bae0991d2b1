"""Reads what any file can hold: rules, skills, mutations, items, lores, races and hired swords."""

from collections.abc import Mapping
from typing import Any

from rules.hero import BEST_STAT, STATS, Profile
from rules.lists._effects import Effect, Step
from rules.lists._model import (
    Caster,
    Gear,
    Hireling,
    ItemKind,
    Lore,
    Mutation,
    Price,
    Race,
    Rule,
    Skill,
    Spell,
)
from rules.lists._table import Table, suggestion
from rules.lists._vocabulary import MUTATION_SETS, PEOPLES, SKILL_LISTS, read_effect
from rules.names import stem

DEAREST = 5000
"""The highest price or fee, in gold crowns."""
MOST_XP = 90
_MOST_EFFECTS = 8
_RULE_KEYS = ("name", "aliases", "text", "step", "effects", "remind", "optional", "unsure")


def read_rule(table: Table) -> Rule:
    """A `[[rule]]`."""
    table.allow(*_RULE_KEYS, "who", "fee")
    fee = table.number("fee", 0, DEAREST, default=0)
    return Rule(**_as_a_rule(table), who=table.names("who"), fee=fee)


def read_skill(table: Table, skill_list: str = "Special") -> Skill:
    """A `[[skill]]` on the skill list so named."""
    table.allow(*_RULE_KEYS, "only", "not_for", "needs", "needs_xp", "most", "repeat")
    return Skill(
        **_as_a_rule(table),
        skill_list=skill_list,
        only=table.names("only"),
        not_for=table.names("not_for"),
        needs=table.names("needs"),
        needs_xp=table.number("needs_xp", 0, MOST_XP, default=0),
        most=table.number_or_none("most", 1, 20),
        repeat=table.flag("repeat"),
    )


def read_mutation(table: Table) -> Mutation:
    """A `[[mutation]]`."""
    table.allow(*_RULE_KEYS, "price", "sets", "only")
    return Mutation(
        **_as_a_rule(table),
        price=table.number("price", 0, DEAREST, default=0),
        sets=table.choices("sets", MUTATION_SETS),
        only=table.names("only"),
    )


def _as_a_rule(table: Table) -> dict[str, Any]:
    effects = _effects(table)
    return {
        "name": table.name("name"),
        "aliases": table.names("aliases"),
        "text": table.text("text"),
        "step": Step(table.choice("step", tuple(Step), default=Step.BATTLE)),
        "effects": effects,
        "remind": table.flag("remind", default=not effects),
        "optional": table.flag("optional"),
        "unsure": table.texts("unsure"),
    }


def _effects(table: Table) -> tuple[Effect, ...]:
    return tuple(map(read_effect, table.tables("effects", _MOST_EFFECTS)))


def cited_rules(table: Table, common: Mapping[str, Rule]) -> tuple[Rule, ...]:
    """The common rules that `rules` names. `common` is keyed by stem."""
    for name in table.names("rules"):
        if stem(name) not in common:
            hint = suggestion(name, [rule.name for rule in common.values()])
            hint = hint or "Write a rule of your own as a [[rule]]."
            raise table.error("rules", f'has "{name}", which is not a common rule. {hint}')
    return tuple(common[stem(name)] for name in table.names("rules"))


def read_price(table: Table, key: str) -> Price:
    """A number, or a table such as `{ times = 3 }`."""
    if not table.is_table(key):
        return Price(table.number(key, 0, DEAREST))
    relative = table.table(key)
    relative.allow("times", "plus")
    return Price(
        times=relative.number("times", 1, 10, default=1),
        plus=relative.number("plus", 0, DEAREST, default=0),
    )


def read_gear(table: Table) -> Gear:
    """An `[[item]]`."""
    table.allow(
        *("name", "aliases", "text", "kind", "price", "dice", "rarity", "restricted", "spent"),
        *("unfair", "brace", "free", "save", "shield", "same_as", "contains", "choices"),
        *("resale", "usual", "effects", "unsure"),
    )
    return Gear(
        name=table.name("name"),
        aliases=table.names("aliases"),
        text=table.text("text"),
        kind=ItemKind(table.choice("kind", tuple(ItemKind))),
        price=read_price(table, "price") if "price" in table else None,
        dice=table.throw("dice"),
        rarity=table.number("rarity", 0, 20, default=0),
        restricted=table.flag("restricted"),
        spent=table.flag("spent"),
        unfair=table.flag("unfair"),
        brace=table.flag("brace"),
        free=table.flag("free"),
        resale=table.flag("resale", default=True),
        usual=table.flag("usual"),
        save=table.number_or_none("save", 2, 6),
        shield=table.number("shield", 0, 3, default=0),
        same_as=table.name("same_as", default=""),
        contains=table.names("contains"),
        choices=tuple(map(_one_of, table.tables("choices", most=4))),
        effects=_effects(table),
        unsure=table.texts("unsure"),
    )


def _one_of(table: Table) -> tuple[tuple[str, ...], ...]:
    table.allow("one_of")
    options = table.sets_of_names("one_of")
    if not 1 <= len(options) <= 4:
        raise table.error("one_of", "must have from 1 to 4 sets of items")
    return options


def read_lore(table: Table) -> Lore:
    """A lore with its spells, which must cover every roll of a D6."""
    table.allow("name", "aliases", "kind", "in_armour", "text", "unsure", "spell")
    name = table.name("name")
    spells = tuple(_spell(each, name) for each in table.tables("spell", most=12))
    if not {spell.roll for spell in spells} >= set(range(1, 7)):
        raise table.error("name", f'"{name}" needs a spell for each roll from 1 to 6')
    return Lore(
        name=name,
        aliases=table.names("aliases"),
        kind=table.choice("kind", ("magic", "prayers", "runes"), default="magic"),
        in_armour=table.flag("in_armour"),
        text=table.text("text", default=""),
        spells=spells,
        unsure=table.texts("unsure"),
    )


def _spell(table: Table, lore: str) -> Spell:
    table.allow("name", "aliases", "text", "roll", "difficulty", "only", "step")
    return Spell(
        name=table.name("name"),
        aliases=table.names("aliases"),
        text=table.text("text"),
        lore=lore,
        roll=table.number("roll", 0, 6),
        difficulty=table.number_or_none("difficulty", 2, 12),
        only=table.names("only"),
        step=Step(table.choice("step", tuple(Step), default=Step.BATTLE)),
    )


def read_profile(table: Table, key: str) -> Profile:
    """All nine characteristics."""
    table.require(key)
    stats = table.table(key)
    stats.allow(*STATS)
    return Profile(*(stats.number(stat, 0, BEST_STAT) for stat in STATS))


def read_race(table: Table, common: Mapping[str, Rule]) -> Race:
    """A `[[race]]`."""
    table.allow("name", "maximums", "counts_as", "rules", "given_names")
    return Race(
        name=table.name("name"),
        maximums=read_profile(table, "maximums"),
        counts_as=table.choices("counts_as", PEOPLES),
        rules=cited_rules(table, common),
        given_names=table.names("given_names"),
    )


def read_caster(owner: Table) -> Caster | None:
    """The `caster` of a class or a hired sword, if it has one."""
    if "caster" not in owner:
        return None
    table = owner.table("caster")
    table.allow("lore", "spells", "extra_fee")
    return Caster(
        lore=table.name("lore"),
        spells=table.number("spells", 0, 6, default=1),
        extra_fee=table.number("extra_fee", 0, DEAREST, default=0),
    )


def read_hireling(table: Table, common: Mapping[str, Rule]) -> Hireling:
    """A `[[hired_sword]]`, with his own rules and skills."""
    table.allow(
        *("name", "aliases", "grade", "fee", "fee_dice", "fee_shards", "upkeep", "upkeep_shards"),
        *("upkeep_with", "rating", "profile", "race", "gains_xp", "xp", "one_battle"),
        *("takes_a_place", "never_with", "gear", "gear_choice", "mount", "skill_lists"),
        *("extra_skills", "starts_with", "caster", "rules", "rule", "skill", "unsure"),
    )
    dearer = table.table("upkeep_with")
    dearer.allow(*PEOPLES)
    return Hireling(
        name=table.name("name"),
        aliases=table.names("aliases"),
        grade=table.name("grade", default=""),
        fee=table.number("fee", 0, DEAREST),
        fee_dice=table.throw("fee_dice"),
        fee_shards=table.number("fee_shards", 0, 10, default=0),
        upkeep=table.number("upkeep", 0, DEAREST, default=0),
        upkeep_shards=table.number("upkeep_shards", 0, 10, default=0),
        upkeep_with=tuple(
            (people, dearer.number(people, 0, DEAREST)) for people in dearer.names_of_keys()
        ),
        rating=table.number_or_none("rating", 0, 500),
        profile=read_profile(table, "profile") if "profile" in table else None,
        race=table.name("race", default=""),
        gains_xp=table.flag("gains_xp", default=True),
        xp=table.number("xp", 0, MOST_XP, default=0),
        one_battle=table.flag("one_battle"),
        takes_a_place=table.flag("takes_a_place"),
        never_with=table.names("never_with"),
        gear=table.names("gear"),
        gear_choice=table.sets_of_names("gear_choice"),
        mount=table.name("mount", default=""),
        skill_lists=table.choices("skill_lists", SKILL_LISTS),
        extra_skills=table.names("extra_skills"),
        starts_with=table.names("starts_with"),
        caster=read_caster(table),
        rules=(*cited_rules(table, common), *map(read_rule, table.tables("rule"))),
        skills=tuple(map(read_skill, table.tables("skill"))),
        unsure=table.texts("unsure"),
    )

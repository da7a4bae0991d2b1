"""Which skills a hero may take."""

from collections.abc import Sequence

from rules.hero import Hero
from rules.lists import (
    BUNDLED,
    SKILL_LISTS,
    Catalogue,
    Skill,
    Word,
    class_of,
    effects_of,
    hireling_of,
    race_of,
    rules_of,
)
from rules.roster.magic import is_wizard, lore_of

_SPECIAL = "Special"
_COMMON_LISTS = tuple(name for name in SKILL_LISTS if name != _SPECIAL)


def lists_in(warband_type: str, catalogue: Catalogue = BUNDLED) -> tuple[str, ...]:
    """Every list that some hero of this type can have."""
    kind = catalogue.list_named(warband_type)
    if kind is None:
        return _COMMON_LISTS
    used = {name for each in kind.classes for name in each.skill_lists}
    return tuple(name for name in SKILL_LISTS if name in used)


def skill_lists(
    hero: Hero, warband_type: str, catalogue: Catalogue = BUNDLED, chosen: Sequence[str] = ()
) -> tuple[str, ...]:
    """His class's, or those `chosen` when he was promoted, and any that a skill has opened.

    Where neither is known, the player is trusted with all of them.
    """
    if hireling := hireling_of(hero):
        has_his_own = hireling.skills or hireling.extra_skills
        return (*hireling.skill_lists, _SPECIAL) if has_his_own else hireling.skill_lists
    his = class_of(hero, warband_type, catalogue)
    names = list(chosen or (his.skill_lists if his else ()))
    if not names:
        return lists_in("" if hero.hired_sword else warband_type, catalogue)
    for effect in effects_of(hero, warband_type, Word.GAIN_LIST, catalogue):
        names.extend(effect.what)
    for effect in effects_of(hero, warband_type, Word.AS_CLASS, catalogue):
        grown = catalogue.class_named(effect.what[0], warband_type)
        names.extend(grown.skill_lists if grown else ())
    return tuple(dict.fromkeys(names))


def skills_of_list(
    name: str,
    hero: Hero,
    warband_type: str,
    catalogue: Catalogue = BUNDLED,
    optional: bool = False,
) -> list[Skill]:
    """Those on one list that are for his kind of hero, whether or not he has them.

    `optional` adds the skills that are no part of the rulebook's lists.
    """
    hireling = hireling_of(hero)
    if hireling and name == _SPECIAL:
        skills = [*hireling.skills, *filter(None, map(catalogue.skill, hireling.extra_skills))]
    else:
        listed = catalogue.skills(name, "" if hero.hired_sword else warband_type)
        skills = [skill for skill in listed if _is_for(skill, hero, warband_type, catalogue)]
    return [
        skill
        for skill in skills
        if (optional or not skill.optional) and not catalogue.is_banned(skill.name)
    ]


def skills_open_to(
    hero: Hero,
    warband_type: str,
    catalogue: Catalogue = BUNDLED,
    *,
    chosen: Sequence[str] = (),
    comrades: Sequence[Hero] = (),
    optional: bool = False,
) -> list[Skill]:
    """What he may take as his next advance. `comrades` count against a skill that few may have."""
    lists = skill_lists(hero, warband_type, catalogue, chosen)
    has = _names_of_rules(hero, warband_type, catalogue)
    others = [_names_of_rules(each, warband_type, catalogue) for each in comrades if each != hero]
    found: dict[str, Skill] = {}
    for name in lists:
        for skill in skills_of_list(name, hero, warband_type, catalogue, optional):
            if skill.name in has and not skill.repeat:
                continue
            if hero.xp < skill.needs_xp or not has.union(lists).issuperset(skill.needs):
                continue
            if skill.most and sum(skill.name in theirs for theirs in others) >= skill.most:
                continue
            found[skill.name] = skill  # his own list's sense of a name is the later one
    return list(found.values())


def is_one_of(
    kinds: Sequence[str], warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED
) -> bool:
    """Each kind is a class, a race, `leader`, `wizard` or `caster`."""
    his = class_of(warrior, warband_type, catalogue)
    race = race_of(warrior, warband_type, catalogue)
    if (his and his.name in kinds) or (race and race.name in kinds):
        return True
    if "leader" in kinds and warrior.leader:
        return True
    if "caster" in kinds and _prays_or_casts(warrior, warband_type, catalogue):
        return True
    return "wizard" in kinds and is_wizard(warrior, warband_type, catalogue)


def _prays_or_casts(warrior: Hero, warband_type: str, catalogue: Catalogue) -> bool:
    about = (warrior, warband_type)
    prays = effects_of(*about, Word.PRIEST, catalogue)
    return bool(prays or lore_of(*about, catalogue) or is_wizard(*about, catalogue))


def _is_for(skill: Skill, hero: Hero, warband_type: str, catalogue: Catalogue) -> bool:
    kind = None if hero.hired_sword else catalogue.list_named(warband_type)
    his = class_of(hero, warband_type, catalogue)
    if (kind and skill.name in kind.barred_skills) or (his and skill.name in his.barred_skills):
        return False
    if skill.not_for and is_one_of(skill.not_for, hero, warband_type, catalogue):
        return False
    return not skill.only or is_one_of(skill.only, hero, warband_type, catalogue)


def _names_of_rules(hero: Hero, warband_type: str, catalogue: Catalogue) -> set[str]:
    return {rule.name for rule in rules_of(hero, warband_type, catalogue)}

"""The bundled lists in a duel: every class of hero, and the rules that are easy to get wrong."""

from dataclasses import replace

import pytest

from bot.telling.record import dice_for, duel_record, verify
from bot.telling.rolls import every_roll
from bot.telling.story import tell
from rules import RULES_VERSION
from rules.code import inspect
from rules.duel import cannot_shoot, play, weapons_offered
from rules.fighter import fighters
from rules.hero import Hero
from rules.lists import BUNDLED, DUEL_WORDS, SKILL_LISTS, Step
from rules.odds import odds
from rules.psychology import hates
from rules.readings import reading_of
from rules.terms import Duellist, Terms, Weapon
from tests.rules.arena import man, terms

LISTS = BUNDLED.lists()


def recruit(warband_type, class_name=None, items=(), **gains):
    """As he is hired; with no class named, the list's first."""
    kind = BUNDLED.list_named(warband_type)
    his = BUNDLED.class_named(class_name, warband_type) if class_name else kind.classes[0]
    hero = Hero(his.name, his.profile.shifted(gains), his.name, his.xp, items=tuple(items))
    return Duellist(hero, "Band", kind.name)


CAPTAIN = recruit("Reikland", items=["Sword", "Light armour"])


@pytest.mark.parametrize("kind", LISTS, ids=lambda kind: kind.key)
def test_every_class_of_hero_duels_with_each_weapon_that_he_may_use(kind):
    for his in (each for each in kind.classes if each.hero):
        me = recruit(kind.name, his.name, his.gear)
        offered = weapons_offered(Terms(me, CAPTAIN))
        assert offered == ([Weapon.SWORD] if cannot_shoot(me) else list(Weapon)), his.name
        for weapon in offered:
            agreed = Terms(me, CAPTAIN, weapon, shields=True, helmets=True)
            assert inspect(agreed, 0).unknown == ()
            outcome = play(agreed, dice_for("seed", agreed, "1"))
            assert len(tell(agreed, outcome, "AB")) > 1
            dice_told = [line for _, line in every_roll(outcome.log, "AB", agreed)]
            assert len(dice_told) >= len([event for event in outcome.log if event.dice])
        record = duel_record(agreed, outcome, "seed", "1", RULES_VERSION)
        assert verify(record).startswith("Verified")


def test_no_rule_that_bears_on_a_duel_is_silently_ignored():
    """Each acts, or is a reminder, unless it waits for another entry or is in his profile."""
    common = [skill for name in SKILL_LISTS for skill in BUNDLED.skills(name)]
    rules = [("Reikland", rule) for rule in (*common, *BUNDLED.common_rules())]
    rules += [(kind.name, rule) for kind in LISTS for rule in (*kind.rules, *kind.skills)]
    rules += [("Reikland", mutation) for mutation in BUNDLED.mutations() if not mutation.only]
    checked = 0
    for warband_type, rule in rules:
        effects = [effect for effect in rule.effects if effect.word in DUEL_WORDS]
        effects = [each for each in effects if not each.having and "in_profile" not in each.options]
        if effects or (rule.step is Step.DUEL and rule.remind):
            classes = [name for name in rule.who if BUNDLED.class_named(name, warband_type)]
            me = recruit(warband_type, next(iter(classes), None), [rule.name])
            entry = reading_of(me).entries[0]
            assert entry.effects or entry.reminder or entry.kind == "magic", (warband_type, rule)
            checked += 1
    assert checked > 100


def test_what_the_vocabulary_cannot_say_is_a_reminder():
    pirate = recruit("Pirates", items=["Hardy Constitution"])
    kit = inspect(Terms(pirate, CAPTAIN), 0)
    skill = BUNDLED.skill("Hardy Constitution", "Pirates")
    assert (kit.reminders, kit.no_effect) == (((skill.name, skill.text),), ())


def hated_lists(hater):
    return {kind.key for kind in LISTS if hates(hater, recruit(kind.name))}


def test_a_manhater_hates_only_human_warbands():
    hated = hated_lists(recruit("Beastmen", items=["Manhater"]))
    assert hated >= {"reikland", "sisters", "pirates", "norse", "marauders"}
    others = {"dark_elves", "shadow_warriors", "mootlanders", "maneaters", "lizardmen", "undead"}
    assert not hated & {*others, "pestilens", "tomb_guardians", "night_goblins", "dwarfs"}


def test_a_cossack_hates_skaven_dark_elves_and_chaos_dwarfs_too():
    hated = hated_lists(recruit("Kislevites", "Cossack"))
    assert hated >= {"possessed", "beastmen", "skaven", "dark_elves", "black_dwarfs"}
    assert not hated & {"undead", "orcs", "dwarfs", "shadow_warriors", "reikland"}


def test_night_goblins_hate_dwarfs_however_a_roster_says_it():
    dwarfs = {"dwarfs", "dwarf_rangers", "black_dwarfs", "sons_of_hashut"}
    assert hated_lists(recruit("Night Goblins")) == dwarfs
    assert hated_lists(man("Hate Stunties")) == dwarfs


def test_righteous_fury_is_against_every_evil_list():
    hated = hated_lists(recruit("Sisters of Sigmar", items=["Righteous Fury"]))
    assert hated == {kind.key for kind in LISTS if "evil" in kind.counts_as}


@pytest.mark.parametrize(
    ("hatred", "hated"),
    [
        ("Hates Witch Hunters", {"witch_hunters"}),
        ("Hatred (Reikland)", {"reikland"}),
        ("Hates Sisters of Sigmar and Kislev", {"sisters", "kislevites"}),
        ("Hates Elves", {"dark_elves", "shadow_warriors"}),
        ("Hates all Dark Elves", {"dark_elves"}),
    ],
)
def test_a_hatred_on_a_roster_may_name_a_list_or_a_people(hatred, hated):
    assert hated_lists(man(hatred)) == hated


@pytest.mark.parametrize(("warband_type", "ties"), [("Dwarf Rangers", True), ("Dwarfs", False)])
def test_combat_master_is_master_of_blades_only_for_dwarf_rangers(warband_type, ties):
    def wins(skill):
        return odds(Terms(recruit(warband_type, items=[skill]), CAPTAIN)).a_wins

    assert wins("Master of Blades") > wins("Sprint")
    assert wins("Combat Master") == pytest.approx(wins("Master of Blades" if ties else "Sprint"))


@pytest.mark.parametrize(
    ("blessings", "on_his_profile", "wounds", "toughness"),
    [
        (["Mark of Nurgle"], {"W": 1}, 2, 3),
        (["Mark of Nurgle"], {"W": 2}, 3, 3),
        (["Mark of Nurgle"], {}, 2, 3),
        (["Bloated Foulness"], {"W": 1, "T": 1, "M": -1}, 2, 4),
        (["Bloated Foulness"], {}, 2, 4),
        (["Bloated Foulness", "Mark of Nurgle"], {"W": 2, "T": 1, "M": -1}, 3, 4),
        (["Bloated Foulness", "Mark of Nurgle"], {}, 3, 4),
        (["Cloven Hoofs"], {"M": 1}, 1, 3),
    ],
)
def test_a_blessing_counts_once_whether_or_not_his_profile_shows_it(
    blessings, on_his_profile, wounds, toughness
):
    me = recruit("Carnival of Chaos", "Tainted One", blessings, **on_his_profile)
    profile = dict(fighters(Terms(me, CAPTAIN))[0].profile.items())
    assert (profile["W"], profile["T"]) == (wounds, toughness)


@pytest.mark.parametrize(
    ("skills", "weapon", "needs"),
    [
        ([], "sword", 6),
        (["Step Aside"], "sword", 4),
        (["Dodge"], "sword", 6),
        (["Dodge"], "pistol", 4),
    ],
)
def test_fey_quickness_joins_with_step_aside_and_dodge(skills, weapon, needs):
    elf = recruit("Dark Elves", items=["Fey Quickness", *skills])
    assert fighters(terms(elf, CAPTAIN, weapon))[0].abilities.ward_per_wound.needs == needs


def test_a_skill_counts_once_and_a_claw_for_each_copy():
    twice = man("Mighty Blow, Mighty Blow, Trample, Trample, Great Claw, Great Claw")
    me, _ = fighters(terms(twice, man()))
    assert [blow.to_wound for blow in (me.weapon, *me.extra_blows)] == [3, 3, 2, 2]


def test_scales_written_twice_count_once_and_each_spelt_out_attack_counts():
    lizard = man("Scaly Skin, Scaly Hide, Extra attack S4, Extra attack S4")
    me, foe = fighters(terms(lizard, man()))
    assert (foe.weapon.save, len(me.extra_blows)) == (6, 2)


def test_a_robbed_hero_loses_gear_that_only_the_lists_know():
    items = ["Kite shield", "Chaos armour", "Brace of pistols", "Dodge", "Odd keepsake"]
    victim = recruit("Bretonnians", items=items, I=-3)
    victim = replace(victim, hero=replace(victim.hero, cost=300))
    after = play(Terms(CAPTAIN, victim), [1, 6, 5, 6, 3, 6, 1]).fates[1].hero
    assert (after.items, after.cost) == (("Dodge", "Odd keepsake"), 300 - 10 - 185 - 30)

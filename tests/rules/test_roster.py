from dataclasses import replace

import pytest

from rules.catalogue import find_type, total_cost, warband_types
from rules.names import plural_of
from rules.roster import classes, market
from rules.roster.henchmen import Group
from rules.roster.hired_swords import HIRED_SWORDS, terms_of
from rules.roster.rating import past_maximums, rating, warnings


def one(unit, kind="Reikland", **changes):
    return replace(find_type(kind).unit(unit).recruit(unit), **changes)


def group(count, unit, kind="Reikland", **changes):
    return Group(one(unit, kind, **changes), count)


def hired(name, **changes):
    return replace(next(k for k in HIRED_SWORDS if k.name == name).recruit(name), **changes)


REIKLANDERS = ["Mercenary Captain", "Champion", "Champion", "Youngblood", "Youngblood"]


def test_the_rating_of_the_worked_examples():
    heroes = list(map(one, REIKLANDERS))
    assert rating(heroes, [group(3, "Warrior"), group(2, "Marksman")], "Reikland") == 86
    after = [replace(hero, xp=xp) for hero, xp in zip(heroes, (24, 12, 10, 2, 2), strict=True)]
    assert rating(after, [group(3, "Warrior", xp=2), group(2, "Marksman", xp=2)], "Reikland") == 110
    twelve = [*after[:4], one("Youngblood", xp=8), hired("Ogre Bodyguard", xp=2)]
    assert rating(twelve, [group(7, "Warrior", xp=2)], "Marienburg") == 157


def test_a_large_creature_is_twenty_and_a_possessed_is_not():
    assert rating([], [group(1, "Rat Ogre", "Skaven")], "Skaven") == 20
    assert rating([one("Possessed", "Possessed")], [], "Possessed") == 13


@pytest.mark.parametrize("kind", warband_types(), ids=lambda kind: kind.key)
def test_every_class_is_known_by_its_plural(kind):
    for unit in kind.units:
        many = replace(unit.recruit("x"), unit=plural_of(unit.name))
        assert classes.class_of(many, kind.name) is unit
        assert total_cost(many, kind.name) == unit.cost
        assert past_maximums(many, kind.name) is None
        if unit.hero:
            assert classes.limit_of(unit, kind.name)
            lists = classes.skill_lists(many, kind.name)
            assert all(classes.skills_on(name, many, kind.name) for name in lists)


def test_each_limit_is_a_warning():
    heroes = [*map(one, REIKLANDERS), one("Champion"), one("Youngblood").shifted(S=3)]
    found = warnings([*heroes, hired("Halfling Scout")], [group(10, "Warrior")], "Reikland")
    assert found == [
        "17 warriors, but the list allows 16",
        "7 heroes, but the rules allow 6",
        "Warrior: 10 in a group, but the limit is 5",
        "3 Champions, but the list allows 2",
        "3 Youngbloods, but the list allows 2",
        "Youngblood: S6 is past the racial maximum of 4",
    ]
    assert warnings([hired("Warlock")], [], "Witch Hunters") == ["No Warlock serves Witch Hunters"]
    assert warnings([], [group(5, "Warrior")] * 9, "Talabheim Guard") == []


@pytest.mark.parametrize(
    ("unit", "name", "upkeep"),
    [("Ogre", "Ogg", 30), ("Troll Slayer", "Snorri", 10), ("", "Johann the Knife", 30)],
)
def test_a_hired_sword_is_known_as_players_write_him(unit, name, upkeep):
    assert terms_of(replace(hired("Warlock"), name=name, unit=unit)).upkeep == upkeep


def test_gear_sells_for_half_without_its_dice():
    wares = ["Elf bow", "Light armour", "Toughened leathers", "Gem (worth 10 gc)", "Zweihorn"]
    assert list(map(market.sale_price, wares)) == [17, 10, 0, 10, None]
    assert all(ware.price for ware in (*market.RARE, *market.COMMON_WEAPONS, *market.COMMON_GEAR))

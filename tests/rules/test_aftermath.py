from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from bot.telling.duel_words import differences
from rules.command import advances_due, successor
from rules.dice import Cup
from rules.duel import aftermath, play
from rules.injuries import Injury, Status, injury_at, pit_fight
from rules.stakes import split_pool, split_pot
from rules.terms import Injuries, Result
from tests.rules.arena import hero, man, terms

A_WON = Result(0, (False, True))
WINNER = replace(man(name="Orczy"), warband="Reavers", warband_type="Undead")


def after(loser, faces, result=A_WON, broke=(False, False), **options):
    dice = iter([*faces, *([2] if result.winner is not None else [])])
    outcome = aftermath(Cup(dice), terms(WINNER, loser, **options), result, broke)
    assert list(dice) == []
    return outcome


@pytest.mark.parametrize(
    ("stake", "fee", "prize"), [(0, 0, 0), (4, 0, 8), (20, 4, 36), (27, 5, 49)]
)
def test_the_stake_table(stake, fee, prize):
    assert split_pot(stake) == (fee, prize)


@pytest.mark.parametrize(
    ("won", "lost", "fee", "paid"),
    [
        ([10, 20], [25], 5, (17, 33)),
        ([100], [5], 5, (100,)),
        ([10, 10, 10], [11], 4, (13, 12, 12)),
        ([10], [], 0, (10,)),
    ],
)
def test_the_pool_table(won, lost, fee, paid):
    assert split_pool(won, lost) == (fee, paid)


def test_the_injury_table_has_its_rows():
    rows = Counter(injury_at(10 * tens + units) for tens, units in product(range(1, 7), repeat=2))
    wide = {Injury.DEAD: 5, Injury.MULTIPLE: 2, Injury.RECOVERY: 11, Injury.HARDENED: 2}
    assert rows == dict.fromkeys(Injury, 1) | wide


@pytest.mark.parametrize(
    ("faces", "change", "status", "misses"),
    [
        ([1, 5], "", "dead", 0),
        ([2, 1, 2, 1, 1, 6, 1, 1, 6, 2, 2, 2, 2], "-2 M", "active", 0),
        ([2, 2], "-1 M", "active", 0),
        ([2, 3, 1], "gains Arm Lost", "active", 0),
        ([2, 3, 2], "", "active", 1),
        ([2, 4, 3], "gains Stupidity", "active", 0),
        ([2, 4, 4], "gains Frenzy", "active", 0),
        ([2, 5, 1], "gains Cannot Run", "active", 0),
        ([2, 5, 6], "", "active", 1),
        ([2, 6], "-1 T", "active", 0),
        ([3, 1], "-1 BS; gains Blinded in One Eye", "active", 0),
        ([1, 6, 2, 3, 1, 3, 1], "-1 BS; gains Blinded in One Eye", "retired", 0),
        ([3, 2], "gains Old Battle Wound", "active", 0),
        ([3, 3], "-1 I", "active", 0),
        ([3, 4], "-1 WS", "active", 0),
        ([3, 5, 5], "", "active", 3),
        ([3, 6], "loses Axe, Lantern", "active", 0),
        ([5, 5], "", "active", 0),
        ([5, 6, 3], "gains Hates Orczy of Reavers", "active", 0),
        ([5, 6, 4], "gains Hates the leader of Reavers", "active", 0),
        ([5, 6, 5], "gains Hates Reavers", "active", 0),
        ([5, 6, 6], "gains Hates Undead", "active", 0),
        ([6, 1], "", "captive", 0),
        ([6, 3], "gains Hardened", "active", 0),
        ([6, 4], "gains Horrible Scars", "active", 0),
        ([6, 5], "", "pits", 0),
    ],
)
def test_each_serious_injury(faces, change, status, misses):
    loser = man("Axe, Lantern, Leap")
    fate = after(loser, faces).fates[1]
    xp, *rest = differences(loser.hero, fate.hero)
    assert (xp, "; ".join(rest), fate.status, fate.misses) == ("+1 XP", change, status, misses)


@pytest.mark.parametrize(
    ("faces", "options", "xp"),
    [
        ([4, 1], {}, (2, 1)),
        ([1, 1], {}, (3, 1)),
        ([6, 6], {}, (2, 2)),
        ([6, 6], {"broke": (True, True)}, (0, 0)),
        ([], {"result": Result(0, (False, False))}, (1, 1)),
        ([1, 1], {"result": Result(None, (False, True))}, (1, 1)),
        ([1, 1, 1], {"injuries": Injuries.NO_DEATH}, (2, 1)),
        ([], {"injuries": Injuries.NONE}, (2, 1)),
    ],
)
def test_experience(faces, options, xp):
    assert tuple(fate.hero.xp for fate in after(man(), faces, **options).fates) == xp


def test_extra_tough_rerolls_dead_once():
    assert after(man("Extra Tough"), [1, 1, 4, 1]).fates[1].status is Status.ACTIVE
    assert after(man("Extra Tough"), [1, 1, 1, 2]).fates[1].status is Status.DEAD


@pytest.mark.parametrize(
    ("drug", "faces", "change"),
    [
        ("Crimson Shade", [1, 2], ["gains Addicted to Crimson Shade"]),
        ("Crimson Shade", [6, 6], ["+1 I"]),
        ("Crimson Shade", [2, 2], []),
        ("Mad Cap Mushrooms", [1], ["gains Stupidity"]),
        ("Mandrake Root", [2, 1], ["-1 T"]),
    ],
)
def test_side_effects(drug, faces, change):
    user = man(drug)
    fate = after(user, [4, 1, *faces]).fates[1]
    assert differences(user.hero, fate.hero) == ["+1 XP", *change, f"loses {drug}"]


def test_a_robbed_druzhina_misses_his_heirloom():
    assert after(man("Sword", "Druzhina Captain"), [3, 6]).fates[1].hero.items == ("Heirloom Lost",)


def test_nurgles_rot_infects_only_the_living():
    for unit, items in (("", ("Infected with Nurgle's Rot",)), ("Vampire", ())):
        outcome = play(terms(man("Nurgle's Rot", I=4), man(unit=unit)), [1, 6, 6, 5, 6, 6, 4, 1, 1])
        assert outcome.fates[1].hero.items == items


def test_a_loser_in_the_pits_rolls_within_11_to_35():
    assert pit_fight(Cup([4, 1, 1, 1]), man(), False, Injuries.FULL).status is Status.DEAD


def test_advances():
    assert [advances_due(hero(f"{xp} XP"), "", 20) for xp in (21, 23, 24, 28)] == [0, 0, 1, 2]
    assert advances_due(hero("3 XP", "Ogre"), "Ostlanders", 1) == 0


def test_succession():
    old, wise, twin = hero("30 XP"), hero("2 XP", Ld=8), hero("2 XP", name="Twin", Ld=8)
    barred = [hero(unit="Flagellant", Ld=10), hero("Hired sword", Ld=10)]
    assert successor(Cup([]), [old, wise, *barred], "Witch Hunters") is wise
    assert successor(Cup([3, 3, 2, 5]), [wise, twin], "") is twin
    assert successor(Cup([]), [wise, hero(unit="Necromancer")], "Undead").unit == "Necromancer"
    assert successor(Cup([]), barred, "") is None

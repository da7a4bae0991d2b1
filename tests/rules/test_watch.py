from collections import Counter
from itertools import product

import pytest

from rules.dice import Cup
from rules.watch import Charge, Conduct, Finding, judge, renegade_wizards, ways
from tests.rules.arena import hero

# Total modifier: ways in 36 to be outlawed, and to be deputised.
TABLE = {
    -5: (21, 0),
    -4: (15, 0),
    -3: (10, 0),
    -2: (6, 0),
    -1: (3, 0),
    0: (1, 1),
    1: (0, 3),
    2: (0, 6),
}


@pytest.mark.parametrize(
    ("conduct", "scenarios", "blameless_before", "modifier"),
    [
        (Conduct(), 1, True, 1),
        (Conduct(), 1, False, 0),
        (Conduct(), 4, True, 1),
        (Conduct(), 4, False, 0),
        (Conduct(), 5, True, 1),
        (Conduct(), 5, False, 1),
        (Conduct(), 9, True, 1),
        (Conduct(), 10, True, 2),
        (Conduct(), 10, False, 2),
        (Conduct(ambush=True), 1, True, -1),
        (Conduct(wiped_out=True), 1, True, -1),
        (Conduct(wizards=1), 5, True, 0),
        (Conduct(wizards=2), 1, True, -2),
        (Conduct(authorities=True), 1, True, -3),
        (Conduct(authorities=True, ambush=True), 4, True, -4),
        (Conduct(True, True, True), 1, True, -5),
    ],
)
def test_all_36_rolls(conduct, scenarios, blameless_before, modifier):
    charge = Charge(conduct, scenarios, blameless_before)
    found = Counter(judge(Cup(roll), charge) for roll in product(range(1, 7), repeat=2))
    assert charge.total(0) == modifier
    assert (found[Finding.OUTLAWED], found[Finding.DEPUTISED]) == TABLE[modifier]
    assert Counter(ways(charge)) == found


def test_a_raised_threshold():
    assert ways(Charge(Conduct(), 1, True, threshold=4))[Finding.OUTLAWED] == 3


def test_wizards_are_casters_of_spells_not_prayers():
    casters = [hero(unit="Magister"), hero("Hired sword", "Warlock"), hero("Wizard (Fireball)")]
    others = [hero(unit="Warrior-Priest"), hero("Wizard", "Sigmarite Matriarch"), hero()]
    assert [renegade_wizards([one], "") for one in casters + others] == [1, 1, 1, 0, 0, 0]

"""A block for each warrior, however it is laid out: read exactly, or refused with its line."""

import json
import re
from pathlib import Path

import pytest

from bot.rosters.reading import read_roster
from bot.rosters.roster import roster_as_json
from rules.hero import Malformed
from tests.bot.rosters import layouts
from tests.bot.rosters.samples import zipped

SAMPLES = Path(__file__).parents[2] / "fixtures/rosters/layouts"
RIGHT = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
PROFILE = "M\tWS\tBS\tS\tT\tW\tI\tA\tLD\n4\t4\t3\t3\t3\t1\t3\t1\t7"


def read(text):
    return read_roster(text.replace("@", PROFILE).encode())


def test_every_layout_is_read_exactly_or_refused():
    exact = 0
    for seed in range(400):
        layout = layouts.Layout(seed)
        try:
            roster = read_roster(layout.text().encode())
        except Malformed as refusal:
            cause = str(refusal)
            assert re.match(r"line \d+|it holds no hero profiles", cause), layout.text()
            continue
        assert layouts.found_in(roster) == layout.expected(), layout.text()
        assert roster.gold == (layouts.GOLD if layout.gold_at else None)
        assert (roster.name or layouts.NAME).lower() == layouts.NAME.lower()
        exact += 1
    assert exact > 240


def includes(found, right):
    """A sample's list of items is the least that must be there."""
    if isinstance(right, dict):
        return all(includes(found[key], value) for key, value in right.items())
    if right and isinstance(right, list) and isinstance(right[0], dict):
        return len(found) == len(right) and all(map(includes, found, right))
    return set(right) <= set(found) if isinstance(right, list) else found == right


@pytest.mark.parametrize("name", RIGHT)
def test_a_sample_is_read_rightly_as_a_file_or_pasted(name):
    saved = (SAMPLES / name).read_bytes()
    pasted = saved.replace(b"\t", b"    ").replace(b"\n", b" \r\n")
    for data in (saved, pasted, zipped(saved)):
        found = roster_as_json(read_roster(data))
        assert includes(found, RIGHT[name]), found


PRINTED = """The Salt Rats
MARIENBURG
Gold 41 gc
Wyrd Stones 3
Veteran Pool 6
Printed 2 May 2026
Special Rules
Rich Traders
They have friends in every port.
Heroes
Ilse Brandt
HARBOUR MISTRESS
Exp 26
CHARACTERISTICS
@
SPECIAL RULES
Leader
Those who stand near her may use her Leadership.
EQUIPMENT
Club, Mace or Hammer · Pistol · Pistol
SKILLS & SPELLS
Salt Wind(Difficulty 8)
INJURIES
None
Hardened
She has seen worse, and fears nothing now.
Hammer
CHAMPION
Exp 9
CHARACTERISTICS
@
Henchmen
Group 1 — Marksman
MARKSMAN
Exp 2
2 warriors
CHARACTERISTICS
@
EQUIPMENT
Bow
Spears
WARRIOR
Exp 0
1 warriors
CHARACTERISTICS
@
EQUIPMENT
none
Hired Swords
Hal
PIT FIGHTER
Exp 1
30 gc
CHARACTERISTICS
@
Stash
Heavy Armour(50 gc)
Plates of steel, for those who can pay.
"""


@pytest.mark.parametrize("line_break", ["\n", "\n\n"])
def test_a_printed_roster_with_the_text_of_its_rules(line_break):
    roster = read(PRINTED.replace("\n", line_break))
    assert (roster.name, roster.gold, roster.shards) == ("The Salt Rats", 41, 3)
    assert roster.stash == ("Heavy Armour",)
    ilse, hammer, hal = roster.heroes
    assert (ilse.unit, ilse.xp, ilse.leader) == ("Harbour Mistress", 26, True)
    assert ilse.items == ("Club", "Pistol", "Pistol", "Salt Wind(Difficulty 8)", "Hardened")
    assert (hammer.name, hammer.xp, hammer.items) == ("Hammer", 9, ())
    assert (hal.unit, hal.hired_sword, hal.cost) == ("Pit Fighter", True, 30)
    assert [(g.model.name, g.model.unit, g.count, g.model.xp) for g in roster.henchmen] == [
        ("Group 1 — Marksman", "Marksman", 2, 2),
        ("Spears", "Warrior", 1, 0),
    ]
    assert not [warning for warning in roster.warnings if "not read" in warning]


def test_a_stash_that_is_only_counted_is_not_taken_for_empty():
    roster = read("GOLD\n5 gc\nSTASH\n2 items\nHEROES\nOdo\nCHAMPION\nEXP\n9\n@")
    assert roster.stash is None
    assert "2 items" in roster.warnings[0]


def test_experience_and_cost_in_the_profiles_row_or_on_one_line():
    in_a_row = "Odo\nM WS BS S T W I A Ld Sv Exp Cost\n4 4 3 3 3 1 3 1 7 5+ 9 50"
    for text in (in_a_row, "Odo\n@\nExp: 9 | Cost: 50 gc"):
        (odo,) = read(text).heroes
        assert (odo.xp, odo.cost, odo.items) == (9, 50, ())


STORY = "He was born in a small town by the river.\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Heroes\n26\n@", "line 2: “26” is a number"),
        ("Heroes\nCHARACTERISTICS\n@", "line 4: this profile has no name"),
        ("Exp 9\nOdo\n@", "line 1: I cannot tell whose “Exp 9”"),
        ("Odo\n@\nRuhm: 9", "line 4: I do not know what “Ruhm: 9” means"),
        ("Odo\n@\nXP: lots", "line 4: .* must be a number"),
        ("Odo\n@\n9\nXP", "line 4: I cannot tell what the figures"),
        ("Odo\n@\nXP: 9\nWim\nXP: 4", "line 5: I cannot tell what “Wim” is"),
        ("Odo\n@\nGear\nAxe\nWim\nChampion", "line 7: “Champion” looks like a warrior"),
        ("Odo\n@\nXP: 9\nGear\nAxe\nWim\nXP: 4", "line 8: this is a second experience"),
        (f"Odo\n@\n{STORY}", "line 1: I could read nothing of “Odo” but his profile"),
        (f"Odo\n@\nXP: 9\n{STORY * 7}", "line 5: I cannot place .* 6 other lines"),
        ("Salt Rats\nOdo\n@", "line 1: I cannot tell whether .* “Salt Rats” or “Odo”"),
        ("Odo\n4 4 3 3 3 1 3 1 7 9", "line 2: it has 10 values"),
        ("Odo\nSz WW US S Wt Żw I A CP\n4 4 3 3 3 1 3 1 7", "line 2: I cannot match"),
        ("Odo\n@\nWim: M4 WS4 BS3 S3 T3 W1 I3 A1 Ld7", "line 4: .* in the same way"),
        ("Heroes\nOdo\nCount: 3\n@", "line 2: “Odo” is a hero"),
    ],
)
def test_what_is_in_doubt_is_refused_with_its_line(text, cause):
    with pytest.raises(Malformed, match=cause):
        read(text)

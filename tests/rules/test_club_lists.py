"""A club's own lists and prices: what is read, and what is refused with its line and cause."""

import random
import re
from pathlib import Path

import pytest

from rules.lists import (
    BUNDLED,
    LONGEST_FILE,
    LONGEST_PRICES,
    BadList,
    ClubPrices,
    Step,
    When,
    Word,
    read_list,
    read_prices,
    write_prices,
)
from rules.roster.founding import value
from rules.roster.market import Market
from rules.roster.rating import warnings
from rules.roster.skills import skills_open_to
from tests.rules.musters import Muster

PAGE = Path(__file__).parents[2] / "docs/lists.md"
SMALL = """name = "Rat Catchers"

[[class]]
name = "Master"
rank = "leader"
profile = { M = 4, WS = 4, BS = 4, S = 3, T = 3, W = 1, I = 4, A = 1, Ld = 8 }
fee = 60
race = "human"
equipment = ["Sewer"]

[[class]]
name = "Lad"
rank = "henchman"
profile = { M = 4, WS = 2, BS = 2, S = 3, T = 3, W = 1, I = 3, A = 1, Ld = 6 }
fee = 15
rules = ["Stupidity"]

[[equipment]]
name = "Sewer"

[equipment.prices]
Dagger = 2
"Light armour" = 20

[[rule]]
name = "Old Grudge"
who = ["Master"]
text = "He hates Skaven."
effects = [
    { word = "fear" },
    { word = "hates", what = "skaven", when = "sword" },
]
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("fee = 15", "fee = -1", 15, "from 0 to 5000"),
        ("fee = 15", 'fee = "15"', 15, "without quotes"),
        ("fee = 15", "fee = true", 15, "whole number"),
        ("fee = 15", "fee = 1" + "0" * 900, 15, "whole number"),
        ("fee = 15", "fees = 15", 15, 'Did you mean "fee"?'),
        ("fee = 15\n", "", 11, "fee is missing"),
        ("fee = 15", "fee = ", 15, "not TOML"),
        ('"Lad"', "“Lad”", 12, "curly quotes"),
        ('"Lad"', '"Masters"', 12, "used twice"),
        ('"Lad"', f'"{"a" * 61}"', 12, "60 characters"),
        ('"Lad"', '"La\\u0000d"', 12, "visible text"),
        ('"henchman"', '"leader"', 13, "only one class"),
        ('"henchman"', '"minion"', 13, "leader, hero, henchman"),
        ("WS = 2", "WS = 11", 14, "WS must be"),
        (", Ld = 6", "", 14, "Ld is missing"),
        ('["Stupidity"]', '["Stupidty"]', 16, 'Did you mean "Stupidity"?'),
        ('"human"', '"hooman"', 8, "not a race"),
        ('["Sewer"]', '["Drain"]', 9, "[[equipment]]"),
        ('"Light armour"', '"Lite armour"', 23, 'Did you mean "Light armour"?'),
        ('["Master"]', '["Boss"]', 27, "not a class"),
        ('"fear"', '"explode"', 30, 'cannot be "explode"'),
        ('"fear"', '"fear", n = 2', 30, "n does not belong"),
        ('"fear"', '"ward", n = 1', 30, "from 2 to 6"),
        ('"fear"', '"gain_skill", what = "Flying"', 30, "not a skill"),
        ('when = "sword"', 'when = "tuesday"', 31, 'cannot be "tuesday"'),
        ('when = "sword"', 'when = "founding"', 31, 'cannot be "founding"'),
        ('"skaven"', '"cats"', 31, 'cannot be "cats"'),
        ("Dagger = 2", "a." * 600 + "b = 2", 22, "1000 characters"),
    ],
)
def test_a_bad_list_gets_its_line_and_cause(old, new, line, cause):
    with pytest.raises(BadList) as refused:
        read_list(SMALL.replace(old, new))
    assert refused.value.line == line
    assert cause in refused.value.cause


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SMALL + "#\n" * LONGEST_FILE, "limit is 40,000"),
        ("a = " + "[\n" * 5000, "brackets"),
        ("", "name is missing"),
        ('name = "Nobody"', "needs a .*class"),
    ],
    ids=["long", "deep", "empty", "no classes"],
)
def test_a_file_that_is_no_list_is_refused(text, cause):
    with pytest.raises(BadList, match=cause):
        read_list(text)


def test_a_list_saved_on_windows_is_the_same_list():
    assert read_list("\ufeff" + SMALL.replace("\n", "\r\n")) == read_list(SMALL)


def test_any_value_of_the_wrong_kind_is_refused_or_read_and_nothing_else():
    lines = BUNDLED.list_named("Marauders").source.split("\n")
    values = [
        "1",
        "-1",
        "1.5",
        "true",
        '"x"',
        '""',
        "[]",
        "[1]",
        "[[]]",
        "{}",
        "[{}]",
        "2026-01-01",
    ]
    keyed = [n for n, line in enumerate(lines) if " = " in line and not line.startswith(" ")]
    chance = random.Random(1)
    refusals = []
    for n in chance.sample(keyed, 60):
        changed = f"{lines[n].split(' = ')[0]} = {chance.choice(values)}"
        try:
            read_list("\n".join([*lines[:n], changed, *lines[n + 1 :]]))
        except BadList as refused:
            refusals.append(refused.line)
    assert len(refusals) > 35
    assert all(refusals)


def test_the_example_in_the_docs_is_a_list_that_a_warband_can_be_founded_on():
    example = PAGE.read_text("utf-8").split("```toml\n")[1].split("```")[0]
    club = BUNDLED.with_list(read_list(example))
    band = Muster("Sewer Jacks", club)
    master = band.hero("Master Catcher", "Sword")
    band.group(2, "Sewermen", "Mace")
    band.group(2, "Terriers")
    assert value(*band.whole) == 70 + 2 * 28 + 2 * 10
    assert warnings(*band.whole, founding=True) == []
    assert "Slippery" in [skill.name for skill in skills_open_to(master, "Rat Catchers", club)]
    assert Market("Rat Catchers", club).ware("Wardog").price == 20


def test_the_docs_name_only_words_conditions_and_steps_that_exist():
    section = PAGE.read_text("utf-8").split("| For | Words |")[1].split("## What comes")[0]
    keys = {"when", "vs", "not_vs", "having", "items", "not_items", "step", "living", "fearsome"}
    assert set(re.findall(r"`(\w+)`", section)) <= {*Word, *When, *Step, *keys}


def test_a_clubs_new_list_is_its_own():
    club = BUNDLED.with_list(read_list(SMALL))
    assert club.class_named("Lads", "rat catchers").fee == 15
    assert club.lists()[-1].name == "Rat Catchers"
    assert BUNDLED.list_named("Rat Catchers") is None


def test_an_edited_list_takes_the_place_of_its_namesake_and_a_renamed_one_does_not():
    source = BUNDLED.list_named("Reikland").source.replace("fee = 60", "fee = 70")
    edited = BUNDLED.with_list(read_list(source))
    assert edited.list_named("Reikland").leader.fee == 70
    assert len(edited.lists()) == len(BUNDLED.lists())
    renamed = BUNDLED.with_list(read_list(source.replace("Reikland Mercenaries", "Talabheim")))
    assert renamed.list_named("Talabheim").leader.fee == 70
    assert renamed.list_named("Reikland").leader.fee == 60


def test_prices_are_read_as_organisers_paste_them():
    club = read_prices(
        "\ufeff# Our league\r\n- light armor: 10 gc\r\nHeavy armour = 30\n\nHelm\t5\nSling 4\n"
        "Ogre Bodyguard - 90\nBanned: Crimson Shade, warlock\nMandrake Root: banned\n"
        "Starting Gold: 550"
    )
    assert club == ClubPrices(
        prices=(
            ("Light armour", 10),
            ("Heavy armour", 30),
            ("Helmet", 5),
            ("Sling", 4),
            ("Ogre Bodyguard", 90),
        ),
        banned=("Crimson Shade", "Warlock", "Mandrake Root"),
        starting_gold=550,
    )
    assert read_prices(write_prices(club)) == club
    catalogue = BUNDLED.with_prices(club)
    assert catalogue.fee_of(catalogue.hireling("Ogre")) == 90
    assert [catalogue.starting_gold(name) for name in ("Undead", "Marienburg")] == [550, 650]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Light armour", "a colon"),
        ("Light armour: cheap", "whole number"),
        ("Light armour: -5", "whole number"),
        ("Light armour: 99999", "0 to 5000"),
        ("Halbard: 5", "Did you mean Halberd"),
        ("Banned: Laser", "nothing is called"),
        ("Sword: 9", "already priced at 8"),
        ("Gromril weapon: 9", "plain weapon"),
    ],
)
def test_a_bad_price_gets_its_line_and_cause(line, cause):
    with pytest.raises(BadList, match=f"Line 2: .*{cause}"):
        read_prices(f"Sword: 8\n{line}")


def test_prices_have_a_size_limit():
    with pytest.raises(BadList, match="limit"):
        read_prices("#" * (LONGEST_PRICES + 1))

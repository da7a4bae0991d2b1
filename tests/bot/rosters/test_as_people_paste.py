"""Rosters as they come from forums, sheets and other tools: read exactly, or refused for cause."""

import json

import pytest

from bot.rosters import lines
from bot.rosters.checking import check
from bot.rosters.reading import read_roster
from rules.hero import Malformed
from tests.bot.rosters.samples import table, workbook

PROFILE = "M4 WS4 BS3 S3 T3 W1 I3 A1 Ld7"
STATS = {"m": 4, "ws": 4, "bs": 3, "s": 3, "t": 3, "w": 1, "i": 3, "a": 1, "ld": 7}
ODO = f"Odo (Captain): {PROFILE}"
FORUM = "Type: Reikland\nAda (Captain)\n"
COLUMNS = "M,WS,BS,S,T,W,I,A,Ld"
ROW = "4,4,3,3,3,1,3,1,7"
TABLE = f"{COLUMNS}\n{ROW}".replace(",", " ")


def read(text):
    return read_roster(text.encode())


def refusal(text):
    with pytest.raises(Malformed) as error:
        read(text)
    return str(error.value)


def gear(warrior):
    return [item for item in warrior.items if item != "Dagger"]


@pytest.mark.parametrize(
    "head",
    [
        "Wim (Champion) $40",
        "Wim (Champion) [40 gc]",
        "Wim (40 gc) (Champion)",
        "Wim, Champion (40 GK)",
        "Wim, Champion (40 pts)",
        "Wim - Champion - 40gc",
    ],
)
@pytest.mark.parametrize("between", [": ", "\n"])
def test_a_price_beside_a_name_is_his_cost_and_no_number_of_models(head, between):
    (wim,) = read(f"{head}{between}{PROFILE}").heroes
    assert (wim.name, wim.unit, wim.cost) == ("Wim", "Champion", 40)


@pytest.mark.parametrize("name", ["Wim, Champion", "Wim - Champion", "Wim 40 gc", "Mort", "Dead"])
def test_a_name_that_looks_like_more_reads_back(name):
    roster = read(f'"{name}": {PROFILE}')
    assert read(lines.write(roster)).heroes[0].name == name


def test_a_number_before_a_word_that_is_no_class_is_doubted():
    roster = read(f"{ODO}\nSven (2 kills): {PROFILE}")
    assert "Sven (line 2) is taken for henchmen" in roster.warnings[0]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (f"{ODO}\nWim (Champion): {PROFILE}, Axe (DEAD)", "line 2: he is marked “DEAD”"),
        (f"{ODO}\nWim (dead): {PROFILE}", "line 2: he is marked"),
        (f"{ODO}\n## Fallen\nWim: {PROFILE}", "line 2: “## Fallen” begins a list"),
        (f"Odo\n{PROFILE}\nGear\nAxe\nDead heroes:\nWim\n{PROFILE}", "line 5: “Dead heroes:”"),
        (f"Name,{COLUMNS},Status\nOdo,{ROW},\nWim,{ROW},Dead", "line 3: he is marked"),
        (f"{FORUM}Wim (Champion): R.I.P.", "line 3: he is marked"),
    ],
)
def test_the_dead_are_not_read_as_living(text, why):
    assert why in refusal(text)


@pytest.mark.parametrize(
    "text",
    [
        f"{ODO}\nWim (Champion): {PROFILE}",
        f"{FORUM}Wim (Champion): Axe\nPikes (3 Warriors): Spear",
        f"Heroes\nOdo\nEXP\n2\n{TABLE}\nWim\nEXP\n3\n{TABLE}",
        "Undead\n- Vampire (110) + bow (10)\n- Necromancer (35)\n- 3 Dregs (60)",
    ],
)
def test_line_breaks_may_become_slashes_but_not_spaces(text):
    assert read(text.replace("\n", " // ")) == read(text)
    assert "all on one line" in refusal(text.replace("\n", " "))


@pytest.mark.parametrize(
    "line",
    [
        "Champion Wim: Axe",
        'Champion "Wim" - Axe',
        "[b]Wim[/b] - [color=red]Champion[/color] - Axe [40 gc]",
        "Wim, Champion (35) + Axe (5) = 40",
        "Champion Wim (8 exp) - Axe @ 5",
    ],
)
def test_more_ways_to_write_a_hero(line):
    wim = read(FORUM + line).heroes[1]
    assert (wim.name, wim.unit, wim.xp, gear(wim)) == ("Wim", "Champion", 8, ["Axe"])


def test_a_hero_may_share_a_famous_hired_swords_name():
    johann = read(f"{FORUM}Johann - Champion - no equipment").heroes[1]
    assert (johann.name, johann.unit, gear(johann)) == ("Johann", "Champion", [])


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (f"{FORUM}Champion, 2 Youngbloods", "line 3: “2 Youngbloods” looks like another"),
        (f"{FORUM}Champion: Axe; Youngblood: Club", "line 3: “Youngblood: Club” looks like"),
        (f"{FORUM}Champion (11): Axe", "line 3: I cannot tell what the 11 is"),
        (f"{FORUM}3 - Warriors - Spear", "line 3: I cannot tell what the 3 is"),
        (f"{FORUM}### Wim (Champion)\n- Axe", "line 3: “### Wim (Champion)” looks like a warrior"),
        (f"{FORUM}Stash:\n- Bow", "line 4: I cannot tell whose “- Bow” is"),
        (f"{FORUM}Notes:\n- buy a bow", "line 4 has no profile, and I find no class"),
        (f"{FORUM}- Champion: Axe\n- Lad with club", "line 4 has no profile, and I find no class"),
        (f"{FORUM}Any thoughts?", "line 3 has no profile, and I find no class in “Any"),
        (f"{FORUM}Type: Champion", "line 3: this Champion has no profile"),
        ("Odo the Bold - Sword, Helmet\nVampire - Bow", "line 1 has no profile"),
    ],
)
def test_a_forums_list_is_refused_for_its_true_cause(text, why):
    assert why in refusal(text)


def test_unknown_gear_is_told_by_its_deeper_bullet():
    wim = read(f"{FORUM}- Wim (Champion)\n  - Lucky boot\n- Axe").heroes[1]
    assert gear(wim) == ["Lucky boot", "Axe"]


def test_a_line_below_a_heading_is_not_the_gear_of_the_warrior_above():
    roster = read(f"{FORUM}Henchmen\n- Pikers, Spear")
    assert gear(roster.heroes[0]) == []
    assert "Line 4 is left out" in roster.warnings[0]


def test_a_warrior_who_is_struck_out_is_said_to_be():
    assert "Line 3 is left out" in read(f"{FORUM}~~Wim (Champion): Axe~~").warnings[0]


def test_gear_that_may_be_a_whole_groups_is_doubted():
    roster = read(f"{FORUM}3 Warriors: 3 shields\n2 Swordsmen: 2 swords each")
    assert gear(roster.henchmen[1].model) == ["swords", "swords"]
    assert check(roster).doubts == (
        "Warriors: each is given 3x shields. For one each, write it once",
    )


def test_gold_and_shards_in_the_stash_are_pointed_out():
    roster = read(f"Stash: 37 gc, 2 wyrdstone, Sword\n{ODO}")
    assert ["is not counted" in warning for warning in roster.warnings] == [True, True]


def test_movement_in_centimetres_is_doubted():
    roster = read("Odo (Capitán): M10 HA4 HP4 F3 R3 H1 I4 A1 L8, 24 puntos de experiencia")
    assert roster.heroes[0].xp == 24
    assert "10 cm is M4" in check(roster).doubts[0]


def test_a_hired_swords_upkeep_may_stand_below_its_label():
    roster = read(f"Odo\nCAPTAIN\n{PROFILE}\nHIRED SWORDS\nOgg\nOGRE\nUPKEEP\n25 gc\n{PROFILE}")
    assert roster.notes["Ogg"].upkeep == 25


def test_a_sheets_numbered_columns():
    header = f"Name,No.,{COLUMNS},Weapon 1,Weapon 2"
    roster = read(f"{header}\nOdo,1,{ROW},Sword,Axe\nPikes,3,{ROW},Spear\nTotal cost: 200")
    assert roster.heroes[0].items == ("Sword", "Axe")
    assert roster.henchmen[0].count == 3
    rows_numbered = read(f"No.,Name,{COLUMNS}\n1,Odo,{ROW}\n2,Wim,{ROW}")
    assert len(rows_numbered.heroes) == 2


def test_bold_names_in_a_markdown_table():
    assert read(f"Name,{COLUMNS}\n**Odo**,{ROW}".replace(",", "|")).heroes[0].name == "Odo"


@pytest.mark.parametrize(
    "group", [{"name": "Pikes", "models": [{"n": 1}] * 3}, {"nom": "Pikes", "nombre": 3}]
)
def test_a_groups_number_in_json(group):
    heroes = [{"name": "Odo", "stats": STATS}, {"name": "Wim", "stats": STATS, "isDead": True}]
    roster = read(json.dumps({"heroes": heroes, "henchmen": [group | {"stats": STATS}]}))
    assert [hero.name for hero in roster.heroes] == ["Odo"]
    assert (roster.henchmen[0].model.name, roster.henchmen[0].count) == ("Pikes", 3)


def test_advances_kept_apart_from_the_profile_are_not_passed_over():
    odo = {"name": "Odo", "type": "Captain", "advances": {"ws": 1}}
    assert "“advances”" in refusal(json.dumps({"heroes": [odo | {"baseStats": STATS}]}))
    roster = read(json.dumps({"heroes": [odo | {"stats": STATS}]}))
    assert roster.warnings == ("Not read for Odo: advances",)


def test_a_sheet_with_a_column_for_each_warrior_is_told_so():
    rows = [["Name", "Odo", "Wim"], *([stat, 4, 3] for stat in STATS), ["XP", 20, 8]]
    texts = [table(mark, rows) for mark in (",", ";", "\t", " | ", "   ")]
    texts.append(table(",", [row[:2] for row in rows]))
    for data in (*map(str.encode, texts), workbook(rows)):
        with pytest.raises(Malformed, match="a column for each warrior"):
            read_roster(data)


@pytest.mark.parametrize("marks", ["（）:,", "（）：，", "【】：、", "[]:,", "{}:,"])
@pytest.mark.parametrize("layout", ["{}: {}, {}", "{}\n{}\nGear: {}", "{0}: {2}"])
def test_other_brackets_and_wide_punctuation(marks, layout):
    profile = "M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7"
    odo = layout.format("Odo(Champion)", profile, "Sword, Helmet")
    pikes = layout.format("Pikes (3 Warriors)", profile, "Spear")
    usual = f"Type: Reikland\n{odo}\n{pikes}"
    roster = read(usual.translate(str.maketrans("():,", marks)))
    assert (roster, roster.henchmen[0].count) == (read(usual), 3)


@pytest.mark.parametrize("name", ["太郎（赤）", "太郎：赤、白", "Odo（Champion）"])
def test_a_name_with_wide_punctuation_reads_back(name):
    hero = lines.read_hero_line(f'"{name}": M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7')
    assert read(lines.hero_line(hero)).heroes[0].name == name


def test_a_value_that_stands_before_its_label_is_not_dropped():
    warriors = f"\nName,{COLUMNS}\nOdo,{ROW}"
    with pytest.raises(Malformed, match=r"line 1: put “100” after “Gold:”"):
        read("100,Gold:" + warriors)
    assert read("Shards:,2,Gold:," + warriors).shards == 2


def test_army_builder_gear_is_found_wherever_the_names_stand():
    rows = [
        ["Unit Name", "##", *COLUMNS.split(",")],
        ["Odo", "1", *ROW.split(",")],
        ["", "Step Aside", "A save in melee.", "[0]", *[""] * 7],
    ]
    for layout in (rows, [row[::-1] for row in rows]):
        (odo,) = read("\n".join(map("\t".join, layout))).heroes
        assert odo.items == ("Step Aside",)

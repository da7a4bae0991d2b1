import contextlib
import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rosters import lines
from bot.rosters.reading import read_roster
from bot.rosters.roster import Reading, Roster, Unreadable
from rules.hero import STATS, Malformed
from tests.bot.rosters import samples
from tests.bot.rosters.samples import (
    FILES,
    HEROES,
    LINES,
    ROWS,
    TEXTS,
    TOOLHEIM,
    model,
    table,
    upgrade,
)

EXPECTED = Roster("The Hand", "Reikland", 47, HEROES)
PLAIN = "M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8"


def read(data):
    """The heading and the heroes; test_whole_warband.py has the rest."""
    found = read_roster(data.encode() if isinstance(data, str) else data)
    return Roster(found.name, found.type, found.gold, found.heroes)


@pytest.mark.parametrize("name", FILES)
def test_every_format(name):
    assert read(FILES[name]) == EXPECTED


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_as_windows_saves_it(name, encoding):
    text = TEXTS[name].replace("\n", "\r\n\r\n").replace("d'Arc", "d’Arc")
    assert read(text.encode(encoding)) == EXPECTED


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1250") for name in ("Michał Żółć z Łąki", "Paweł", "Gąsior", "Jiří Dvořák")),
        *((name, "cp1251") for name in ("Святослав Храбрый", "Иван")),
        *((name, "cp1252") for name in ("Hélène", "François l'Épée", "Irène", "Iñigo", "Muñoz")),
    ],
)
def test_other_windows_encodings_are_read_with_a_warning(name, encoding):
    roster = read_roster(f"{name}: {PLAIN}".encode(encoding))
    assert (roster.heroes[0].name, len(roster.warnings)) == (name, 1)


@pytest.mark.parametrize(
    "profile",
    [
        "m4 ws5 bs4 s3 t3 w1 i4 a2 ld8",
        "M 4, WS 5, BS 4, S 3, T 3, W 1, I 4, A 2, LD 8, Sv 6+",
        "M:4 WS:5 BS:4 S:3 T:3 W:1 I:4 A:2 Ld:8",
        "WS5/BS4/S3(4)/T3/W1/I4/A2/Ld8/M4",
        "M4WS5BS4S3T3W1I4A2Ld8",
        "4 5 4 3 3 1 4 2 8",
    ],
)
def test_a_profile_as_people_type_it(profile):
    typed = LINES.replace("M4 WS5 BS4 S3 T3 W1 I4 A2 Ld8", profile).replace("23 XP", "xp: 23")
    assert read(f"My warband, season 2\n\n{typed}".replace("Pieter", "- Pieter")) == EXPECTED


def test_columns_in_any_order_under_their_synonyms():
    header = [
        "hero",
        "CLASS",
        "Movement",
        "Weapon Skill",
        *STATS[2:],
        "Exp.",
        "Captain",
        "Special rules",
        "Gear",
    ]
    rows = [["Our roster"], [], *ROWS[:3], *(row[::-1] for row in (header, *ROWS[4:])), ["", ""]]
    assert read(table(";", rows)) == EXPECTED


@pytest.mark.parametrize("name", ["lines", "csv", "companion B"])
def test_pasted_with_a_chats_code_fence(name):
    assert read(f"```text\n{TEXTS[name]}\n```\n") == EXPECTED


@pytest.mark.parametrize("xp", ["23.0", "23,00", "2.3E+01", "23 XP", " +23"])
def test_numbers_as_spreadsheets_write_them(xp):
    assert read(table(";").replace(";23;", f";{xp};")) == EXPECTED


def test_twins_get_distinct_names_and_missing_gold_stays_unknown():
    roster = read(f"Jan: {PLAIN}\nJAN: {PLAIN}\nJan 2: {PLAIN}")
    assert ([hero.name for hero in roster.heroes], roster.gold) == (["Jan", "JAN 3", "Jan 2"], None)


def test_toolheim_quirks():
    text = TOOLHEIM.replace("Arc(", "Arc {175GC} (").replace(
        "Leader, Step", "Mutation: Spines, Leader, Step"
    )
    leader, pieter = read(
        text.replace(
            "      weapons:\n        -", "      hiredsword: true\n      weapons:\n        -"
        )
    ).heroes
    assert (leader.name, leader.cost, leader.items[0], pieter.hired_sword) == (
        "Jürgen d'Arc",
        175,
        "Mutation: Spines",
        True,
    )


def test_battlescribe_quirks():
    cost = [
        {"name": " gc", "typeId": "points", "value": "30.0"},
        {"typeId": "wb-rating", "value": 5},
    ]
    twins = model(replace(HEROES[1], items=()), customName="", number=2, costs=cost)
    promoted = {
        "name": "Hero Warriors",
        "type": "unit",
        "categories": [{"name": "Henchmen"}],
        "selections": [model(HEROES[1], "None"), upgrade("Promoted")],
    }
    hired = model(HEROES[1], "Hired Swords", customName="Ogg")
    roster = read(samples.as_xml(samples.recruit(twins, promoted, hired=[hired])))
    assert roster.gold is None
    assert [(hero.name, hero.cost, hero.hired_sword) for hero in roster.heroes] == [
        ("Youngblood", 15, False),
        ("Youngblood 2", 15, False),
        ("Warriors", None, False),
        ("Ogg", None, True),
    ]


REFUSED = {
    "a missing stat": (LINES.replace(" I3", ""), "line 5: Pieter has no I"),
    "a stat out of range": (LINES.replace("WS2", "WS12"), "line 5: Pieter's WS is “12”"),
    "a stat twice": (LINES.replace("BS2", "WS3"), "line 5: WS is given twice"),
    "two heroes on a line": (LINES.replace("Helmet\n", "Helmet, "), "line 4"),
    "a line carried on": (LINES + "Sword, Shield", "line 6 has no profile"),
    "a lost comma": (LINES.replace("XP, Leader", "XP Leader"), "needs a comma"),
    "two leaders": (LINES + f"Jan: {PLAIN}, Leader", "both"),
    "two sums of gold": (LINES + "Gold: 12", "line 6: the warband's gold is given twice"),
    "unclear gold": (LINES.replace("47", "1.200"), "line 3: the gold is “1.200”"),
    "an unquoted list": (table().replace("Helmet", "Helmet,Axe"), "line 5 has more cells"),
    "an open quote": (table().replace("Step", '"Step'), "never closed"),
    "a missing column": (table().replace(",Ld,", ",Luck,"), "no Ld column"),
    "an unclear leader": (table().replace("yes", "maybe"), "line 5: leader is “maybe”"),
    "a formula never run": (
        samples.workbook([*ROWS[:4], [*ROWS[4][:11], "=20+3"]]),
        "row 5 has a formula",
    ),
    "a lost dash": (TOOLHEIM.replace('- hero: "', '  hero: "'), "line 12"),
    "broken JSON": (TEXTS["companion B"][:200], "line"),
    "unnamed PDF fields": (samples.pdf("Text"), "no fields named"),
    "another game": (samples.as_xml(samples.recruit(system="Gorkamorka")), "for Gorkamorka"),
    "a shopping list": ("| | Cost |\n| Sling | 2 |", "no hero profiles"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0", "not text"),
    "two encodings": (LINES.encode() + f"Noël: {PLAIN}".encode("cp1252"), "two text encodings"),
    "nothing": (b"", "no hero profiles"),
    "too many heroes": (f"Jan: {PLAIN}\n" * 51, "50 heroes"),
    "too big": (b" " * (2**23 + 1), "8 MiB"),
    "a zip bomb": (samples.zipped(b" " * (2**25 + 1)), "32 MiB"),
    "deep JSON": ("[" * 100_000, "nested"),
    "deep XML": ("<roster>" + "<a>" * 100_000, "nested"),
    "XML entities": (
        '<?xml version="1.0"?><!DOCTYPE r [<!ENTITY a "b">]><roster>&a;</roster>',
        "unsafe",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_the_place_and_the_cause(name):
    data, cause = REFUSED[name]
    with pytest.raises(Malformed, match=cause):
        read(data)


def test_a_file_without_profiles_hands_back_lines_to_fill_in():
    models = [{"uid": 1, "name": "Sven", "exp": 33, "qty": 1}, {"uid": 2, "name": "Dogs", "qty": 5}]
    builder = json.dumps(
        {"wb": "norse", "name": "Raid", "goldNow": 54, "leaderUid": 1, "models": models}
    )
    for data in (builder, f"A printed list\nMORDHEIM-DATA: {builder}"):
        with pytest.raises(Unreadable, match="no profiles") as refusal:
            read(data)
        roster = read(refusal.value.template.replace("?", "3"))
        assert (roster.gold, [(h.name, h.xp, h.leader) for h in roster.heroes]) == (
            54,
            [("Sven", 33, True)],
        )


MARKS = "ab MWSx12,;:()[]\"'-#.*|/ł🐐"
words = st.text(st.sampled_from(MARKS) | st.characters(), max_size=14)


def odd_rosters(count):
    """Not from Hypothesis, whose draws depend on which modules happen to be imported."""
    luck = random.Random(1)

    def letter():
        anything = chr(luck.randrange(luck.choice([0x80, 0x800, 0xD800])))
        return luck.choice([luck.choice(MARKS), anything])

    def words():
        return "".join(letter() for _ in range(luck.randint(0, 14)))

    def maybe(most):
        return luck.choice([None, luck.randint(0, most)])

    def hero():
        return {
            "name": words(),
            "stats": {stat: luck.randint(0, 10) for stat in STATS},
            "unit": words(),
            "xp": luck.randint(0, 200),
            "items": [words() for _ in range(luck.randint(0, 4))],
            "cost": maybe(500),
            "hired_sword": luck.random() < 0.5,
        }

    for _ in range(count):
        yield words(), words(), maybe(10**6), [hero() for _ in range(luck.randint(1, 4))]


def test_export_then_import_is_the_identity():
    tricky = {"name": "Gold", "stats": dict.fromkeys(STATS, 1), "items": ["T4", "S3 A2", "HERO"]}
    cases = [("M4 WS4", "A 1 S 2", 0, [tricky]), *odd_rosters(600)]
    rosters = list(filter(None, (odd_roster(*case) for case in cases)))
    assert len(rosters) >= 400
    for roster in rosters:
        assert replace(read_roster(lines.write(roster).encode()), warnings=()) == roster


def odd_roster(name, kind, gold, listed):
    reading = Reading()
    with contextlib.suppress(Malformed):
        for what, value in (("name", name), ("type", kind), ("gold", gold)):
            reading.state(what, value, "")
        for n, hero in enumerate(listed):
            if n < 2:
                reading.add("", **hero, leader=n == 1)
            else:
                del hero["hired_sword"]
                reading.add_group("", **hero, count=n)
                reading.state("shards", n, "")
                reading.state("stash", "\n".join(hero["items"]), "")
    return replace(reading.finish(), warnings=()) if reading.heroes else None


@settings(max_examples=600)
@given(
    st.sampled_from(sorted(FILES)),
    st.lists(
        st.tuples(
            st.floats(0, 1),
            st.integers(0, 40),
            st.binary(max_size=4)
            | st.sampled_from([b"null", b"[]", b"{}", b'"', b"\n", b"-1", b"9" * 5000]),
        ),
        min_size=1,
        max_size=3,
    ),
)
def test_damaged_input_is_read_or_refused(name, cuts):
    data = FILES[name]
    for where, length, patch in cuts:
        at = int(where * len(data))
        data = data[:at] + patch + data[at + length :]
    with contextlib.suppress(Malformed):
        assert read(data).heroes


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words,
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["name", "stats", "selections"]), inner, max_size=2)
    ),
    max_leaves=4,
)


@settings(max_examples=300)
@given(
    st.sampled_from(["companion A", "companion B", "companion C", "new recruit"]),
    st.randoms(),
    junk,
)
def test_json_of_the_wrong_shape_is_read_or_refused(name, random, value):
    root = node = json.loads(TEXTS[name])
    while True:
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (node[key] and isinstance(node[key], dict | list)) or random.random() < 0.15:
            break
        node = node[key]
    node[key] = value
    with contextlib.suppress(Malformed):
        assert read(json.dumps(root)).heroes


@pytest.mark.parametrize(
    "line",
    [
        "Ulf (Captain): P, 20 XP, Leader, Skills: Dodge, Step Aside, Equipment: Sword, Shield",
        "Ulf (Captain): P, Leader (20 XP), Dodge / Step Aside, Sword & Shield",
        "Ulf (Captain): P (20 XP), Leader, Dodge and Step Aside, Sword 10gc, Shield",
        "Ulf (Captain): P - 20 exp - Leader - Dodge - Step Aside - Sword - Shield",
        "Ulf (Captain): P | Exp 20 | Leader | Dodge, Step Aside | Sword, Shield",
        "Ulf (Captain, Leader, 20 XP): P, Dodge, Step Aside, Sword, Shield",
        "Ulf (Captain) (20 XP): P, Leader, Dodge, Step Aside, 1 Sword, Shield",
        "Ulf (Captain) 20xp: P, Leader, Dodge, Step Aside, Sword, Shield",
        "Ulf, Captain, 20 XP, P, Leader, Dodge, Step Aside, Sword, Shield",
        "Captain: Ulf P, 20 experience points, Leader, Dodge, Step Aside, Sword, Shield",
        "**Ulf (Captain):** P, 20 XP, Leader, Dodge, Step Aside, Sword, Shield",
        "Ulf (Captain) 4 4 4 3 3 1 4 1 8, 20 XP, Leader, Dodge, Step Aside, Sword, Shield",
        "Ulf (Captain): 4,4,4,3,3,1,4,1,8, 20 XP, Leader, Dodge, Step Aside, Sword, Shield",
    ],
)
def test_a_hero_line_in_anyones_style(line):
    usual = f"Ulf (Captain): {PLAIN}, 20 XP, Leader, Dodge, Step Aside, Sword, Shield"
    assert read(line.replace(" P", f" {PLAIN}")) == read(usual)


def test_sections_comments_and_asides_among_hero_lines():
    lines = [
        "## Heroes",
        "Ulf: P",
        "# Fang: P",
        "~~Pup: P~~",
        "Wyrdstone: 3",
        "Henchmen (7):",
        "Mob: P",
        "Hired Swords:",
        "Ogg: P",
        "Gold: 5",
    ]
    roster = read_roster("\n".join(lines).replace(": P", f": {PLAIN}").encode())
    assert [(hero.name, hero.hired_sword) for hero in roster.heroes] == [
        ("Ulf", False),
        ("Ogg", True),
    ]
    assert (roster.gold, len(roster.warnings)) == (5, 3)


def test_a_sheets_henchmen_and_unused_rows_are_no_heroes():
    stats = ROWS[5][2:11]
    extra = [
        ["Mob", "Henchmen", *stats],
        [*[""] * 11, 0, "FALSE"],
        ["Henchmen (5)"],
        ["Dogs", "Hound", *stats],
    ]
    assert read(table(rows=[["Warband:", "", "Rating:", 120], *ROWS, *extra])) == EXPECTED


def test_toolheim_with_other_keys_and_block_lists():
    block = "skills: |\n        Leader\n        Step Aside\n      xp: 23"
    assert (
        read(TOOLHEIM.replace("rules: Leader, Step Aside", block).replace(" [23XP]", ""))
        == EXPECTED
    )


@pytest.mark.parametrize("four", ["4", "+4", "4.0", "4,00", "4E+00"])
def test_a_count_makes_a_group_however_a_spreadsheet_spells_it(four):
    table = "Name,Count,M,WS,BS,S,T,W,I,A,Ld\nOdo,1,4,4,3,3,3,1,3,1,7\n"
    table += f'Pikes,"{four}",4,3,3,3,3,1,3,1,7'
    roster = read_roster(table.encode())
    assert [(group.model.name, group.count) for group in roster.henchmen] == [("Pikes", 4)]

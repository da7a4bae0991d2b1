"""Henchmen, wyrdstone and the stash in every format, and the quirks of real rosters."""

import io
import json
from pathlib import Path

import openpyxl
import pytest

from bot.rosters import lines, tables
from bot.rosters.notes import Notes
from bot.rosters.reading import read_roster
from bot.rosters.roster import Unreadable, roster_as_json
from rules.hero import Malformed
from tests.bot.rosters import samples

QUIRKS = Path(__file__).parents[2] / "fixtures/rosters"
RIGHT = json.loads((QUIRKS / "expected.json").read_text("utf-8"))
ODO = "Odo (Champion): M4 WS4 BS3 S3 T3 W1 I3 A1 Ld7, 9 XP"
PROFILE = "M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7"
NUMBERS = [4, 3, 3, 3, 3, 1, 3, 1, 7]
HEADER = ["M", "WS", "BS", "S", "T", "W", "I", "A", "Ld"]


def row(*cells, mark=","):
    return mark.join(map(str, cells))


def companion():
    stats = dict(zip(HEADER, NUMBERS, strict=True))
    pikes = {"Name": "Pikes", "WarriorType": "Warriors", "Hero": 0, "HeadCount": 3, "Experience": 2}
    pikes["Equipment"] = [{"EquipmentName": "Spear"}]
    stash = [{"EquipmentName": "Sword"}, {"EquipmentName": "Axe", "Quantity": 2}]
    warriors = [stats | {"Name": "Odo", "Hero": 1}, stats | pikes]
    return json.dumps({"treasure": 3, "stash": stash, "warriors": warriors})


def battlescribe():
    pike = lines.read_hero_line(f"x (Warrior): {PROFILE}")
    nested = samples.model(
        pike, "None", number=3, selections=[samples.upgrade("Spear") | {"number": 3}]
    )
    unit = {"name": "Warriors", "customName": "Pikes", "type": "unit"}
    unit |= {"categories": [{"name": "Henchmen"}]}
    unit["selections"] = [nested, samples.upgrade("Experience") | {"number": 2}]
    things = {"Wyrdstone": 3, "Sword": 1, "Axe": 2}
    stash = {"name": "Stash", "selections": [{"name": k, "number": n} for k, n in things.items()]}
    return samples.as_xml(samples.recruit(samples.model(lines.read_hero_line(ODO)), unit, stash))


def workbook():
    book = openpyxl.Workbook()
    for cells in (
        ["Shards:", 3],
        ["Stash:", "Sword, 2x Axe"],
        ["Name", *HEADER],
        ["Odo", *NUMBERS],
    ):
        book.active.append(cells)
    sheet = book.create_sheet("Henchmen")
    sheet.append(["Name", "Type", "Qty", *HEADER, "XP", "Gear"])
    sheet.append(["Pikes", "Warriors", 3, *NUMBERS, 2, "Spear"])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


WHOLE = {
    "lines": f"Shards: 3\nStash: Sword, 2x Axe\n{ODO}\nHenchmen\n"
    f"Pikes (3 Warriors): {PROFILE}, 2 XP, Spear",
    "lines with no heading": f"Pikes (3x Warriors): {PROFILE}, 2 XP, Spear\n{ODO}\n"
    "Wyrdstone: 3 shards\nStash: Sword\nStash: 2 Axe",
    "csv": "\n".join(
        [
            "Shards:,3",
            'Stash:,"Sword, 2x Axe"',
            row("Name", "Type", "Count", *HEADER, "XP", "Gear"),
            row("Odo", "Champion", 1, *NUMBERS, 9, ""),
            row("Pikes", "Warriors", 3, *NUMBERS, 2, "Spear"),
        ]
    ),
    "toolheim": "shards: 3\nequipment: Sword, 2 Axe\nheros:\n  - hero: Odo (Champion) [9XP]\n"
    f"    stats: {PROFILE}\nhenchmen:\n  - group: Pikes {{105GC}} (3 Warriors) [2XP]\n"
    f"    stats: {PROFILE}\n    weapons: Spear\n#  - group: Gone (2 Warriors) [0XP]",
    "blocks": f"Shards: 3\nStash: Sword, 2x Axe\n\nOdo - Champion\n{PROFILE}\nXP: 9\n\nHenchmen\n"
    f"Pikes\nType: Warriors\nNumber: 3\n|{row(*HEADER, mark='|')}|\n|-|-|\n"
    f"|{row(*NUMBERS, mark='|')}|\nXP: 2\n- Spear",
    "companion": companion(),
    "battlescribe": battlescribe(),
    "xlsx": workbook(),
}


def read(data):
    return read_roster(data.encode() if isinstance(data, str) else data)


@pytest.mark.parametrize("name", WHOLE)
def test_every_format_reads_the_whole_warband(name):
    found = roster_as_json(read(WHOLE[name]))
    assert [hero["name"] for hero in found["heroes"]] == ["Odo"]
    assert (found["shards"], found["stash"]) == (3, ("Sword", "Axe", "Axe"))
    (group,) = found["henchmen"]
    pikes = {"name": "Pikes", "unit": "Warriors", "count": 3, "xp": 2, "items": ["Spear"], "WS": 3}
    assert group.items() >= pikes.items()
    assert found["rating"] == 5 + found["heroes"][0]["xp"] + 21


def test_the_template_holds_a_whole_warband():
    found = read(tables.TEMPLATE)
    assert (len(found.heroes), found.henchmen[0].count, found.stash) == (2, 3, ("Lantern",))


def includes(found, right):
    if isinstance(right, dict):
        return all(includes(found[key], value) for key, value in right.items())
    if isinstance(right, list) and isinstance(right[0], dict):
        return len(found) == len(right) and all(map(includes, found, right))
    return set(right) <= set(found) if isinstance(right, list) else found == right


@pytest.mark.parametrize("name", RIGHT)
def test_a_quirk_is_read_rightly(name):
    found = roster_as_json(read((QUIRKS / name).read_bytes()))
    assert includes(found, RIGHT[name]), found
    assert not any("xperience" in item or "Miss" in item for item in found["heroes"][0]["items"])


def test_other_spellings_are_all_recognised():
    assert read((QUIRKS / "item-synonym.txt").read_bytes()).unrecognised() == []


@pytest.mark.parametrize(
    ("name", "words"),
    [("pdf-numbered-fields.pdf", "only numbered"), ("pdf-printout.pdf", "printout")],
)
def test_a_pdf_that_cannot_be_read_is_called_what_it_is(name, words):
    with pytest.raises(Unreadable, match=f"{words}.*builder's own file"):
        read((QUIRKS / name).read_bytes())


def test_a_builders_template_reads_once_its_profile_is_filled_in():
    with pytest.raises(Unreadable) as refusal:
        read((QUIRKS / "builder-template.json").read_bytes())
    assert "+1 WS" in refusal.value.template
    found = read(refusal.value.template.replace("?", "4"))
    (odo,) = found.heroes
    assert (found.type, odo.unit, odo.items) == (
        "Mercenaries",
        "Captain",
        ("Helmet", "Sword", "Hardened"),
    )


def test_an_army_builder_table_with_a_group_a_lone_henchman_and_gold():
    rows = [
        ["Unit Name", "##", *HEADER, "Save", "Exp", "Cost"],
        ["Odo (Champion)", 1, *NUMBERS, "-", 9, 50],
        ["Sword; Gold (x20)"],
        ["Pikes (Warriors)", 4, *NUMBERS, "-", 0, 140],
        ["", "Spear", "A long stick.", "[10]"],
        ["Marksmen", 1, *NUMBERS, "-", 0, 25],
    ]
    found = read("\n".join(row(*cells, mark="\t") for cells in rows))
    assert (found.gold, [hero.items for hero in found.heroes]) == (20, [("Sword",)])
    assert [(g.model.name, g.count, g.model.cost, g.model.items) for g in found.henchmen] == [
        ("Pikes", 4, 35, ("Spear",)),
        ("Marksmen", 1, 25, ()),
    ]


def test_no_henchman_blocks_a_roster():
    squigs = f"Squigs (2 Cave Squigs): {PROFILE.replace('M4', 'M2D6')}"
    found = read(f"{ODO}\nHenchmen\n{squigs}\nMob (2 Warriors): M4 WS3 BS3")
    assert [(group.count, group.model.profile.M) for group in found.henchmen] == [(2, 7)]
    assert found.warnings[0] == "The group at line 4 is left out: Mob has no S"


@pytest.mark.parametrize("head", ["3x Warriors", "Warriors x3", "Pikes (3 Warriors)", "Pikes x3"])
def test_a_counted_line_is_never_a_hero(head):
    found = read(f"Heroes\n{ODO}\n{head}: {PROFILE}")
    assert (len(found.heroes), [group.count for group in found.henchmen]) == (1, [3])


@pytest.mark.parametrize("written", ["9× Experience", "9x XP", "Experience x9", "Experience (9)"])
def test_experience_is_never_gear(written):
    (odo,) = read(f"Odo: {PROFILE}, {written}, Helmet").heroes
    assert (odo.xp, odo.items) == (9, ("Helmet",))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{ODO}, Experience", "line 1: .* needs its number"),
        (f"{ODO}\nHenchmen\nUlf: {PROFILE}, Leader", "line 3: Ulf is among the henchmen"),
        (f"Gold: 5\n{PROFILE}", "line 2: this profile has no name"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_line(text, cause):
    with pytest.raises(Malformed, match=cause):
        read(text)


def test_a_warriors_notes_survive_an_export():
    noted = (
        f"{ODO}, Misses 2 games, Skill lists (Combat, Strengh, Skaven), Upkeep 0, Advances owed 1"
    )
    found = read(f"{noted}\nHenchmen\nPikes (3): {PROFILE}, Raised (I, WS)")
    assert found.notes == {"Odo": Notes(2, ("Combat", "Strength", "Special"), 0, 1)}
    assert found.henchmen[0].raised == ("WS", "I")
    assert read(lines.write(found)) == found

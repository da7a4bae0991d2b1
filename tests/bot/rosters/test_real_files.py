"""Real players' rosters, which cannot be published with the project.

Set GOAT_ROSTERS to a folder that holds them and an expected.json.
"""

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from bot.rosters import lines
from bot.rosters.reading import read_roster
from bot.rosters.roster import Unreadable, as_json
from tests.tavern import text

FOLDER = Path(os.environ.get("GOAT_ROSTERS", ""))
pytestmark = pytest.mark.skipif(
    not os.environ.get("GOAT_ROSTERS"), reason="GOAT_ROSTERS is not set"
)


@pytest.fixture
def expected():
    return json.loads((FOLDER / "expected.json").read_text("utf-8"))


def trimmed(heroes, like):
    return sorted(({key: hero[key] for key in like[0]} for hero in heroes), key=lambda h: h["name"])


def test_every_file_reads_as_expected(expected):
    assert expected
    for name, right in expected.items():
        roster = read_roster((FOLDER / name).read_bytes())
        assert (roster.name, roster.type, roster.gold) == (
            right["name"],
            right["type"],
            right["gold"],
        )
        assert roster.henchmen
        assert not [warning for warning in roster.warnings if "left out" in warning]
        assert replace(read_roster(lines.write(roster).encode()), warnings=()) == replace(
            roster, warnings=()
        )
        assert trimmed(map(as_json, roster.heroes), right["heroes"]) == trimmed(
            right["heroes"], right["heroes"]
        )


@pytest.mark.parametrize(
    ("name", "gold", "heroes_xp", "groups"),
    [
        ("relic-print-1.txt", 5, [23, 11, 8, 8, 7, 0], [(3, 0), (1, 0)]),
        ("relic-print-2.txt", 5, [22, 13, 10, 13], [(1, 1), (1, 0)]),
        ("relic-screen-1.txt", 0, [23, 10, 11, 2, 0, 2], [(1, 3), (1, 2), (1, 3)]),
        ("relic-screen-2.txt", 1, [24, 14, 13, 11, 11, 0], [(1, 2), (1, 2), (1, 1), *[(1, 0)] * 3]),
        ("mordhelp.json", 100, [0] * 5, [(2, 0), (1, 0), (2, 0)]),
    ],
)
def test_files_from_other_tools(name, gold, heroes_xp, groups):
    roster = read_roster((FOLDER / name).read_bytes())
    assert (roster.gold, [hero.xp for hero in roster.heroes]) == (gold, heroes_xp)
    assert [(group.count, group.model.xp) for group in roster.henchmen] == groups
    assert all(hero.unit and hero.name[0].isalpha() for hero in roster.heroes)
    assert not [warning for warning in roster.warnings if "not read" in warning]


def test_a_builders_file_with_no_profiles_is_filled_in():
    roster = read_roster((FOLDER / "no-stats.json").read_bytes())
    assert (roster.type, roster.gold) == ("Marauders of Chaos", 54)
    assert [hero.xp for hero in roster.heroes] == [33, 17, 17, 17]
    assert [group.count for group in roster.henchmen] == [4, 2, 5]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("shopping-list.md", "no hero profiles"),
        ("another-game.rosz", "not for Mordheim"),
    ],
)
def test_unreadable_files(name, cause):
    with pytest.raises(Unreadable, match=cause):
        read_roster((FOLDER / name).read_bytes())


@pytest.mark.parametrize("series", ["carnival", "kislev"])
async def test_a_series_reimports_in_order(empty, expected, series):
    for name in sorted(name for name in expected if name.startswith(series)):
        card = (
            await empty.use(empty.anna, "warband import", file=(name, (FOLDER / name).read_bytes()))
        ).response
        while "Same hero" in empty.labels(card):
            await empty.press(empty.anna, card, "Same hero")
        await empty.press(empty.anna, card, "Save")
        assert "Saved" in text(card)
        (warband,), right = empty.export()[0]["warbands"], expected[name]
        active = [hero for hero in warband["heroes"] if hero["status"] == "active"]
        assert (warband["name"], warband["gold"]) == (right["name"], right["gold"])
        assert trimmed(active, right["heroes"]) == trimmed(right["heroes"], right["heroes"])
    assert len(warband["heroes"]) == len(right["heroes"])

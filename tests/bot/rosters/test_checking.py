"""What `twisted-goat roster` says of a roster beside its list."""

import json

import pytest

from bot.__main__ import main
from bot.rosters.checking import check
from bot.rosters.reading import read_roster

BAND = """Type: Reikland
Ada (Captain): Sword, Dagger, Dagger, Light armour
Pikes (3 Warriors): Spear
Hal (Pit Fighter)
"""
VALUE = (60 + 10 + 2 + 20) + 3 * (25 + 10) + 30


@pytest.fixture
def roster(tmp_path, capsys):
    def run(text, prices=None, flags=("--json",)):
        (tmp_path / "roster").write_text(text, "utf-8")
        arguments = ["roster", str(tmp_path / "roster"), *flags]
        if prices:
            (tmp_path / "prices").write_text(prices, "utf-16")
            arguments += ["--prices", str(tmp_path / "prices")]
        code = main(arguments)
        printed = capsys.readouterr()
        return json.loads(printed.out) if flags and code == 0 else printed

    return run


def test_it_names_the_list_and_gives_the_value(roster):
    found = roster(BAND)
    assert (found["list"], found["value"]) == ("Reikland Mercenaries", VALUE)
    assert found["warnings"] == []
    assert f"# Value: {VALUE} gc" in roster(BAND, flags=()).out


def test_what_breaks_the_list_is_a_warning(roster):
    warnings = roster(BAND + "3 Champions: Long bow")["warnings"]
    assert "3 Champions, but the list allows 2" in warnings
    assert any("Long bow" in warning for warning in warnings)


def test_a_clubs_prices_bans_and_gold(roster):
    found = roster(BAND, "Light armour: 10\nBanned: Spear\nStarting gold: 200")
    assert found["value"] == VALUE - 10
    assert "Pikes: the club has banned Spear" in found["warnings"]
    assert f"It costs {VALUE - 10} gc, but a new warband has only 200 gc" in found["warnings"]
    assert "prices: Line 2" in roster(BAND, "Sword: 5\nMoon on a stick: 3").err


@pytest.mark.parametrize(
    ("kind", "advice"), [("Sea Dogs", "/organiser list"), ("Mercenaries", "Middenheim")]
)
def test_a_warband_with_no_list_is_told_what_that_means(roster, kind, advice):
    found = roster(f"Type: {kind}\nAda: M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8")
    assert (found["list"], found["value"]) == (None, None)
    assert "nothing in it is checked" in found["warnings"][0]
    assert advice in found["warnings"][0]


@pytest.mark.parametrize(
    ("line", "doubt"),
    [
        ("Mo (Mutant): M5 WS3 BS3 S3 T3 W1 I3 A1 Ld7, Cloven Hoofs", None),
        (
            "Mo (Mutant): M5 WS3 BS3 S3 T3 W1 I3 A1 Ld7, Spines",
            "Mo has M5 at 0 XP; a new Mutant has M4",
        ),
        ("Mo (Mutant): M4 WS5 BS3 S4 T4 W1 I3 A1 Ld7, 8 XP", None),
        ("Mo (Mutant): M4 WS5 BS3 S4 T4 W1 I3 A1 Ld7, 2 XP", "Mo has WS5 S4 T4 at 2 XP"),
        ("Mo (Mutant): M3 WS2 BS3 S3 T3 W1 I3 A1 Ld7, Leg Wound, Hand Injury", None),
        ("Mo (Mutant): M4 WS3 BS3 S3 T3 W1 I3 A1 Ld1", "Mo has Ld1"),
        (
            "Mo (Magister): M4 WS4 BS4 S3 T3 W1 I3 A1 Ld8, 3 XP",
            "Mo has 3 XP; a new Magister has 20",
        ),
        ("Mo (Magistrate): M4 WS4 BS4 S3 T3 W1 I3 A1 Ld8", "Mo: is “Magistrate” Magister?"),
    ],
)
def test_a_warrior_is_compared_with_his_class(line, doubt):
    checked = check(read_roster(f"Type: Cult of the Possessed\n{line}".encode()))
    assert [found[: len(doubt or "")] for found in checked.doubts] == ([doubt] if doubt else [])
    assert not any("maximum" in breach for breach in checked.breaches if "Hoofs" in line)

"""Loot that a file has moved from the stash to a warrior is not kept in both places."""

import pytest

from bot.campaign.importing import imports
from bot.campaign.roster import trading
from bot.rosters.reading import read_roster
from tests.bot.campaign.office import Office
from tests.tavern import PLAIN


def save(office, *lines, included=True):
    text = "\n".join(["Warband: Reavers", "Type: Reikland", "Gold: 100", *lines])
    seen = office.do(1, imports.begin, read_roster(text.encode()))
    office.do(1, imports.save, seen.draft.id, seen.basis, included)
    return sorted(office.books(lambda books: books.warbands.get(1).stash))


def roster(orczy="", axel="Sword", pikes=""):
    return (
        f"Orczy (Mercenary Captain): {PLAIN}, Leader, {orczy}",
        f"Axel (Champion): {PLAIN}, {axel}",
        f"Pikes (2 Warriors): {PLAIN}, {pikes}",
    )


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        (roster(orczy="Light armor"), ["Sword", "Sword", "Sword"]),
        (roster(pikes="Sword"), ["Light armour", "Sword"]),
        (roster(orczy="Sword", axel=""), ["Light armour", "Sword", "Sword", "Sword"]),
        ((*roster(orczy="Light armour"), "Stash: Light armour"), ["Light armour"]),
    ],
)
def test_the_stash_gives_up_what_the_warriors_gained(tmp_path, lines, left):
    office = Office(tmp_path / "goat.db")
    save(office, *roster(), "Stash: Light armour, 3x Sword")
    assert save(office, *lines) == left


def test_loot_entered_by_hand_is_not_kept_as_a_correction(tmp_path):
    office = Office(tmp_path / "goat.db")
    save(office, *roster(), "Stash: Axe")
    office.do(1, trading.restate_treasure, 0, "Axe, Helmet")
    assert save(office, *roster(orczy="Helmet"), "Stash: Axe") == ["Axe"]


@pytest.mark.parametrize(("included", "left"), [(True, []), (False, ["Helmet"])])
def test_a_file_cannot_have_moved_what_it_does_not_know_of(tmp_path, included, left):
    office = Office(tmp_path / "goat.db")
    save(office, *roster())
    office.do(1, trading.buy, 0, ["Helmet"])
    assert save(office, *roster(orczy="Helmet"), included=included) == left

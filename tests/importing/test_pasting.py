"""Paste a roster: its example, a file in its form, and what the preview makes of a forum's list."""

import json
import re

import pytest

from bot.campaign.importing import imports
from bot.rosters.reading import read_roster
from bot.store._club_lists import keep
from rules.lists import BUNDLED, read_prices
from tests.bot.campaign.office import Office
from tests.tavern import text

FORUM = (
    "Warband: The Trial\nType: Reikland\nGold: 5\nAda (Captain): Sword\nPikes (3 Warriors): Spear"
)


@pytest.fixture
def office(tmp_path):
    office = Office(tmp_path / "goat.db")
    yield office
    office.db.close()


async def paste(tavern, **answers):
    form = await tavern.use(tavern.anna, "warband import")
    return await tavern.anna.submit_modal(form, answers)


def answer(result):
    return result.response or result.followups[0]


async def test_the_forms_own_example_can_be_saved(empty):
    form = await empty.use(empty.anna, "warband import")
    (intro,) = [part["content"] for part in form.modal["components"] if "content" in part]
    example = re.search(r"(?s)```(.*)```", intro)[1]
    card = answer(await empty.anna.submit_modal(form, {"roster": example}))
    await empty.press(empty.anna, card, "Save")
    (warband,) = empty.export()[0]["warbands"]
    assert [(hero["name"], hero["xp"], hero["WS"]) for hero in warband["heroes"]] == [
        ("Odo", 20, 4)
    ]
    assert (warband["gold"], warband["henchmen"][0]["count"]) == (37, 3)


async def test_the_form_takes_a_file_that_is_too_long_to_paste(empty):
    file = json.dumps(
        {"name": "The Trial", "faction": "Undead", "gold": 5, "notes": "x" * 5000}
        | {"heroes": [{"name": "Ada", "class": "Vampire"}]}
    )
    card = answer(await paste(empty, file=[("trial.json", file.encode())]))
    await empty.press(empty.anna, card, "Save")
    assert empty.export()[0]["warbands"][0]["heroes"][0]["W"] == 2


async def test_the_form_needs_just_one_of_text_and_a_file(empty):
    both = await paste(empty, roster=FORUM, file=[("trial.txt", FORUM.encode())])
    assert "both text and a file" in text(answer(both))
    assert "neither" in text(answer(await paste(empty)))
    too_big = await paste(empty, file=[("trial.txt", b" " * (2**23 + 1))])
    assert "8 MiB" in text(answer(too_big))
    assert not any(campaign["warbands"] for campaign in empty.export())


async def test_text_that_fills_the_box_may_have_been_cut_off(empty):
    full = f"{FORUM}\n# {'x' * 4000}"[:4000]
    assert "cut off" in text(answer(await paste(empty, roster=full)))


async def test_the_preview_prices_a_forums_list_and_suggests_the_gold_left(empty):
    card = answer(await paste(empty, roster=FORUM.replace("Gold: 5\n", "") + ", Long bow"))
    assert "value 220 gc" in text(card)
    assert re.search("Pikes.*Long bow", text(card).partition("Check")[2])
    form = await empty.press(empty.anna, card, "import-fill")
    boxes = [part["component"] for part in form.modal["components"]]
    assert [box["value"] for box in boxes if box["custom_id"] == "gold"] == ["280"]


def test_the_preview_uses_the_clubs_prices_and_bans(office):
    def begin(club):
        keep(club.books, BUNDLED.with_prices(read_prices("Spear: 1\nBanned: Sword")))
        return imports.begin(club, read_roster(FORUM.encode()))

    seen = office.do(1, begin)
    assert seen.value == 60 + 10 + 3 * (25 + 1)
    assert "Ada: the club has banned Sword" in seen.included.warnings


def test_a_warband_with_no_list_is_told_once(office):
    roster = "Warband: Tide\nType: Sea Dogs\nGold: {}\nAda: M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8"
    first = office.do(1, imports.begin, read_roster(roster.format(5).encode()))
    assert "no list for “Sea Dogs”" in first.doubts[0]
    office.do(1, imports.save, first.draft.id, first.basis, True)
    assert office.do(1, imports.begin, read_roster(roster.format(6).encode())).doubts == ()


async def test_the_only_way_on_from_a_refused_paste_keeps_the_text(empty):
    typed = FORUM.replace("Captain", "Wizard")
    refused = answer(await paste(empty, roster=typed))
    assert len(empty.labels(refused)) == 1
    form = await empty.press(empty.anna, refused, "form-again")
    assert json.dumps(typed) in json.dumps(form.modal)

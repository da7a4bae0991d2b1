"""Nothing is cut in silence, however many warriors and things a warband has."""

import io

import pypdf
import pytest
from PIL import Image

from bot.rosters.reading import read_roster
from bot.rosters.roster import MOST_GROUPS, MOST_HEROES
from bot.telling import sheet
from tests.roster.house import options
from tests.tavern import PLAIN, private

HEAD = "Warband: Reavers\nType: Reikland\nGold: 100"


def largest(gear="Sword, Axe"):
    heroes = [f"Hero {n} (Champion): {PLAIN}, {gear}" for n in range(MOST_HEROES)]
    groups = [f"Group {n} (2 Warriors): {PLAIN}, {gear}" for n in range(MOST_GROUPS)]
    return "\n".join([HEAD, *heroes, *groups]).encode()


async def bring_file(t, data):
    seen = (await t.use(t.anna, "warband import", file=("roster.txt", data))).response
    await t.press(t.anna, seen, "Save")


def labels(form):
    lists = [field["component"].get("options", []) for field in form.modal["components"]]
    return [option["label"] for each in lists for option in each]


async def test_the_last_warrior_of_the_largest_roster_can_be_reached(empty):
    t = empty
    await bring_file(t, largest())
    card = await t.roster(t.anna)
    assert len(labels(await t.press(t.anna, card, "dismiss"))) == 80 + 30
    assert "exactly one" in private(await t.choose(t.anna, card, "rename", name="Last"))
    await t.choose(t.anna, card, "rename", name="Last", **{"warrior-3": ["Group 29"]})

    await t.press(t.anna, card, "move")
    form = await t.pick(t.anna, card, "gear-from", options(t, card, "gear-from")[-1])
    things, *owners = (field["component"] for field in form.modal["components"])
    answers = {"things-0": [things["options"][-1]["value"]], "owner": ["0"]}
    await t.anna.submit_modal(form, answers)
    assert sum(len(each["options"]) for each in owners) == 81
    assert t.warband("Reavers")["stash"] == ["Axe", "Axe"]

    await t.press(t.anna, card, "buy")
    while "For: Last" not in str(options(t, card, "shop-whose")):
        await t.pick(t.anna, card, "shop-whose", "More")
    await t.pick(t.anna, card, "shop-whose", "For: Last")
    await t.pick(t.anna, card, "shop-buy", "Shield")
    assert t.group("Last")["items"] == ["Sword", "Shield"]

    await t.press(t.anna, card, "my-roster")
    await t.press(t.anna, card, "roster-more")
    assert len(options(t, card, "roster-line")) == 80
    await t.press(t.anna, card, "roster")
    await t.choose(t.anna, card, "hire", warrior=["Show all"])
    assert len(options(t, card, "hire-picked")) == 30 + 6


@pytest.mark.parametrize("count", [61, 70])
async def test_a_hero_line_past_60_entries_is_refused_whole(pair, count):
    before = pair.export()
    gear = ", ".join(f"Trinket {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(count))
    for command, given in (
        ("hero add", {"line": f"Zod: {PLAIN}, {gear}"}),
        ("hero add", {"line": f"Zod: {PLAIN}, 5 XP, 40 gc, Leader, {gear}"}),
        ("hero add", {"line": f"Zod: {PLAIN}, Misses 1 game, Upkeep 5, {gear}"}),
        ("hero edit", {"hero": "Orczy", "add": gear}),
        ("hero edit", {"hero": "Orczy", "add": f"5 XP, 40 gc, {gear}"}),
    ):
        assert "60 short entries" in await pair.ask(pair.anna, command, **given), given
    assert pair.export() == before


async def test_facts_after_60_entries_are_not_dropped(pair):
    gear = ", ".join(f"Trinket {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(60))
    await pair.use(pair.anna, "hero add", line=f"Zod: {PLAIN}, {gear}, 40 gc, 7 XP")
    assert (len(pair.hero("Zod")["items"]), pair.hero("Zod")["xp"]) == (60, 7)


def test_the_largest_sheet_is_small_enough_for_discord():
    gear = ", ".join(f"Ancient trinket of {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(60))
    drawn = sheet.draw(read_roster(largest(gear)))
    assert len(drawn.pdf) + len(drawn.picture) < 5 * 2**20
    assert Image.open(io.BytesIO(drawn.picture)).height < 10_000
    assert len(pypdf.PdfReader(io.BytesIO(drawn.pdf)).pages) <= 12

import io

import pypdf
import pytest
from PIL import Image

from bot.rosters.reading import read_roster
from tests.tavern import PLAIN, REAVERS, WOLVES, private, text

TRADES = {
    "a hero": ("Hire", {"warrior": ["Youngblood"], "name": "Emil"}, 85),
    "a group": ("Hire", {"warrior": ["A new group: Swordsman"], "count": ["2"]}, 30),
    "one more": ("Hire", {"warrior": ["More for Pikes · 35"]}, 65),
    "a hired sword": ("Hire", {"sword": ["Ogre"], "name": "Ogg"}, 20),
    "a stranger": ("Hire", {"name": f"Zug (Oddity): {PLAIN}", "price": "42"}, 58),
    "a sale": ("Sell", {"things-0": ["Orczy: Helmet", "Pikes: 3x Sword · 15"]}, 120),
    "a move": ("Move gear", {"things-0": ["Orczy: Sword"], "owner": ["Axel"]}, 100),
    "one of a group": ("Dismiss", {"warrior": ["One of Pikes"]}, 100),
    "the leader": ("Dismiss", {"warrior": ["Orczy"]}, 100),
    "a name": ("Rename", {"warrior": ["Pikes"], "name": "Spikes"}, 100),
    "its name": ("Rename", {"warrior": ["The warband"], "name": "Ravers"}, 100),
}


def reavers(t):
    found = t.export()[0]["warbands"][0]
    for warrior in (*found["heroes"], *found["henchmen"]):
        warrior["items"].sort()
    return found


@pytest.mark.parametrize("trade", TRADES)
async def test_a_change_moves_the_right_gold_and_is_undone_whole(whole, trade):
    label, answers, gold = TRADES[trade]
    before, card = reavers(whole), await whole.roster(whole.anna)
    await whole.choose(whole.anna, card, label, **answers)
    assert reavers(whole) != before
    assert reavers(whole)["gold"] == gold
    await whole.restart()
    await whole.all_at_once([(whole.anna, card, "Undo")] * 3)
    assert reavers(whole) == before


async def test_a_run_of_edits_is_one_public_line(whole):
    t, posted = whole, len(whole.messages())
    card = await t.roster(t.anna)
    await t.choose(t.anna, card, "dismiss", warrior=["Pikes (3"])
    await t.choose(t.anna, card, "move", **{"things-0": ["Stash: Sword"], "owner": ["Bows"]})
    await t.use(t.anna, "hero edit", hero="Bows", xp=1)
    await t.use(t.anna, "warband gold", amount=7)
    (line,) = t.messages()[posted:]
    for words in ("Pikes of Reavers has retired", "moves Sword to Bows", "+1 XP", "gold to 7"):
        assert words in text(line)
    assert (t.warband("Reavers")["stash"], t.group("Bows")["items"]) == (["Sword"], ["Sword"])
    assert "Only the player" in private(await t.press(t.bruno, line, "undo"))
    await t.press(t.anna, line, "undo")
    assert t.gold()[0] == 100
    await t.wait(3600)
    await t.card(t.anna, "hero edit", hero="Axel", xp=9)
    assert len(t.messages()) == posted + 2


@pytest.mark.parametrize(
    ("label", "answers", "cause"),
    [
        ("Hire", {"warrior": ["A new group: Swordsman"], "count": ["5"]}, "costs 175 gc"),
        ("Hire", {}, "Choose one kind"),
        ("Hire", {"name": f"Zug (Oddity): {PLAIN}"}, "type the price"),
        ("Hire", {"warrior": ["Youngblood"], "name": "pikes"}, "already has"),
        ("Sell", {}, "Choose something"),
        ("Move gear", {"things-0": ["Orczy: Helmet"], "owner": ["Pikes"]}, "armed alike"),
    ],
)
async def test_a_bad_change_says_why_and_loses_nothing(whole, label, answers, cause):
    before = whole.export()
    refused = await whole.choose(whole.anna, await whole.roster(whole.anna), label, **answers)
    assert cause in private(refused)
    assert whole.export() == before


async def test_a_limit_is_a_warning(whole):
    card = await whole.roster(whole.anna)
    await whole.choose(whole.anna, card, "hire", warrior=["Champion"])
    assert "⚠️ 3 Champions, but the list allows 2" in text(card)
    assert len(whole.heroes("Reavers")) == 6


async def test_what_has_been_fought_with_cannot_be_undone(whole):
    card = await whole.buy(whole.anna, "Orczy", "Shield")
    await whole.table_duel("41")
    assert "duel 1 relied on it" in private(await whole.press(whole.anna, card, "undo"))
    card = await whole.roster(whole.anna)
    await whole.choose(whole.anna, card, "hire", sword=["Ogre"])
    await whole.wait(1)
    await whole.battle(whole.anna, whole.bruno)
    assert "until your next battle" in private(await whole.press(whole.anna, card, "undo"))


async def test_another_players_roster_has_no_buttons_that_change_it(whole):
    shown = (await whole.use(whole.bruno, "warband show", warband="Reavers")).response
    assert whole.labels(shown) == ["Sheet"]
    assert "rating 86" in text(shown)


async def test_a_group_and_the_treasure_are_corrected_by_hand(whole):
    card = await whole.roster(whole.anna)
    await whole.press(whole.anna, card, "roster-more")
    form = await whole.pick(whole.anna, card, "roster-line", "Pikes")
    line = f"Pikes (4 Warriors): {PLAIN}, 2 XP, Sword, Raised (WS)"
    await whole.anna.submit_modal(form, {"line": line})
    await whole.press(whole.anna, card, "roster-more")
    await whole.fill(whole.anna, card, "treasure", shards="3", stash="2x Axe")
    pikes, found = whole.group("Pikes"), whole.warband("Reavers")
    assert (pikes["count"], pikes["xp"], pikes["raised"]) == (4, 2, ["WS"])
    assert (found["shards"], found["stash"], found["gold"]) == (3, ["Axe", "Axe"], 100)


async def test_the_sheet_is_a_picture_and_a_pdf_with_the_experience_filled_in(whole):
    async def sheet():
        shown = await whole.press(whole.anna, await whole.roster(whole.anna), "sheet")
        return [await file.read() for file in shown.response.attachments]

    def inked(picture):
        colours = Image.open(io.BytesIO(picture)).convert("RGB").getcolors(10**5)
        return {colour: n for n, colour in colours}

    picture, pdf = await sheet()
    (page,) = pypdf.PdfReader(io.BytesIO(pdf)).pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == (595, 842)
    await whole.use(whole.anna, "hero edit", hero="Orczy", xp=30)
    red = (134, 28, 24)
    assert inked((await sheet())[0])[red] - inked(picture)[red] > 10 * 100


async def test_a_roster_that_lives_here_has_no_slip_until_it_moves_to_a_file(whole):
    await whole.table_duel("26", stake=10)
    assert "Nothing to copy" in await whole.ask(whole.bruno, "todo")
    await whole.card(whole.bruno, "warband home", where="in a file")
    await whole.buy(whole.bruno, "The stash", "Axe")
    slip = await whole.ask(whole.bruno, "todo")
    assert ("the stash gains Axe" in slip, "-5 gc" in slip, "duel" in slip) == (True, True, False)


async def test_trades_here_are_added_to_a_file_that_lacks_them(empty):
    t = empty
    await t.press(t.anna, await t.preview(t.anna, *REAVERS, "Shards: 1", "Stash: Axe"), "Save")
    card = await t.roster(t.anna)
    await t.choose(t.anna, card, "hire", warrior=["More for Pikes"])
    await t.choose(t.anna, card, "hire", warrior=["Youngblood"], name="Emil")
    await t.buy(t.anna, "Orczy", "Sword")
    await t.buy(t.anna, "The stash", "Axe")
    before = reavers(t)
    await t.press(
        t.anna, await t.preview(t.anna, *REAVERS, "Shards: 2", "Stash: Axe"), "import-save:0"
    )
    assert reavers(t) == before | {"shards": 2}


async def test_export_then_import_is_the_identity(whole):
    await whole.use(whole.anna, "hero edit", hero="Axel", misses=2)
    await whole.use(whole.anna, "hero add", line=f"Ogg: {PLAIN}, Hired sword, Upkeep 12")
    before = whole.warband("Reavers")
    file = await (await whole.use(whole.anna, "warband export")).response.attachments[0].read()
    assert read_roster(file).rating == before["rating"]
    await whole.press(
        whole.anna, (await whole.use(whole.anna, "warband retire")).response, "retire"
    )
    await whole.bring(whole.carla, *file.decode().splitlines())
    assert whole.warband("Reavers") == before


async def test_a_file_of_heroes_alone_leaves_the_henchmen_and_a_missing_group_is_absent(empty):
    await empty.press(empty.anna, await empty.preview(empty.anna, *REAVERS), "Save")
    await empty.press(empty.anna, await empty.preview(empty.anna, *REAVERS[:6]), "Save")
    assert len(empty.warband("Reavers")["henchmen"]) == 2
    await empty.press(empty.anna, await empty.preview(empty.anna, *REAVERS[:7]), "Save")
    assert (empty.group("Pikes")["count"], empty.group("Bows")) == (3, None)


async def test_a_bounty_on_a_henchman_is_his_real_cost_and_removes_him(whole):
    t = whole
    await t.organise("decree", warband="Reavers", decree="outlaw")
    battle = await t.battle(t.bruno, t.anna)
    for _ in range(2):
        claim = await t.choose(t.bruno, battle, "Claim bounty", victim=["One of Bows"])
        await t.press(t.anna, claim.response, "Confirm")
    assert "Bows" not in str((await t.press(t.bruno, battle, "Claim bounty")).modal)
    claim = await t.choose(t.bruno, battle, "Claim bounty", victim=["One of Pikes"])
    await t.press(t.anna, claim.response, "Confirm")
    assert (t.gold()[1], t.group("Bows"), t.group("Pikes")["count"]) == (185, None, 2)
    for number in (3, 2):
        await t.void("bounty", number)
    assert (t.gold()[1], t.group("Bows")["count"], t.group("Pikes")["count"]) == (125, 1, 3)


async def test_an_ended_season_is_looked_back_on_and_carried_over(empty):
    t = empty
    for player, lines in ((t.anna, REAVERS), (t.bruno, WOLVES)):
        await t.press(player, await t.preview(player, *lines, "Shards: 2"), "Save")
    await t.table_duel("26", stake=20)
    before = t.warband("Wolves")
    await t.press(t.olga, (await t.organise("end-season")).response, "end-season")
    assert "Pack" in await t.ask(t.bruno, "warband show", season=1)
    assert "-1 T" in await t.ask(t.bruno, "todo", season=1)
    export = (await t.use(t.bruno, "warband export", season=1)).response.attachments[0]
    assert read_roster(await export.read()).gold == 80
    notice = t.last("carry-over")
    assert "led no warband" in private(await t.press(t.carla, notice, "carry-over"))
    await t.all_at_once([(t.bruno, notice, "Carry")] * 3)
    assert t.export()[1]["warbands"] == [before]
    assert "-20 gc from duel 1 of season 1" in await t.ask(t.bruno, "todo")

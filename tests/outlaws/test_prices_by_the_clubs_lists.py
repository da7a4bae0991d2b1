"""Posters, bounties and fines go by the club's own prices."""

import pytest

from bot.store._club_lists import keep
from bot.store.books import Books
from bot.store.campaigns import all_campaigns
from bot.store.database import connect
from rules.lists import BUNDLED, read_prices
from tests.outlaws.test_pardons import page
from tests.tavern import A_WINS, DIES, PLAIN, text

ULF = 60 + 25  # with his sword, which the chart has at 10


@pytest.fixture
async def t(whole):
    await whole.use(whole.olga, "organiser settings", way_back=True)
    db = connect(whole.path)
    keep(Books(db, all_campaigns(db)[0]), BUNDLED.with_prices(read_prices("Sword: 25", BUNDLED)))
    db.close()
    await whole.organise("decree", warband="Wolves", decree="outlaw")
    return whole


async def test_the_wanted_list(t):
    assert f"Ulf {ULF} gc" in text((await t.use(t.anna, "wanted")).response)


async def test_a_kill_in_a_duel(t):
    await t.fight(await t.challenge(), A_WINS, DIES)
    assert t.gold("Reavers") == [100 + 6 + ULF]


async def test_a_claim_after_a_battle(t):
    report = await t.battle(t.anna, t.bruno)
    claim = (await t.choose(t.anna, report, "claim", victim=["Ulf"])).response
    await t.press(t.bruno, claim, "Confirm")
    assert t.gold("Reavers") == [100 + ULF]


async def test_a_fine(t):
    await t.organise("decree", warband="Reavers", decree="outlaw")
    await t.battle(t.anna, t.bruno)
    assert f"{60 + 25 + 10} gc, and you are pardoned" in text(await page(t))


async def test_a_verdict_says_how_to_price_an_outlaw_whom_no_list_has(pair):
    t = pair
    lines = "Warband: Crows // Type: Sky Pirates // Gold: 0", f"Corvin (Skylord): {PLAIN}"
    await t.bring(t.carla, *lines, f"Jay (Rigger): {PLAIN}")
    await t.use(t.carla, "hero edit", hero="Jay", cost=45)
    report = await t.battle(t.carla, t.anna, authorities=True)
    t.rig([1, 1])
    verdict = (await t.press(t.anna, report, "Report to the Watch")).response
    assert "Jay 45 gc" in verdict.attachments[0].description
    assert "The cost of Corvin is unknown." in text(verdict)

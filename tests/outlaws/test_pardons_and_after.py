"""A fine or a trial, as it meets voids, later battles, edits and the rest of the season."""

import pytest

from tests.outlaws import test_pardons
from tests.outlaws.test_pardons import page, standing, trial
from tests.tavern import A_WINS, B_WINS, CAPTURED, DIES, PITS, PLAIN, RECOVERS, private, text

outlaws = test_pardons.outlaws


@pytest.fixture
def t(outlaws):
    return outlaws


async def pay(t):
    await t.press(t.anna, await page(t), "fine")


async def in_the_way(t, kind, number):
    return private(await t.organise("void", kind=kind, number=number))


async def test_a_cheap_leader_for_a_minute_does_not_lower_the_fine(t):
    await t.use(t.anna, "hero add", name="Curt", **{"class": "Youngblood"})
    await t.use(t.anna, "hero edit", hero="Curt", leader=True)
    assert t.hero("Curt")["leader"]
    assert "60 gc, and you are pardoned" in text(await page(t))


async def test_a_dead_leaders_heir_is_fined_at_his_own_price(t):
    await t.use(t.anna, "hero add", name="Curt", **{"class": "Youngblood"})
    await trial(t, B_WINS, DIES)
    assert "30 gc" in text(await page(t))


@pytest.mark.parametrize(
    "faces",
    [
        [A_WINS, CAPTURED],
        [A_WINS, PITS],
        [A_WINS, DIES],
        [B_WINS, DIES],
        [B_WINS, PITS],
        [B_WINS, [5, 6, 4]],
    ],
)
async def test_a_trial_against_the_house_is_read_like_any_duel(t, faces):
    await trial(t, *faces)
    result = await t.told()
    for label in ("Every roll", "Record"):
        await t.press(t.bruno, result, label)
    assert "Old Gruff" in await t.details(t.last("Details"))
    for command, options in (
        ("goat", {}),
        ("standings", {}),
        ("cryer", {}),
        ("log", {}),
        ("duel list", {}),
        ("hero show", {"hero": "Orczy"}),
        ("rivalry", {"rival": "Wolves"}),
        ("watch record", {}),
        ("todo", {}),
    ):
        assert (await t.use(t.anna, command, **options)).response
    await t.void("duel", 1)
    await trial(t, *faces)
    await t.press(t.olga, (await t.organise("end-season")).response, "end-season")
    assert "Ratings" in t.labels(t.last("ratings"))


async def test_a_fine_and_a_paid_duel_outlast_an_old_file(empty):
    t = empty
    lines = (
        "Warband: Reavers // Type: Reikland // Gold: 100",
        f"Orczy (Mercenary Captain): {PLAIN}, 20 XP, Leader",
    )
    await t.press(t.anna, await t.preview(t.anna, *lines), "Save")
    await t.found(t.bruno, "Wolves", "Ulf")
    await t.organise("settings", way_back=True, one_paid_duel=True)
    await t.organise("decree", warband="Reavers", decree="outlaw")
    await t.battle(t.anna, t.bruno)
    await t.table_duel("41")
    await pay(t)
    seen = await t.preview(t.anna, *lines, f"Axel (Champion): {PLAIN}, 8 XP")
    await t.press(t.anna, seen, "import-save:0")
    await t.table_duel("41")
    assert (standing(t), t.gold("Reavers"), t.hero("Orczy")["xp"]) == ("clean", [46], 22)


async def test_an_outlaw_finds_his_waiting_trial(t):
    await t.organise("decree", warband="Dogs", decree="deputise")
    await trial(t)
    refusal = await page(t)
    await t.press(t.anna, refusal, "look")
    assert "Withdraw" in t.labels(refusal)


async def test_a_battle_while_a_trial_waits_does_not_allow_two_in_a_row(t):
    await t.organise("decree", warband="Dogs", decree="deputise")
    await trial(t, B_WINS, RECOVERS)
    await t.battle(t.anna, t.carla)
    await t.wait(86400)
    assert "one trial between battles" in text(await page(t))


async def test_a_fine_stands_on_the_battle_that_allowed_it(t):
    await t.battle(t.anna, t.dora)
    await pay(t)
    await t.void("battle", 3)
    assert "depend on battle 2: fine 1" in await in_the_way(t, "battle", 2)


async def test_each_trial_stands_on_the_battle_that_allowed_it(t):
    await trial(t, B_WINS, RECOVERS)
    await t.battle(t.anna, t.dora)
    await trial(t, B_WINS, RECOVERS)
    assert "depend on battle 2: duel 1" in await in_the_way(t, "battle", 2)
    assert "depend on battle 3: duel 2" in await in_the_way(t, "battle", 3)


async def test_a_doubled_fine_stands_on_the_trial_that_was_lost(t):
    await t.use(t.anna, "warband gold", amount=200)
    await trial(t, B_WINS, RECOVERS)
    await pay(t)
    assert "depend on duel 1: fine 1" in await in_the_way(t, "duel", 1)


@pytest.mark.parametrize("kind", ["fine", "duel"])
async def test_a_battle_fought_as_a_free_warband_stands_on_its_pardon(t, kind):
    await (pay(t) if kind == "fine" else trial(t, A_WINS, RECOVERS))
    await t.battle(t.anna, t.dora)
    assert f"depend on {kind} 1: battle 3" in await in_the_way(t, kind, 1)


async def test_the_house_champion_is_not_said_to_hold_a_captive(t):
    await trial(t, B_WINS, CAPTURED)
    assert "is Captured" not in text(await t.told())


async def test_a_volunteer_may_fight_the_trial_with_real_dice(t):
    await t.organise("decree", warband="Dogs", decree="deputise")
    await trial(t)
    card = t.last("volunteer")
    await t.press(t.dora, (await t.press(t.dora, card, "volunteer")).response, "Sword")
    for player in (t.anna, t.dora):
        await t.press(player, card, "real-dice")
    await t.use(t.anna, "duel record", opponent=t.dora, winner="my hero", injury="41", crowd_die=1)
    await t.press(t.dora, card, "Confirm")
    assert (standing(t), t.gold("Reavers")) == ("clean", [106])
    await t.void("duel", 1)
    assert (standing(t), t.gold("Reavers")) == ("outlaw", [100])

"""A later import neither undoes nor repeats what has happened since the last."""

import pytest

from tests.tavern import REAVERS, WOLVES, private, text

FILE = "\n".join([*REAVERS, "Shards: 1", "Stash: Axe"])


@pytest.fixture
async def filed(empty):
    await again(empty)
    await empty.bring(empty.bruno, *WOLVES)
    return empty


async def look(t, *swaps, gold=100):
    file = FILE.replace("Gold: 100", f"Gold: {gold}")
    for old, new in swaps:
        file = file.replace(old, new)
    return await t.preview(t.anna, *filter(None, file.splitlines()))


async def again(t, *swaps, gold=100, button="Save"):
    await t.press(t.anna, await look(t, *swaps, gold=gold), button)


async def test_an_import_ends_undo_for_earlier_edits_only(filed):
    reply = (await filed.use(filed.anna, "warband gold", amount=10)).response
    undo = filed.button(reply, "undo")
    await again(filed, gold=130)
    refused = await filed.press_stale(filed.anna, reply, undo)
    assert filed.gold()[0] == 130
    assert "import" in private(refused)
    assert not any("Undo" in filed.labels(message) for message in filed.messages())
    reply = (await filed.use(filed.anna, "warband gold", amount=20)).response
    await filed.press(filed.anna, reply, "undo")
    await filed.press_stale(filed.anna, reply, undo)
    assert filed.gold()[0] == 130


async def test_gear_moved_before_an_import_does_not_return_to_the_stash(filed):
    card = await filed.roster(filed.anna)
    await filed.choose(filed.anna, card, "move", owner=["Axel"], **{"things-0": ["Stash: Axe"]})
    undo = filed.button(card, "undo")
    await again(filed, ("Stash: Axe", "Stash: none"), gold=102, button="Yes")
    await filed.press_stale(filed.anna, card, undo)
    assert filed.warband("Reavers")["stash"] == []


async def lose_both_bows(t):
    await t.organise("decree", warband="Reavers", decree="outlaw")
    battle = await t.battle(t.bruno, t.anna)
    for _ in range(2):
        claim = await t.choose(t.bruno, battle, "Claim bounty", victim=["One of Bows"])
        await t.press(t.anna, claim.response, "Confirm")


def number(t, name):
    groups = t.warband("Reavers")["henchmen"]
    return sum(g["count"] for g in groups if g["name"] == name)


async def test_the_name_of_a_wiped_out_group_can_be_used_again(filed):
    await lose_both_bows(filed)
    await again(filed, (REAVERS[-1], ""), button="Yes")
    await again(filed, ("2 Marksmen", "3 Marksmen"), gold=25)
    assert (number(filed, "Bows"), filed.gold()[0]) == (3, 25)


@pytest.mark.parametrize(("listed", "left"), [(2, 0), (5, 3)])
async def test_losses_on_the_slip_come_off_a_wiped_out_group(filed, listed, left):
    await lose_both_bows(filed)
    await again(filed, ("2 Marksmen", f"{listed} Marksmen"), gold=25, button="No, add")
    assert number(filed, "Bows") == left


async def test_a_group_struck_off_as_dead_returns_only_if_the_file_wins(filed):
    await filed.use(filed.anna, "hero remove", hero="Bows", died=True)
    await again(filed, gold=90)
    assert number(filed, "Bows") == 0
    seen = await look(filed, gold=40)
    await filed.press(filed.anna, seen, "import-wins")
    await filed.press(filed.anna, seen, "Save")
    assert number(filed, "Bows") == 2


@pytest.mark.parametrize(
    "line", [f"{REAVERS[-2]} 2 XP", REAVERS[-2].replace("WS3", "WS33"), "Henchmen\nPikes, as ever"]
)
async def test_a_group_whose_line_cannot_be_read_stays_as_it_is(filed, line):
    await again(filed, (REAVERS[-2], line), ("2 Marksmen", "4 Marksmen"))
    assert (number(filed, "Pikes"), number(filed, "Bows")) == (3, 4)


async def correct_by_hand(t):
    card = await t.roster(t.anna)
    await t.press(t.anna, card, "roster-more")
    form = await t.pick(t.anna, card, "roster-line", "Pikes")
    await t.anna.submit_modal(form, {"line": REAVERS[-2].replace("(3", "(5")})
    card = await t.roster(t.anna)
    await t.press(t.anna, card, "roster-more")
    await t.fill(t.anna, card, "treasure", shards="4", stash="Pistol")


def corrected(t):
    warband = t.warband("Reavers")
    return number(t, "Pikes"), warband["shards"], warband["stash"]


async def test_a_number_shards_and_stash_set_by_hand_hold_until_the_file_moves_on(filed):
    await correct_by_hand(filed)
    assert "Pikes: 5 of them (the file has 3)" in text(await look(filed, gold=90))
    await again(filed, ("Shards: 1", ""), ("Stash: Axe", ""), gold=95)
    for gold in (90, 80):
        await again(filed, gold=gold)
        assert corrected(filed) == (5, 4, ["Pistol"])
    await again(filed, ("Pikes (3", "Pikes (4"), ("Shards: 1", "Shards: 2"), (": Axe", ": Pistol"))
    assert corrected(filed) == (4, 2, ["Pistol"])
    await again(filed, gold=70)
    assert corrected(filed) == (3, 1, ["Axe"])


async def test_the_file_can_win_over_each_of_them(filed):
    await correct_by_hand(filed)
    seen = await look(filed, gold=90)
    await filed.choose(filed.anna, seen, "import-choose", corrections=["Pikes", "The stash"])
    await filed.press(filed.anna, seen, "Save")
    assert corrected(filed) == (3, 4, ["Axe"])


async def test_they_hold_into_the_next_season(filed):
    await correct_by_hand(filed)
    await filed.press(filed.olga, (await filed.organise("end-season")).response, "end-season")
    await filed.use(filed.anna, "warband carry-over")
    await again(filed, gold=90)
    assert corrected(filed) == (5, 4, ["Pistol"])


async def test_a_missed_game_is_served_once(filed):
    hurt = "20 XP", "20 XP, Misses 1 game"
    await again(filed, hurt)
    await filed.battle(filed.anna, filed.bruno)
    for gold in (150, 160):
        await again(filed, hurt, gold=gold)
        assert filed.hero("Orczy")["misses"] == 0
    await again(filed, gold=170)
    await again(filed, hurt, gold=180)
    assert filed.hero("Orczy")["misses"] == 1


async def test_a_new_injury_that_reads_like_the_served_one_can_be_taken(filed):
    hurt = "20 XP", "20 XP, Misses 1 game"
    await again(filed, hurt)
    await filed.battle(filed.anna, filed.bruno)
    seen = await look(filed, hurt, gold=150)
    await filed.press(filed.anna, seen, "import-wins")
    await filed.press(filed.anna, seen, "Save")
    assert filed.hero("Orczy")["misses"] == 1


@pytest.mark.parametrize(("heading", "left"), [("Henchmen", 0), ("Henchmen: none", 0), ("", 3)])
async def test_an_empty_heading_says_that_no_henchmen_are_left(filed, heading, left):
    await again(filed, (REAVERS[-2], ""), (REAVERS[-1], heading))
    assert number(filed, "Pikes") == left


async def test_a_warband_whose_name_was_taken_is_carried_over_under_another(filed):
    await filed.press(filed.olga, (await filed.organise("end-season")).response, "end-season")
    await filed.found(filed.carla, "Reavers", "Zed")
    await filed.use(filed.anna, "warband carry-over")
    await again(filed, gold=90)
    assert filed.gold("Reavers 2") == [90]

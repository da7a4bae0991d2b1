"""A result from the table, between its entry and its confirmation."""

import pytest

from tests.tavern import private, text

DAY = 86400
EVERYONE = "Reavers", "Wolves", "Crows"


async def record(t, **options):
    """anna's captain beats bruno's."""
    told = {"winner": "my hero", "injury": "41", "crowd_die": 1} | options
    return await t.card(t.anna, "duel record", opponent=t.bruno, **told)


async def to_the_table(t):
    card = await t.challenge(stake=20)
    await t.press(t.bruno, card, "Sword")
    await t.use(t.carla, "bet", on="Orczy", amount=10)
    for player in (t.anna, t.bruno):
        await t.press(player, card, "real-dice")
    return card


@pytest.mark.parametrize("disputed", [True, False])
async def test_amending_it_back_does_not_make_it_his_to_withdraw(club, disputed):
    card = await to_the_table(club)
    await club.fill(club.bruno, card, "table-amend", winner=["1"], injury="41")
    if disputed:
        await club.dispute(club.anna, card)
    await club.fill(club.anna, card, "Amend", winner=["0"], their_injury="11", crowd="1")
    await club.fill(club.bruno, card, "Amend", winner=["0"], their_injury="41", crowd="1")
    await club.press(club.bruno, card, "Withdraw")
    await club.press(club.anna, card, "Confirm")
    assert club.gold(*EVERYONE) == [122, 80, 100]


async def test_withdrawing_a_result_does_not_put_off_the_duels_end(club):
    card = await to_the_table(club)
    await club.wait(10 * DAY)
    await club.fill(club.bruno, card, "table-amend", winner=["1"], injury="41")
    pings = len(club.pinged())
    await club.press(club.bruno, card, "Withdraw")
    assert club.pinged()[pings:] == [club.anna.id]
    await club.wait(4 * DAY + 60)
    assert club.gold(*EVERYONE) == [100] * 3


async def test_the_loser_cannot_run_out_the_clock_by_withdrawing(club):
    card = await to_the_table(club)
    await club.wait(13 * DAY)
    await club.fill(club.bruno, card, "table-amend", winner=["0"], their_injury="41")
    await club.wait(2 * DAY)
    await club.press(club.bruno, card, "Withdraw")
    assert club.gold(*EVERYONE) == [80, 80, 90]
    await club.press(club.anna, card, "Withdraw")
    assert club.gold(*EVERYONE) == [100] * 3


async def test_a_rematch_does_not_replace_the_first_duel(pair):
    card = await record(pair, stake=20)
    rematch = {"opponent": pair.anna, "winner": "my hero", "injury": "42", "crowd_die": 1}
    assert "as duel 1" in await pair.ask(pair.bruno, "duel record", **rematch)
    await pair.press(pair.bruno, card, "Confirm")
    assert pair.gold() == [122, 80]
    await pair.press(pair.anna, await pair.card(pair.bruno, "duel record", **rematch), "Confirm")
    assert pair.gold() == [122, 86]


async def test_a_second_result_corrects_the_first_if_its_player_says_so(pair):
    card = await record(pair, stake=20)
    told = {"winner": "my hero", "injury": "35 6", "crowd_die": 2, "broke_code": "their hero"}
    asked = await pair.use(pair.bruno, "duel record", opponent=pair.anna, **told)
    await pair.press(pair.bruno, asked.response, "table-correct")
    await pair.press(pair.anna, card, "Confirm")
    orczy = pair.hero("Orczy")
    assert (pair.gold(), orczy["misses"], orczy["xp"]) == ([80, 128], 3, 20)


@pytest.mark.parametrize("outlawed_first", [True, False])
async def test_a_bounty_goes_by_the_standing_when_the_result_was_entered(pair, outlawed_first):
    if outlawed_first:
        await pair.organise("decree", warband="Wolves", decree="outlaw")
    card = await record(pair, injury="11")
    await pair.organise("decree", warband="Wolves", decree="pardon" if outlawed_first else "outlaw")
    await pair.press(pair.bruno, card, "Confirm")
    assert pair.gold() == [106 + 60 * outlawed_first, 100]


@pytest.mark.parametrize(
    ("injury", "died", "status", "bounty"),
    [
        ("11", True, "dead", 60),
        ("11", False, "dead", 60),
        ("41", True, "dead", 0),
        ("41", False, "retired", 0),
        ("61", True, "captive", 0),
    ],
)
async def test_striking_the_loser_off_does_not_block_the_result(pair, injury, died, status, bounty):
    await pair.organise("decree", warband="Wolves", decree="outlaw")
    card = await record(pair, injury=injury, stake=20)
    await pair.use(pair.bruno, "hero remove", hero="Ulf", died=died)
    await pair.press(pair.bruno, card, "Confirm")
    assert (pair.gold(), pair.hero("Ulf")["status"]) == ([122 + bounty, 80], status)
    await pair.void("duel", 1)
    restored = status if injury == "41" else "active"
    assert (pair.gold(), pair.hero("Ulf")["status"]) == ([100, 100], restored)


@pytest.mark.parametrize(("injury", "status"), [("11", "dead"), ("41", "active")])
async def test_undoing_the_strike_off_does_not_undo_a_kill(pair, injury, status):
    await pair.use(pair.bruno, "hero add", **{"class": "Champion", "name": "Fang"})
    card = await record(pair, injury=injury)
    await pair.use(pair.bruno, "hero remove", hero="Ulf", died=True)
    line = pair.last("undo")
    undo = pair.button(line, "undo")
    await pair.press(pair.bruno, card, "Confirm")
    await pair.press_stale(pair.bruno, line, undo)
    assert (pair.gold()[0], pair.hero("Ulf")["status"]) == (106, status)
    assert pair.hero("Fang")["leader"] == (status == "dead")


@pytest.mark.parametrize(("stake", "gold"), [(0, [106, 100]), (10, [114, 90]), (50, [146, 50])])
async def test_a_recorded_stake_is_corrected_by_agreement(pair, stake, gold):
    card = await record(pair, stake=20)
    await pair.dispute(pair.bruno, card)
    stale = pair.button(card, "Confirm")
    told = {"winner": "their hero", "injury": "41", "crowd_die": 1, "stake": stake}
    asked = await pair.use(pair.bruno, "duel record", opponent=pair.anna, **told)
    await pair.press(pair.bruno, asked.response, "table-correct")
    assert "amended" in private(await pair.press_stale(pair.anna, card, stale))
    assert "20 gc" not in text(card)
    assert not stake or f"{stake} gc" in text(card)
    assert pair.gold() == [80, 100]
    await pair.press(pair.anna, card, "Confirm")
    assert pair.gold() == gold


async def test_a_recorded_weapon_is_corrected_by_agreement(pair):
    card = await record(pair)
    told = {"winner": "draw", "weapon": "duelling-pistol", "out_of_action": "my hero"}
    asked = await pair.use(pair.bruno, "duel record", opponent=pair.anna, injury="26", **told)
    await pair.press(pair.bruno, asked.response, "table-correct")
    await pair.press(pair.anna, card, "Confirm")
    assert (pair.gold(), pair.hero("Orczy")["T"], pair.hero("Ulf")["T"]) == ([100, 100], 3, 2)


async def test_an_accepted_duels_stake_stays_fixed(club):
    await to_the_table(club)
    told = {"opponent": club.bruno, "winner": "my hero", "stake": 5}
    assert "are fixed" in await club.ask(club.anna, "duel record", **told)


async def test_a_duel_that_was_called_off_does_not_block_a_void(club):
    await club.table_duel("26")
    card = await to_the_table(club)
    for player in (club.anna, club.bruno):
        await club.press(player, card, "table-quit")
    await club.void("duel", 1)
    assert (club.hero("Ulf")["T"], club.gold()) == (3, [100, 100])


async def test_bets_close_on_time_while_a_request_for_real_dice_waits(club):
    card = await club.challenge()
    await club.press(club.bruno, card, "Sword")
    await club.press(club.anna, card, "real-dice")
    await club.use(club.carla, "bet", on="Ulf", amount=10)
    back = club.button(card, "back:1")
    await club.wait(3600 + 60)
    await club.use(club.carla, "bet", on="Ulf", amount=10)
    assert club.gold("Crows") == [90]
    assert "no more bets" in private(await club.press_stale(club.dora, card, back))
    assert "Bet on Ulf" not in club.labels(card)


async def test_a_pistol_draw_asks_who_fell(pair):
    card = await record(pair, winner="draw", weapon="pistol", injury="")
    assert "Did either fall?" in text(card)
    await pair.choose(pair.bruno, card, "table-fell", fell=["Orczy"], injury="26")
    assert "Went out of action" not in pair.labels(card)
    await pair.press(pair.anna, card, "Confirm")
    assert (pair.hero("Orczy")["T"], pair.hero("Ulf")["T"]) == (2, 3)

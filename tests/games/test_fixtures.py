"""Games that are fixed ahead, with their stakes and pools."""

import pytest

from tests.tavern import private, text

DAY = 86400
ALL = "Reavers", "Wolves", "Crows", "Dogs"


async def test_the_report_settles_a_fixture_and_an_amendment_pays_again(fixed):
    t = fixed
    assert "30 gc on Reavers" in await t.ask(t.carla, "bets")
    report = await t.card(t.anna, "battle report", opponent=t.bruno, result="won")
    assert "taking bets" in await t.ask(t.dora, "bet", on="Reavers", amount=5)
    await t.press(t.bruno, report, "Confirm")
    assert t.gold(*ALL) == [108, 90, 115, 80]
    proposal = (await t.choose(t.anna, report, "Amend", winner=["Wolves"])).response
    await t.press(t.bruno, proposal, "Confirm")
    assert t.gold(*ALL) == [90, 108, 70, 125]
    assert "Won 0, lost 1, -30 gc" in await t.ask(t.carla, "bets")
    await t.void("battle", 1)
    assert t.gold(*ALL) == [100] * 4


@pytest.mark.parametrize("end", ["draw", "cancel", "silence"])
async def test_a_fixture_with_no_winner_refunds(fixed, end):
    t = fixed
    if end == "draw":
        await t.battle(t.anna, t.bruno, result="draw")
    elif end == "cancel":
        await t.press(t.anna, t.card_, "Cancel")
        assert t.gold() == [90, 90]
        await t.press(t.bruno, t.card_, "Cancel")
    else:
        await t.wait(46 * DAY)
    assert t.gold(*ALL) == [100] * 4


async def test_a_withdrawn_report_leaves_the_fixture_for_the_next(fixed):
    t = fixed
    await t.press(
        t.anna, await t.card(t.anna, "battle report", opponent=t.bruno, result="won"), "Withdraw"
    )
    await t.battle(t.bruno, t.anna, result="won")
    assert t.gold(*ALL) == [90, 108, 70, 125]


async def test_bets_close_at_its_time_and_the_lower_rated_rolls_the_scenario(club):
    t = club
    await t.use(t.anna, "hero add", line="Axel (Champion): M4 WS4 BS3 S3 T3 W1 I3 A1 Ld7, 60 XP")
    assert "Give the date" in await t.ask(t.anna, "fixture", opponent=t.bruno, date="soon")
    card = await t.card(t.anna, "fixture", opponent=t.bruno, date=f"{t.env.now().year}-06-01")
    assert "Wolves is the underdog" in text(card)
    assert "lowest rating" in private(await t.fill(t.anna, card, "scenario", dice="3 4"))
    await t.fill(t.bruno, card, "scenario", dice="3 4")
    assert "own game" in await t.ask(t.anna, "bet", on="Wolves", amount=5)
    await t.restart(after=155 * DAY)
    assert "taking bets" in await t.ask(t.carla, "bet", on="Wolves", amount=5)
    assert "Skirmish" in text(card)


async def test_a_game_played_while_its_fixture_is_on_offer_ends_the_offer(club):
    t = club
    await t.card(t.anna, "fixture", opponent=t.bruno, stake=30)
    await t.battle(t.anna, t.bruno, result="won")
    assert t.gold() == [100, 100]


async def test_one_player_cannot_cancel_a_pool(club):
    t = club
    card = await t.card(t.anna, "fixture", opponent=t.bruno)
    await t.use(t.carla, "bet", on="Reavers", amount=5)
    await t.press(t.bruno, card, "Cancel")
    assert t.gold("Crows") == [95]


async def test_a_punter_is_not_handed_a_warband_while_his_bets_ride(fixed):
    t, erik = fixed, fixed.join("erik")
    await t.fill(erik, t.card_, "back-game:1", amount="40")
    assert "settled first" in private(await t.organise("handover", warband="Reavers", player=erik))


async def test_a_fixture_asks_its_question_and_is_reported_from_its_card(club):
    t, card = club, await club.card(club.anna, "fixture", opponent=club.bruno, stake=10)
    assert "Will you play for 10 gc?" in text(card)
    for label in ("Accept", "Start"):
        await t.press(t.bruno, card, label)
    assert "for its players" in private(await t.press(t.carla, card, "goat-report-fixture"))
    await t.choose(t.anna, card, "goat-report-fixture")
    await t.press(t.bruno, t.last("Confirm"), "Confirm")
    assert t.gold() == [108, 90]


async def test_a_shut_pool_with_one_side_says_that_it_goes_back(club):
    card = await club.card(club.anna, "fixture", opponent=club.bruno)
    await club.fill(club.carla, card, "back-game:0", amount="5")
    await club.press(club.bruno, card, "Start")
    assert "This will go back" in text(card)


@pytest.mark.parametrize(("end", "line"), [("paid", "+15 gc"), ("lapsed", "stake back")])
async def test_its_punters_are_told_how_it_ended_and_find_it_in_their_bets(fixed, end, line):
    t = fixed
    assert t.pinged()[-1] == t.anna.id  # bruno has accepted
    await (t.battle(t.anna, t.bruno, result="won") if end == "paid" else t.wait(46 * DAY))
    assert {t.carla.id, t.dora.id} <= set(t.pinged())
    assert f"30 gc on Reavers, {line}" in await t.ask(t.carla, "bets")
    assert "Fixture 1: Reavers v Wolves, 10 gc staked, " in await t.ask(t.anna, "bets")


async def test_whoever_offered_a_stake_is_told_that_it_is_refused(pair):
    card = await pair.card(pair.anna, "fixture", opponent=pair.bruno, stake=10)
    await pair.press(pair.bruno, card, "Cancel")
    assert (pair.pinged()[-1], pair.gold()) == (pair.anna.id, [100, 100])


async def test_the_briefing_shows_a_later_fear_until_it_is_lifted(pair):
    card = await pair.card(pair.anna, "fixture", opponent=pair.bruno)
    await pair.press(pair.bruno, await pair.challenge(), "Decline")
    assert "Ulf fears Orczy" in text(card)
    await pair.void("duel", 1)
    assert "fears" not in text(card)

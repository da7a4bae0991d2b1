"""The judge's prices, wagers, fixtures, the league and onlookers."""

import pytest

from tests.tavern import A_WINS, B_WINS, DIES, RECOVERS, private, text

DAY = 86400
ALL = "Reavers", "Wolves", "Crows", "Dogs"


@pytest.fixture
async def duel(club):
    """Equal heroes, so each is laid at 1.80."""
    club.card_ = await club.challenge()
    await club.press(club.bruno, club.card_, "Sword")
    return club


async def fought(t, *faces):
    t.rig(*faces)
    await t.wait(3600)


async def test_a_bet_at_the_price_is_paid_by_the_judge_and_voided_with_the_duel(duel):
    t = duel
    assert "Back Orczy · 1.80" in str(t._buttons(t.card_))
    await t.choose(t.carla, t.card_, "back:0", amount="25")
    await t.use(t.dora, "bet", on="Ulf", amount=10, at="price")
    assert "25 gc on Orczy winning at 1.80, open" in await t.ask(t.carla, "bets")
    await fought(t, A_WINS, RECOVERS)
    assert t.gold("Crows", "Dogs") == [120, 90]
    book = await t.press(t.carla, (await t.use(t.carla, "bets")).response, "judges-book")
    assert "-10 gc at his prices" in t.shown(book.response)
    await t.void("duel", 1)
    assert t.gold(*ALL) == [100] * 4


async def test_a_bet_on_a_death_pays_only_if_he_dies(duel):
    t = duel
    await t.choose(t.carla, t.card_, "back:0", at=["Ulf dies"], amount="2")
    await t.use(t.dora, "bet", on="Orczy", amount=2, dies=True)
    price = float((await t.ask(t.carla, "bets")).split(" at ")[1].split(",")[0])
    await fought(t, A_WINS, DIES)
    assert t.gold("Crows", "Dogs") == [98 + int(2 * price), 98]


async def test_a_bad_bet_holds_nothing(duel):
    t = duel
    assert "risks 100 at most" in await t.ask(t.carla, "bet", on="Ulf", amount=50, dies=True)
    assert "needs 110" in await t.ask(t.carla, "bet", on="Ulf", amount=110, at="price")
    assert "do not bet" in await t.ask(t.anna, "bet", on="Ulf", amount=5, at="price")
    assert [t.warband(name)["held"] for name in ALL] == [0] * 4


async def test_a_lone_pool_bet_takes_the_price_once(duel):
    t = duel
    reply = (await t.use(t.carla, "bet", on="Ulf", amount=10)).response
    take = t.button(reply, "take-price")
    await t.press(t.carla, reply, "take-price")
    await t.press_stale(t.carla, reply, take)
    await fought(t, B_WINS, RECOVERS)
    assert t.gold("Crows") == [108]


async def test_an_onlooker_bets_from_a_purse_that_a_warband_does_not_inherit(duel):
    t, erik = duel, duel.join("erik")
    offer = (await t.use(erik, "bet", on="Orczy", amount=20, at="price")).response
    await t.press(erik, offer, "bet")
    assert "30 gc · 20 held" in await t.ask(erik, "bets")
    await t.found(erik, "Eels", "Egon")
    await fought(t, A_WINS, RECOVERS)
    assert [(w["name"], w["gold"]) for w in t.export()[0]["warbands"]][4:] == [("Eels", 100)]
    standings = text(await t.card(erik, "standings"))
    assert standings.count("Punter 1") == 1
    assert "+16 gc on 1 bet" in standings


@pytest.fixture
async def wager(club):
    club.card_ = await club.card(
        club.anna, "wager", opponent=club.bruno, amount=20, on="*Rain* @everyone"
    )
    return club


async def test_the_loser_of_a_wager_pays_at_once_and_only_once(wager):
    t = wager
    assert "to accept" in private(await t.press(t.anna, t.card_, "Accept"))
    await t.press(t.bruno, t.card_, "Accept")
    await t.restart()
    await t.all_at_once([(t.bruno, t.card_, "I lost"), (t.bruno, t.card_, "I lost")])
    assert t.gold() == [116, 80]
    await t.void("wager", 1)
    assert t.gold() == [100, 100]


@pytest.mark.parametrize("who", ["bruno", "olga"])
async def test_a_claim_to_have_won_needs_another_word(wager, who):
    t = wager
    await t.press(t.bruno, t.card_, "Accept")
    await t.press(t.anna, t.card_, "I won")
    await t.press(t.anna, t.card_, "Confirm")
    assert t.gold() == [80, 80]
    await t.press(getattr(t, who), t.card_, "Confirm")
    assert t.gold() == [116, 80]


async def test_two_claims_go_to_the_organisers_and_calling_off_takes_both(wager):
    t = wager
    await t.press(t.bruno, t.card_, "Accept")
    for player in (t.anna, t.bruno):
        await t.press(player, t.card_, "I won")
    assert "With the organisers" in text(t.card_)
    await t.press(t.anna, t.card_, "wager-off")
    assert t.gold() == [80, 80]
    await t.press(t.bruno, t.card_, "wager-off")
    assert t.gold() == [100, 100]


async def test_an_offer_expires_and_an_old_wager_reminds(wager):
    t = wager
    second = await t.card(t.carla, "wager", opponent=t.dora, amount=5, on="Snow")
    await t.press(t.dora, second, "Accept")
    await t.wait(22 * DAY)
    assert t.gold(*ALL) == [100, 100, 95, 95]
    assert "Wager 2 still stands" in t.said()


async def test_an_onlooker_can_wager_and_answer_a_claim(club):
    t, erik = club, club.join("erik")
    await t.press(erik, (await t.use(erik, "bets")).response, "purse")
    card = await t.card(erik, "wager", opponent=t.anna, amount=10, on="Fog")
    await t.press(t.anna, card, "Accept")
    await t.press(t.anna, card, "I won")
    await t.press(erik, card, "Confirm")
    assert t.gold("Reavers") == [108]


@pytest.fixture
async def fixed(club):
    """Reavers and Wolves play for 10 gc. Crows have 30 on Reavers, and Dogs 20 on Wolves."""
    t = club
    t.card_ = await t.card(t.anna, "fixture", opponent=t.bruno, stake=10)
    await t.press(t.bruno, t.card_, "Accept")
    await t.fill(t.carla, t.card_, "back-game:0", amount="30")
    await t.use(t.dora, "bet", on="Wolves", amount=20)
    return t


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
    assert "Give the date" in await t.ask(t.anna, "fixture", opponent=t.bruno, date="Friday")
    card = await t.card(t.anna, "fixture", opponent=t.bruno, date=f"{t.env.now().year}-06-01")
    assert "Wolves is the underdog" in text(card)
    assert "rated lowest" in private(await t.fill(t.anna, card, "scenario", dice="3 4"))
    await t.fill(t.bruno, card, "scenario", dice="3 4")
    assert "own game" in await t.ask(t.anna, "bet", on="Wolves", amount=5)
    await t.restart(after=155 * DAY)
    assert "taking bets" in await t.ask(t.carla, "bet", on="Wolves", amount=5)
    assert "Skirmish" in text(card)


async def test_a_round_pairs_those_who_are_here_and_moves_the_bye(club):
    t = club
    await t.use(t.dora, "warband away")
    byes = []
    for _ in range(3):
        byes.append(text((await t.organise("round")).response).split(" has the bye")[0].split()[-1])
    assert sorted(byes) == ["Crows", "Reavers", "Wolves"]
    assert "Dogs v" not in t.said()


async def test_the_league_counts_confirmed_battles_by_the_clubs_points(club):
    t = club
    await t.battle(t.anna, t.bruno, result="won")
    await t.battle(t.carla, t.dora, result="draw")
    await t.card(t.bruno, "battle report", opponent=t.carla, result="won")
    await t.organise("settings", points_for_a_win=5)
    assert t.warband("Reavers")["league"] == {
        "played": 1,
        "won": 1,
        "drawn": 0,
        "lost": 0,
        "points": 5,
    }
    card = await t.card(t.anna, "standings")
    assert [line[0] for line in text(card).splitlines() if " pt" in line] == ["1", "2", "2", "4"]
    chart = await t.press(t.anna, card, "ratings")
    assert (await chart.response.attachments[0].read()).startswith(b"\x89PNG")


async def test_a_game_played_while_its_fixture_is_on_offer_ends_the_offer(club):
    t = club
    await t.card(t.anna, "fixture", opponent=t.bruno, stake=30)
    await t.battle(t.anna, t.bruno, result="won")
    assert t.gold() == [100, 100]


async def test_a_casual_game_leaves_a_distant_fixture_alone(club):
    t, date = club, f"{club.env.now().year}-06-01 19"
    card = await t.card(t.anna, "fixture", opponent=t.bruno, stake=30, date=date)
    await t.press(t.bruno, card, "Accept")
    await t.battle(t.anna, t.bruno, result="won")
    assert t.gold() == [70, 70]
    assert int(text(card).split("<t:")[1].split(":")[0]) % DAY == 19 * 3600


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


async def test_an_offered_wager_does_not_keep_its_target_from_retiring(wager):
    t = wager
    asked = (await t.use(t.bruno, "warband retire")).response
    await t.press(t.bruno, asked, t.labels(asked)[0])
    assert (t.warband("Wolves")["retired"], t.gold("Reavers")) == (True, [100])

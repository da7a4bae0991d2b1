from tests.tavern import A_WINS, CAPTURED, text

HOUR, DAY = 3600, 86400


async def test_no_deadline_that_waits_for_a_player_runs_while_the_bot_is_down(club):
    t = club
    await t.fight(
        await t.card(t.carla, "challenge", opponent=t.dora),
        A_WINS,
        CAPTURED,
        players=(t.carla, t.dora),
    )
    confirmed = await t.battle(t.carla, t.anna)
    t.rig([6, 6])
    badge = (await t.press(t.carla, confirmed, "accuse")).response
    offer = await t.challenge()
    report = await t.card(t.anna, "battle report", opponent=t.bruno)
    wager = await t.card(t.anna, "wager", opponent=t.bruno, amount=5, on="rain")
    game = await t.card(t.bruno, "fixture", opponent=t.carla, date="2026-01-09")
    await t.wait(DAY)
    count = len(t.messages())
    await t.restart(after=20 * DAY)
    await t.wait(23 * HOUR)
    assert (len(t.messages()), t.hero("Dirk")["status"]) == (count, "captive")
    assert f"<t:{int(t.env.now().timestamp()) + 25 * HOUR}:R>" in text(offer)
    for card, label in (
        (offer, "Decline"),
        (report, "Confirm"),
        (wager, "Accept"),
        (badge, "Accept"),
    ):
        assert label in t.labels(card)
    assert ("Report to the Watch" in t.labels(confirmed), "Start" in t.labels(game)) == (
        True,
        False,
    )
    await t.wait(25 * HOUR)
    assert ("will Fear" in text(offer), "The organisers will decide" in text(report)) == (
        True,
        True,
    )

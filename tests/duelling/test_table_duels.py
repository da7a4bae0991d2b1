from tests.tavern import private, text

WON = {"winner": "my hero", "out_of_action": "their hero", "crowd_die": 2}


async def test_a_table_duel_counts_once_confirmed(pair):
    card = await pair.card(
        pair.anna, "duel record", opponent=pair.bruno, stake=20, injury="35 6", **WON
    )
    assert pair.hero("Orczy")["xp"] == 20
    assert "Wolves must confirm" in private(await pair.press(pair.anna, card, "Confirm"))
    await pair.all_at_once([(pair.bruno, card, "Confirm")] * 5)
    assert (pair.gold(), pair.hero("Orczy")["xp"], pair.hero("Ulf")["misses"]) == ([128, 80], 22, 3)
    assert "Serious Injury: 35, Deep Wound" in private(
        await pair.press(pair.anna, card, "Every roll")
    )


async def test_impossible_results_are_refused(pair):
    for options, cause in (
        ({"out_of_action": "my hero"}, "winner cannot"),
        ({"out_of_action": "nobody"}, "ends with the loser"),
        ({"winner": "draw"}, "ends with the loser"),
        ({"out_of_action": "nobody", "injury": "22", "weapon": "pistol"}, "went out of action"),
        ({"injury": "27"}, "not a D66"),
    ):
        assert cause in await pair.ask(
            pair.anna, "duel record", opponent=pair.bruno, **WON | options
        )
    assert "Nothing is open" in await pair.ask(pair.anna, "duel list")


async def test_an_accepted_duel_goes_to_the_table_with_its_bets(club):
    card = await club.challenge(stake=20)
    await club.press(club.bruno, card, "Sword")
    await club.use(club.carla, "bet", on="Ulf", amount=10)
    await club.use(club.dora, "bet", on="Orczy", amount=10)
    await club.press(club.anna, card, "real-dice")
    await club.press(club.bruno, card, "real-dice")
    assert "No duel or fixture is taking bets" in await club.ask(
        club.carla, "bet", on="Ulf", amount=1
    )
    await club.restart(after=10 * 86400)
    assert "fought with real dice" in text(card)
    await club.use(
        club.bruno, "duel record", opponent=club.anna, injury="11", broke_code="my hero", **WON
    )
    assert "Ulf won" in text(card)
    await club.dispute(club.anna, card)
    assert "must confirm" in private(await club.press(club.carla, card, "Confirm"))
    await club.organise("settle", kind="duel", number=1, uphold=True)
    assert club.gold("Reavers", "Wolves", "Crows", "Dogs") == [80, 128, 108, 90]
    assert (club.hero("Orczy")["status"], club.hero("Ulf")["xp"]) == ("dead", 20)


async def test_an_unanswered_result_goes_to_the_organisers(pair):
    card = await pair.card(pair.anna, "duel record", opponent=pair.bruno, stake=20, **WON)
    assert "must confirm" in private(await pair.press(pair.olga, card, "Confirm"))
    await pair.wait(3 * 86400)
    assert "The organisers will decide" in text(card)
    await pair.organise("settle", kind="duel", number=1, uphold=False)
    assert (pair.gold(), pair.hero("Orczy")["xp"]) == ([100, 100], 20)


async def test_an_edit_does_not_wipe_out_a_result_and_a_captain_can_record_any_foe(pair):
    await pair.use(pair.bruno, "hero add", **{"class": "Champion", "name": "Fang"})
    options = {"target": "Fang", "winner": "my hero", "injury": "41", "crowd_die": 1}
    card = await pair.card(pair.anna, "duel record", opponent=pair.bruno, stake=40, **options)
    await pair.use(pair.bruno, "hero edit", hero="Fang", misses=2, add="Axe")
    await pair.press(pair.bruno, card, "Confirm")
    assert (pair.gold(), pair.hero("Orczy")["xp"], pair.hero("Fang")["items"]) == (
        [138, 60],
        22,
        ["Axe"],
    )


async def test_a_result_needs_both_at_the_table_and_is_not_swapped_in_silence(pair):
    await pair.use(pair.bruno, "hero edit", hero="Ulf", add="Extra Tough")
    card = await pair.challenge()
    await pair.press(pair.bruno, card, "Sword")
    await pair.press(pair.anna, card, "real-dice")
    assert "Both press Real dice" in await pair.ask(
        pair.anna, "duel record", opponent=pair.bruno, **WON
    )
    await pair.press(pair.bruno, card, "real-dice")
    assert "both rolls" in await pair.ask(
        pair.anna, "duel record", opponent=pair.bruno, injury="11", **WON
    )
    await pair.use(pair.anna, "duel record", opponent=pair.bruno, **WON)
    await pair.dispute(pair.bruno, card)
    asked = await pair.use(pair.bruno, "duel record", opponent=pair.anna, **WON)
    await pair.press(pair.bruno, asked.response, "table-correct")
    assert "Wolves amends the result of duel 1" in pair.said()
    assert "The organisers will decide" in text(card)
    assert pair.hero("Ulf")["xp"] == 20

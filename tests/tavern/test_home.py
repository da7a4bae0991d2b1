from tests.tavern import A_WINS, CAPTURED, DIES, PITS, RECOVERS, WOLVES, private, text


async def home(t, player):
    card = (await t.use(player, "goat")).response
    assert card.ephemeral
    return card


def waiting(t, card):
    return [button["label"] for button in t._buttons(card) if button["style"] == 3]


async def submit(t, player, form, **typed):
    """A form as it stands, but for what is typed."""
    values = {}
    for part in (field["component"] for field in form.modal["components"]):
        chosen = [option["value"] for option in part.get("options", ()) if option["default"]]
        values[part["custom_id"]] = chosen if "options" in part else ""
    return await player.submit_modal(form, values | typed)


async def challenge(t, player, whom, **typed):
    card = await home(t, player)
    await t.press(player, card, "goat-challenge")
    await submit(t, player, await t.pick(player, card, "goat-challenge-whom", whom), **typed)


async def test_a_newcomer_musters_duels_bets_and_finishes_a_game_from_goat_alone(empty):
    t = empty
    for player, name in ((t.anna, "Reavers"), (t.bruno, "Wolves")):
        card = await home(t, player)
        await t.choose(player, card, "goat-muster", name=name, type=["Reikland"])
        await t.pick(player, card, "muster-add", "3 Warriors")
        await t.press(player, card, "Save")
    start = t.gold()
    await challenge(t, t.anna, "Wolves", stake="20", reason="You drank my beer")
    card = await home(t, t.bruno)
    for label in ("Answer", "Sword", "Ready"):
        await t.press(t.bruno, card, label)
    card = await home(t, t.carla)
    await t.press(t.carla, card, "goat-bet")
    await t.choose(t.carla, card, "back:0", amount="10")
    t.rig(A_WINS, RECOVERS)
    await t.press(t.anna, await home(t, t.anna), "Ready")
    await t.wait(70)
    assert t.gold() == [start[0] + 16, start[1] - 20]  # to the yield, so no crowd's gold
    assert "58 gc" in text(await home(t, t.carla))
    await t.choose(t.anna, await home(t, t.anna), "goat-report")
    card = await home(t, t.bruno)
    for label in ("Answer battle", "Confirm", "Aftermath"):
        await t.press(t.bruno, card, label)
    t.rig_aftermath()
    await t.finish(t.bruno, card)
    card = await home(t, t.anna)
    await t.press(t.anna, card, "Aftermath")
    await t.finish(t.anna, card)
    assert [t.warband(name)["league"]["points"] for name in ("Reavers", "Wolves")] == [3, 0]
    assert t.gold()[1] > start[1] - 20
    assert waiting(t, await home(t, t.anna)) == []


async def test_everything_that_waits_has_a_button_that_works(club):
    t = club
    await t.use(t.anna, "hero edit", hero="Orczy", xp=23)
    await t.use(t.anna, "hero add", **{"class": "Champion", "name": "Bert"})
    await t.fight(await t.challenge(), A_WINS, CAPTURED)
    await t.fight(
        await t.challenge(opponent=t.carla, hero="Bert"),
        [1, 6, 4, 6],
        PITS,
        players=(t.anna, t.carla),
    )
    await t.card(t.carla, "challenge", opponent=t.anna)
    await t.card(t.dora, "wager", opponent=t.anna, amount=5, on="rain")
    await t.card(t.bruno, "fixture", opponent=t.anna, stake=5)
    await t.card(t.carla, "battle report", opponent=t.anna)
    await t.battle(t.dora, t.anna, ambush=True)
    card = await home(t, t.anna)
    labels = waiting(t, card)
    await t.press(t.anna, card, "goat-page")
    assert labels + waiting(t, card) == [
        "Answer Corvin",
        "Answer battle 1",
        "Report to the Watch · battle 2",
        "Captive Ulf",
        "Aftermath · battle 2",
        "Answer wager 1",
        "Answer fixture 1",
        "Advances",
        "The pits · Bert",
        "To copy",
    ]
    for label, then in (
        ("Answer Corvin", "Decline"),
        ("Answer battle", "Confirm"),
        ("Captive", "Release"),
        ("Answer wager", "Accept"),
        ("Answer fixture", "Accept"),
        ("To copy", "Copied"),
    ):
        card = await home(t, t.anna)
        await t.press(t.anna, card, label)
        await t.press(t.anna, card, then)
    await t.choose(t.anna, await home(t, t.anna), "pits", result=["Won"])
    t.rig([4, 4])
    await t.press(t.anna, card := await home(t, t.anna), "Report to the Watch")
    assert "The Watch: Clean" in t.shown(card)
    assert [label.split(" · ")[0] for label in waiting(t, await home(t, t.anna))] == [
        "Aftermath",
        "Aftermath",
        "Advances",
        "To copy",
    ]


async def test_a_warband_with_no_leader_is_offered_one(pair):
    await pair.fight(await pair.challenge(), A_WINS, DIES)
    await pair.press(pair.bruno, await home(pair, pair.bruno), "captain")
    assert [hero["status"] for hero in pair.warband("Wolves")["heroes"]] == ["dead", "active"]


async def test_an_organiser_sees_what_is_referred_to_him(pair):
    await pair.dispute(pair.bruno, await pair.card(pair.anna, "battle report", opponent=pair.bruno))
    assert "Set-up" not in pair.labels(await home(pair, pair.carla))
    card = await home(pair, pair.olga)
    await pair.press(pair.olga, card, "look")
    await pair.choose(pair.olga, card, "decide", reason="I saw it")
    assert pair.warband("Reavers")["scenarios"] == 1


async def test_the_house_rules_are_offered_once_and_taken_in_one_tap(club):
    t = club
    (offer,) = [message for message in t.messages() if "Use the house rules" in t.labels(message)]
    assert "Only an organiser" in private(await t.press(t.anna, offer, "house-rules-take"))
    await t.press(t.olga, await home(t, t.olga), "Use the house rules")
    assert "already" in private(await t.press(t.olga, offer, "house-rules-take"))
    assert "Use the house rules" not in t.labels(await home(t, t.olga))
    for _ in range(3):
        await t.table_duel("41")
    await t.wait(7 * 86400)
    assert (t.hero("Orczy")["xp"], t.gold("Reavers"), t.said().count("Hear ye")) == (22, [106], 1)


async def test_a_new_season_offers_the_old_warband(pair):
    await pair.press(pair.olga, (await pair.organise("end-season")).response, "end-season")
    card = await home(pair, pair.anna)
    assert "Carry your warband over" in text(card)
    await pair.press(pair.anna, card, "carry-over")
    assert [w["name"] for w in pair.export()[-1]["warbands"]] == ["Reavers"]


async def test_a_week_of_six_players_makes_at_most_thirty_public_messages(empty):
    t = empty
    players = [t.anna, t.bruno, t.carla, t.dora, t.join("erik"), t.join("frida")]
    for n, player in enumerate(players):
        await t.bring(
            player,
            *(line.replace("Wolves", f"Band {n}").replace("Ulf", f"Ulf{n}x") for line in WOLVES),
        )
    await t.press(t.olga, t.last("Use the house rules"), "house-rules-take")
    await t.organise("settings", stances=False)  # so that the scripted dice decide each duel
    before = len(t.messages())
    t.rig_aftermath()
    for a, b in zip(players[::2], players[1::2], strict=True):
        battle = await t.battle(a, b, result="won", ambush=True)
        t.rig([3, 4], [4, 4])
        for player in (a, b):
            await t.press(player, battle, "Report to the Watch")
            await t.finish(player, await t.aftermath(player, "Fang"))
    for n in range(4):
        a, b, *others = players[n:] + players[:n]
        card = await t.card(a, "challenge", opponent=b, stake=5)
        await t.press(b, card, "Sword")
        for punter in others[:2]:
            await t.choose(punter, card, "back:0", amount="5")
        t.rig(A_WINS, RECOVERS)
        await t.wait(86400)
    await t.wait(3 * 86400)
    week = t.said()
    assert (week.count("Afterwards"), week.count("wins 4 gc"), week.count("Hear ye")) == (4, 8, 1)
    assert len(t.messages()) - before == 3 * 3 + 4 * 2 + 1

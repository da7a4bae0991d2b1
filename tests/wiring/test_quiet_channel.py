"""Pings are tidied away, so that the channel keeps only its cards."""

from bot.campaign.club import DAY, HOUR
from tests.tavern import A_WINS, RECOVERS, WOLVES, text


def pings(t):
    return [text(message) for message in t.messages() if not message.embeds and message.mentions]


async def accepted(t):
    card = await t.challenge()
    await t.press(t.bruno, card, "Sword")
    assert len(pings(t)) == 1
    return card


async def test_a_ping_goes_when_the_one_whom_it_called_answers(club):
    t = club
    card = await accepted(t)
    await t.use(t.carla, "bet", on="Orczy", amount=5)
    await t.press(t.bruno, card, "Ready")
    assert len(pings(t)) == 1
    await t.press(t.anna, card, "Ready")
    assert pings(t) == []


async def test_a_ping_goes_when_its_event_ends_without_an_answer(pair):
    await accepted(pair)
    pair.rig(A_WINS, RECOVERS)
    await pair.wait(HOUR)
    assert pair.last("Record")
    assert pings(pair) == []


async def test_news_stays_for_nearly_a_day_and_through_a_restart(pair):
    t = pair
    card = await t.card(t.anna, "wager", opponent=t.bruno, amount=5, on="rain by Sunday")
    await t.press(t.bruno, card, "Accept")
    await t.restart(after=22 * HOUR)
    assert len(pings(t)) == 1
    await t.wait(2 * HOUR)
    assert pings(t) == []


async def test_a_call_to_the_organisers_stays_until_they_decide(pair):
    t = pair
    card = await t.card(t.anna, "battle report", opponent=t.bruno, result="won")
    await t.dispute(t.bruno, card)
    await t.wait(2 * DAY)
    assert "An organiser can decide" in t.said()
    await t.press(t.olga, card, "Confirm")
    assert "An organiser can decide" not in t.said()


async def test_a_deletion_that_fails_is_tried_again(pair):
    card = await accepted(pair)
    await pair.wait(120)  # so that no interaction's token is left to delete it with
    pair.env.inject_error("DELETE", "/channels/*/messages/*", status=503, times=1)
    await pair.press(pair.anna, card, "Ready")
    assert len(pings(pair)) == 1
    await pair.wait(10)
    assert pings(pair) == []


async def test_a_seasons_end_takes_its_pings_with_it(pair):
    await accepted(pair)
    preview = (await pair.organise("end-season")).response
    await pair.press(pair.olga, preview, pair.labels(preview)[0])
    assert not [ping for ping in pings(pair) if "Ready" in ping or "called off" in ping]


async def test_a_day_later_a_game_has_left_three_messages_and_a_duel_two(whole):
    t = whole
    before = len(t.messages())
    await t.battle(t.anna, t.bruno, result="won")
    t.rig_aftermath()
    for player in (t.anna, t.bruno):
        await t.finish(player, await t.aftermath(player))
    await t.wait(DAY)
    assert len(t.messages()) == before + 3
    await t.fight(await t.challenge(stake=5), A_WINS, RECOVERS)
    await t.wait(DAY)
    assert len(t.messages()) == before + 3 + 2


def held(t):
    return sum(warband["held"] for warband in t.export()[0]["warbands"])


async def eight_players(t):
    """Each player, under the name of his warband."""
    players = {f"Band {letter}": t.join(letter) for letter in "ABCDEFGH"}
    for name, player in players.items():
        roster = [line.replace("Ulf", f"Ulf {name[-1]}") for line in WOLVES[1:]]
        await t.bring(player, f"Warband: {name} // Type: Reikland // Gold: 100", *roster)
    return players


async def test_a_week_of_eight_players_leaves_at_most_26_messages(empty):
    t = empty
    players = await eight_players(t)
    everyone = list(players.values())
    await t.organise("settings", outlawed_at=5)
    before = len(t.messages())

    await t.organise("round")
    games = [
        [players[name] for name in players if name in text(card)]
        for card in t.messages()[before:]
        if "Report the game" in t.labels(card)
    ]
    assert [len(pair) for pair in games] == [2, 2, 2, 2]
    for number, bettor in ((1, games[1][0]), (2, games[2][0])):
        backed = next(name for name, player in players.items() if player is games[number - 1][0])
        await t.use(bettor, "bet", on=backed, amount=5)
    assert held(t) == 2 * 5

    for challenger, foe in zip(everyone[0:6:2], everyone[1:6:2], strict=True):
        await t.wait(DAY)
        card = await t.card(challenger, "challenge", opponent=foe, stake=10)
        await t.press(foe, card, "Sword")
        for bettor in everyone[6:]:
            await t.choose(bettor, card, "Bet on Ulf", amount="5")
        assert held(t) == 2 * 5 + 2 * 10 + 2 * 5
        t.rig(A_WINS, RECOVERS)
        for duellist in (challenger, foe):
            await t.press(duellist, card, "Ready")
        await t.wait(90)

    await t.wait(DAY)
    t.rig_aftermath()
    reports = []
    for winner, loser in games:
        reports.append(await t.battle(winner, loser, result="won", ambush=True))
        for player in (winner, loser):
            page = await t.aftermath(player)
            await t.finish(player, page)
            await t.buy(player, "Fang", "Axe")
    t.rig([1, 1])
    assert "OUTLAWED" in text((await t.press(games[0][1], reports[0], "accuse")).response)
    await t.wait(DAY)

    assert len(t.messages()) - before <= 26

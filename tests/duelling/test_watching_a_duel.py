import threading

import pytest

from bot.telling import fortunes_chart
from tests.tavern import A_WINS, B_WINS, DIES, RECOVERS, private, text

# Ulf is knocked down, is spared, gets up, and wins in the end.
COMEBACK = [6, 1, 6, 4, 1], [1], [1, 1], [6, 6, 4, 6]


async def begin(t, *faces):
    card = await t.challenge(stake=20)
    t.rig(*faces)
    await t.press(t.bruno, card, "Sword")
    await t.press(t.anna, card, "Ready")
    await t.press(t.bruno, card, "Ready")
    return t.last("Record")


def now(t, message):
    return next(each for each in t.messages() if each.id == message.id)


async def test_it_is_paid_at_once_and_told_in_beats_on_one_message(pair):
    result = await begin(pair, *COMEBACK, RECOVERS)
    assert pair.gold() == [80, 122]
    count, seen = len(pair.messages()), []
    for _ in range(10):
        seen.append(pair.shown(result))
        await pair.wait(1)
    assert ["defeats" in beat for beat in dict.fromkeys(seen)] == [False, False, True]
    assert len(pair.messages()) == count
    (picture,) = now(pair, result).attachments
    assert "Ulf was down to 2" in picture.description
    assert "Orczy: 50%, 7" in picture.description


@pytest.mark.parametrize("mishap", ["a restart", "Discord fails", "it is deleted"])
async def test_an_interrupted_telling_ends_complete(pair, mishap):
    result = await begin(pair, *COMEBACK, RECOVERS)
    if mishap == "a restart":
        await pair.restart()
    elif mishap == "Discord fails":
        pair.env.inject_error("PATCH", "/*", status=503, times=1)
    else:
        pair.env.backend.delete_message(pair.channel.id, result.id)
    assert (await pair.told()).attachments
    assert pair.said().count("Afterwards") == 1


async def test_the_result_goes_out_before_its_picture_is_drawn(pair, monkeypatch):
    draw, told = fortunes_chart.draw, threading.Event()
    carry = pair.env.bot.house.herald.postman.carry

    async def watched(visit, letter, message):
        place = await carry(visit, letter, message)
        if message.card and "defeats" in message.card.title:
            told.set()
        return place

    monkeypatch.setattr("bot.campaign.duelling.settlement._MOST_BEATS", 0)
    monkeypatch.setattr(pair.env.bot.house.herald.postman, "carry", watched)
    monkeypatch.setattr(fortunes_chart, "draw", lambda *about: told.wait(20) and draw(*about))
    result = await begin(pair, A_WINS, RECOVERS)
    assert (await now(pair, result).attachments[0].read()).startswith(b"\x89PNG")


async def test_a_picture_that_fails_leaves_the_result_whole(pair, monkeypatch, caplog):
    monkeypatch.setattr(fortunes_chart, "draw", lambda *_: 1 / 0)
    result = await pair.fight(await pair.challenge(), A_WINS, RECOVERS)
    assert ("Orczy defeats Ulf" in text(result), result.attachments) == (True, [])
    caplog.clear()


async def test_the_dead_get_an_epitaph_with_their_record(pair):
    await pair.fight(await pair.challenge(), B_WINS, RECOVERS)
    result = await pair.fight(await pair.challenge(), A_WINS, DIES)
    grave = next(field for field in result.embeds[0].fields if "Ulf is dead" in field.name)
    epitaph, record = grave.value.splitlines()
    assert (epitaph[0], record) == ("*", "Mercenary Captain, 23 XP. Duels: won 1, lost 1.")


async def test_multiple_injuries_are_one_sentence(pair):
    await pair.use(pair.bruno, "hero edit", hero="Ulf", add="Sword")
    hurts = [1, 6], [5], [2, 2], [2, 6], [2, 6], [3, 6], [2, 4, 6]
    result = await pair.fight(await pair.challenge(), A_WINS, *hurts)
    assert (
        "Ulf is carried off with a Leg Wound (-1 M) and a Chest Wound twice (-2 T), then is"
        " Robbed (Sword) and suffers Madness (Frenzy). +1 XP."
    ) in text(result)


async def test_a_rematch_is_one_tap_for_either_player(club):
    result = await club.fight(await club.challenge(stake=20, helmets=True), A_WINS, RECOVERS)
    assert "duellists' players" in private(await club.press(club.carla, result, "rematch"))
    again = (await club.press(club.bruno, result, "rematch")).response
    assert "Ulf challenges Orczy" in text(again)
    assert "Helmets allowed" in text(again)
    assert club.warband("Wolves")["held"] == 20
    assert "already a challenge" in private(await club.press(club.anna, result, "rematch"))


async def test_the_title_passes_to_whoever_beats_the_champion(club):
    async def champion():
        fields = (await club.card(club.anna, "standings")).embeds[0].fields
        return next((field.value for field in fields if "Champion" in field.name), None)

    async def duel(a, b, *faces, **options):
        card = await club.card(a, "challenge", opponent=b, **options)
        return text(card), text(await club.fight(card, *faces, players=(a, b)))

    await duel(club.carla, club.dora, A_WINS, RECOVERS, practice=True)
    assert await champion() is None
    assert "new champion" in (await duel(club.anna, club.bruno, A_WINS, RECOVERS))[1]
    assert "champion" not in "".join(await duel(club.carla, club.dora, A_WINS, RECOVERS))
    offer, result = await duel(club.carla, club.anna, A_WINS, DIES)
    assert ("title is at stake" in offer, "Corvin takes the champion's" in result) == (True, True)
    assert await champion() == "Corvin of Crows"
    await club.void("duel", 4)
    assert await champion() == "Orczy of Reavers"
    await club.use(club.anna, "hero remove", hero="Orczy")
    assert await champion() is None


async def test_a_hero_who_dies_after_a_battle_has_an_epitaph_too(whole):
    await whole.battle(whole.anna, whole.bruno)
    whole.rig_aftermath(injury="11")
    await whole.finish(whole.anna, await whole.aftermath(whole.anna, "Axel"))
    (grave,) = (f for f in whole.last("after-correct").embeds[0].fields if f.name == "🪦 Axel")
    assert (grave.value[0], "Never duelled" in grave.value) == ("*", True)


async def test_a_rule_that_could_change_his_injury_is_recalled_with_it(empty):
    t = empty
    await t.found(t.anna, "Reavers", "Orczy")
    await t.found(t.bruno, "Wolves", "Ulf", type="Lustrian Reavers")
    await t.table_duel("11")
    assert "Ulf has Survivor: " in text(t.last("Every roll"))


@pytest.mark.parametrize(("weapon", "pictures"), [("Sword", 1), ("Pistols", 0)])
async def test_only_a_sword_duel_has_a_chart(pair, weapon, pictures):
    card = await pair.challenge()
    await pair.press(pair.bruno, card, weapon)
    await pair.wait(3600)
    assert len((await pair.told()).attachments) == pictures


async def test_injuries_that_stay_on_the_roster_are_named_once(pair):
    hardened_and_scarred = [1, 6], [2], [6, 2], [6, 4]
    result = text(await pair.fight(await pair.challenge(), A_WINS, *hardened_and_scarred))
    assert (result.count("Hardened"), result.count("Horrible Scars")) == (1, 1)

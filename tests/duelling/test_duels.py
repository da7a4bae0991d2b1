import json
import re

import pytest

from bot.telling.record import verify
from tests.tavern import A_WINS, B_WINS, DIES, RECOVERS, private, text


@pytest.mark.parametrize("weapon", ["Sword", "Pistols", "Duelling pistols"])
async def test_three_commands_to_a_duel_whose_dice_can_be_checked(empty, weapon):
    await empty.card(empty.anna, "warband create", name="Reavers", type="Reikland Mercenaries")
    await empty.card(empty.bruno, "warband create", name="Wolves", type="Wolf Riders")
    card = await empty.challenge(stake=20)
    seal = re.search(r"change them: `(\w{64})", await empty.details(card))[1]
    await empty.press(empty.bruno, card, weapon)
    assert empty.gold() == [80, 80]
    await empty.press(empty.anna, card, "Ready")
    await empty.press(empty.bruno, card, "Ready")
    download = (await empty.press(empty.carla, empty.last("Record"), "Record")).response
    data = await download.attachments[0].read()
    assert seal in verify(data)
    record = json.loads(data)
    assert record["terms"]["weapon"] == weapon.lower().replace(" ", "-").removesuffix("s")
    prize = 80 + 36 + record["crowd"]
    assert empty.gold() == {"a": [prize, 80], "b": [80, prize], None: [100, 100]}[record["winner"]]
    assert sum(record["seed"] in str(body) for body in empty.sent()) == 0


async def test_the_result_pays_and_tells(pair):
    result = await pair.fight(await pair.challenge(stake=20), A_WINS, [2, 6], [3])
    for words in ("Orczy defeats Ulf", "takes 54 gc", "Chest Wound", "-1 T"):
        assert words in text(result)
    assert pair.gold() == [134, 80]
    assert [pair.hero(name)["xp"] for name in ("Orczy", "Ulf")] == [22, 21]
    assert pair.hero("Ulf")["T"] == 2
    rolls = private(await pair.press(pair.carla, result, "Every roll"))
    assert "Orczy to wound: 4, needs 4+, wounds" in rolls
    assert "Serious Injury: 26, Chest Wound" in rolls


async def test_both_shot_at_once_is_a_draw_with_both_injuries(pair):
    card = await pair.challenge(stake=20)
    pair.rig([3, 3], [6, 4, 6], [6, 4, 6], [3, 3], [3, 4])
    await pair.press(pair.bruno, card, "Pistols")
    await pair.wait(3600)
    assert "Both fire at once" in text(await pair.told())
    assert pair.gold() == [100, 100]
    assert (pair.hero("Orczy")["I"], pair.hero("Ulf")["WS"], pair.hero("Ulf")["xp"]) == (3, 3, 21)


async def test_a_long_duel_is_told_briefly_and_paged_in_full(pair):
    result = await pair.fight(await pair.challenge(), [1], [1, 1, 1] * 199, A_WINS[1:], RECOVERS)
    assert "198 turns without a wound" in text(result)
    assert len(text(result)) < 700
    page, seen = (await pair.press(pair.anna, result, "Every roll")).response, ""
    while "More" in pair.labels(page):
        seen += text(page)
        await pair.press(pair.anna, page, "More")
    assert (seen + text(page)).count("to hit") == 2 * 199 + 1


async def test_a_dead_leader_is_succeeded(pair):
    await pair.use(pair.bruno, "hero add", **{"class": "Youngblood", "name": "Pup"})
    await pair.use(pair.bruno, "hero add", **{"class": "Champion", "name": "Fang"})
    await pair.use(pair.anna, "hero edit", hero="Orczy", xp=22)
    result = await pair.fight(await pair.challenge(), A_WINS, DIES)
    for words in ("Orczy kills Ulf", "+3 XP, advance due", "Fang now leads Wolves"):
        assert words in text(result)
    assert (pair.hero("Ulf")["status"], pair.hero("Fang")["leader"]) == ("dead", True)
    assert "Orczy challenges Fang" in text(await pair.challenge())


async def test_a_warband_with_nobody_left_is_offered_a_captain(pair):
    result = await pair.fight(await pair.challenge(), A_WINS, DIES)
    assert "Only the player of Wolves" in private(await pair.press(pair.anna, result, "captain"))
    await pair.all_at_once([(pair.bruno, result, "Hire")] * 3)
    assert [(h["status"], h["leader"]) for h in pair.warband("Wolves")["heroes"]] == [
        ("dead", False),
        ("active", True),
    ]


async def test_practice_with_the_house_champion_changes_nothing(pair):
    before = pair.export()
    card = await pair.challenge(opponent=pair.the_bot, stake=50)
    pair.rig(B_WINS, DIES)
    await pair.press(pair.anna, card, "Sword")
    assert "Old Gruff kills Orczy" in text(await pair.told())
    assert pair.export() == before


async def test_practice_between_players_blocks_nothing(club):
    before = club.export()
    practice = await club.challenge(practice=True)
    await club.press(club.bruno, practice, "Sword")
    assert not any(label.startswith("Bet on") for label in club.labels(practice))
    real = await club.challenge()
    await club.press(club.bruno, real, "Sword")
    club.rig(A_WINS, DIES)
    await club.all_at_once([(club.anna, practice, "Ready"), (club.bruno, practice, "Ready")])
    assert "nothing changes" in text(await club.told())
    assert club.export() == before


async def test_a_restart_at_every_stage(pair):
    card = await pair.challenge(stake=20)
    await pair.restart()
    form = await pair.press(pair.bruno, card, "Terms")
    await pair.restart()
    await pair.bruno.submit_modal(form, {"stake": "10"})
    pair.rig(A_WINS, RECOVERS, [1])
    for player, label in ((pair.bruno, "Sword"), (pair.anna, "Ready"), (pair.bruno, "Ready")):
        await pair.restart()
        await pair.press(player, card, label)
    await pair.restart()
    assert "to wound" in private(await pair.press(pair.anna, card, "Every roll"))
    assert pair.gold() == [114, 90]
    assert pair.said().count("Afterwards") == 1


async def test_a_duel_is_fought_after_downtime_and_an_offer_still_stands(club):
    duel = await club.challenge(stake=20)
    offer = await club.card(club.carla, "challenge", opponent=club.dora, stake=30)
    await club.press(club.bruno, duel, "Sword")
    club.rig(A_WINS, RECOVERS)
    await club.restart(after=4 * 86400)
    assert "Orczy defeats Ulf" in text(duel)
    assert ("Decline" in club.labels(offer), club.gold("Reavers", "Crows")) == (True, [122, 70])


async def test_twenty_presses_have_one_effect(pair):
    card = await pair.challenge(stake=20)
    results = await pair.all_at_once(
        [(pair.bruno, card, "Sword")] * 10 + [(pair.bruno, card, "Pistols")] * 10
    )
    assert sum(result.response.ephemeral for result in results) == 19
    assert pair.gold() == [80, 80]
    pair.rig(A_WINS, RECOVERS)
    results = await pair.all_at_once([(pair.anna, card, "Ready"), (pair.bruno, card, "Ready")] * 10)
    assert all(result.acknowledged for result in results)
    assert (pair.gold(), pair.hero("Orczy")["xp"]) == ([122, 80], 22)
    await pair.told()
    assert pair.said().count("Afterwards") == 1
    assert pair.labels(card) == ["Every roll", "Details"]


async def test_heroes_rest_until_a_battle_or_some_days(pair):
    await pair.organise("settings", rest_days=2)
    await pair.fight(await pair.challenge(), A_WINS, RECOVERS)
    assert "resting" in await pair.ask(pair.anna, "challenge", opponent=pair.bruno)
    await pair.battle(pair.anna, pair.bruno)
    await pair.fight(await pair.challenge(), A_WINS, RECOVERS)
    await pair.wait(2 * 86400)
    assert "challenges" in text(await pair.challenge())

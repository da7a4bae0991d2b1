"""A loss in an outlaw's aftermath and the claim on it are one death, in any order."""

import pytest

from tests.tavern import PLAIN, WOLVES, private, text

A_WARRIOR = 35  # with his spear


@pytest.fixture
async def t(whole):
    """The outlawed Wolves have lost to the Reavers. The first of Pack to be thrown for dies."""
    await whole.organise("decree", warband="Wolves", decree="outlaw")
    whole.report = await whole.battle(whole.anna, whole.bruno, result="won")
    whole.rig_aftermath(injury_9="11", injury_10="14")
    return whole


async def claim(t, victim="One of Pack"):
    return (await t.choose(t.anna, t.report, "claim", victim=[victim])).response


async def see_the_dice(t, *fell):
    page = await t.aftermath(t.bruno, *fell)
    await t.press(t.bruno, page, "Next")
    return page


def paid_and_left(t):
    """What the hunters have been paid, and how many are left in Pack."""
    assert not any("Confirm" in t.labels(message) for message in t.messages())
    return t.gold("Reavers")[0] - 100, t.group("Pack")["count"]


async def test_paid_before_the_aftermath(t):
    await t.press(t.bruno, await claim(t), "Confirm")
    await t.finish(t.bruno, await t.aftermath(t.bruno, "1 of Pack (counting 1 dead"))
    assert "Lost to a bounty: one of Pack." in text(t.last("after-correct"))
    assert "Everybody came home" not in t.said()
    assert paid_and_left(t) == (A_WARRIOR, 3)


async def test_paid_before_an_aftermath_in_which_a_second_dies(t):
    await t.press(t.bruno, await claim(t), "Confirm")
    await t.finish(t.bruno, await t.aftermath(t.bruno, "2 of Pack"))
    await t.press(t.anna, t.last("Confirm"), "Confirm")
    assert paid_and_left(t) == (2 * A_WARRIOR, 2)


async def test_claimed_while_the_aftermath_shows_him_dead(t):
    page = await see_the_dice(t, "1 of Pack")
    card = await claim(t)
    assert "Finish it first" in private(await t.press(t.bruno, card, "Confirm"))
    await t.finish(t.bruno, page)
    assert "the same loss as in aftermath 1" in text(card)
    await t.press(t.bruno, card, "Confirm")
    assert paid_and_left(t) == (A_WARRIOR, 3)


async def test_claimed_before_the_aftermath_and_confirmed_after(t):
    card = await claim(t)
    await t.finish(t.bruno, await t.aftermath(t.bruno, "1 of Pack"))
    await t.press(t.bruno, card, "Confirm")
    assert paid_and_left(t) == (A_WARRIOR, 3)


async def test_claimed_again_after_the_aftermath_filed_it(t):
    await t.finish(t.bruno, await t.aftermath(t.bruno, "1 of Pack"))
    filed = t.last("Confirm")
    assert "claimed already" in text(await claim(t))
    await t.press(t.anna, filed, "Confirm")
    assert paid_and_left(t) == (A_WARRIOR, 3)


async def test_a_claim_that_the_aftermath_does_not_have_says_so(t):
    await t.finish(t.bruno, await t.aftermath(t.bruno))
    card = await claim(t)
    assert "does not have this loss" in text(card)
    await t.press(t.bruno, card, "Confirm")
    assert "Lost to a bounty: one of Pack." in text(t.last("after-correct"))
    page = (await t.press(t.bruno, t.last("after-correct"), "after-correct")).response
    await t.pick(t.bruno, page, "Who went out", "1 of Pack")
    assert "Bounty 1 is paid" in private(await t.finish(t.bruno, page))
    assert paid_and_left(t) == (A_WARRIOR, 3)


async def test_a_hero_claimed_while_the_aftermath_shows_him_dead(t):
    page = await see_the_dice(t, "Fang")
    card = await claim(t, "Fang")
    await t.finish(t.bruno, page)
    await t.press(t.bruno, card, "Confirm")
    assert paid_and_left(t) == (35, 4)
    assert t.hero("Fang")["status"] == "dead"


async def test_a_captives_card_leads_to_the_claim_that_the_aftermath_filed(t):
    t.rig_aftermath(injury_9="61")
    await t.finish(t.bruno, await t.aftermath(t.bruno, "Fang"))
    captive = await t.card(t.anna, "card", kind="captive", number=9)
    filed = (await t.press(t.anna, captive, "Hand in")).response
    assert "hands the captive to the Watch" in text(filed)
    await t.press(t.anna, filed, "Confirm")
    assert (paid_and_left(t), t.hero("Fang")["status"]) == ((35, 4), "handed-in")


async def test_a_hired_sword_who_dies_is_claimed_at_his_fee(pair):
    t = pair
    await t.bring(
        t.carla,
        "Warband: Crows // Type: Reikland // Gold: 0",
        WOLVES[2],
        f"Grom (Ogre Bodyguard): {PLAIN}, Hired Sword",
    )
    await t.organise("decree", warband="Crows", decree="outlaw")
    await t.battle(t.anna, t.carla)
    t.rig_aftermath(injury="1")
    await t.finish(t.carla, await t.aftermath(t.carla, "Grom"))
    await t.press(t.anna, t.last("Confirm"), "Confirm")
    assert t.gold("Reavers") == [100 + 80]


async def test_any_of_more_than_25_outlaws_can_be_claimed(pair):
    t = pair
    groups = [f"Mob {letter} (1 Warriors): {PLAIN}" for letter in "ABCDEFGHIJKLMN"]
    heroes = [f"Thug {letter} (Champion): {PLAIN}" for letter in "ABCDEFGHIJKLMN"]
    await t.bring(t.carla, "Warband: Crows // Type: Reikland // Gold: 0", *heroes, *groups)
    await t.organise("decree", warband="Crows", decree="outlaw")
    report = await t.battle(t.anna, t.carla)
    lists = (await t.press(t.anna, report, "claim")).response
    await t.choose(t.anna, lists, "claim-from:1", victim=["Thug N"])
    await t.press(t.carla, t.last("Confirm"), "Confirm")
    assert t.hero("Thug N")["status"] == "dead"


async def end_the_season(t):
    """Returns what its preview said, and what the hunters were paid in that season."""
    preview = (await t.organise("end-season")).response
    said = text(preview)
    await t.press(t.olga, preview, "end-season")
    return said, t.gold("Reavers")[0] - 100


async def test_a_seasons_end_pays_the_claim_that_the_aftermath_filed(t):
    await t.finish(t.bruno, await t.aftermath(t.bruno, "1 of Pack"))
    said, paid = await end_the_season(t)
    assert f"Bounty 1: {A_WARRIOR} gc to Reavers" in said
    assert (said.count("Bounty 1"), paid, t.group("Pack")["count"]) == (1, A_WARRIOR, 3)


async def test_a_seasons_end_pays_for_a_death_in_an_aftermath_that_it_finishes(t):
    await see_the_dice(t, "1 of Pack")
    said, paid = await end_the_season(t)
    assert ("the bounty is paid" in said, paid) == (True, A_WARRIOR)


async def test_a_seasons_end_names_and_drops_a_claim_that_is_only_the_hunters_word(t):
    await claim(t)
    said, paid = await end_the_season(t)
    assert ("Bounty 1" in said, paid, t.group("Pack")["count"]) == (True, 0, 4)


async def test_a_seasons_end_frees_a_captive_and_pays_nothing_for_him(t):
    t.rig_aftermath(injury_9="61")
    await t.finish(t.bruno, await t.aftermath(t.bruno, "Fang"))
    said, paid = await end_the_season(t)
    assert ("Bounty 1" in said, paid, t.hero("Fang")["status"]) == (True, 0, "active")

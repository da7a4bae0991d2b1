"""After an aftermath, a challenge over what happened is one tap. Axel is 2, and Fang 9."""

import pytest

from tests.tavern import private, text


async def lose(t, *fell, **dice):
    """Reavers lose to Wolves. Returns Anna's private message, as Finish has left it."""
    t.rig_aftermath(succession_1="6", **dice)
    t.report = await t.battle(t.anna, t.bruno, result="lost")
    page = await t.aftermath(t.anna, *fell)
    await t.finish(t.anna, page)
    return page


@pytest.mark.parametrize(
    ("fell", "dice", "challenger", "reason"),
    [
        ((), {}, "Orczy", "You won battle 1"),
        (("Axel",), {"injury_2": "11"}, "Orczy", "You killed Axel"),
        (("Axel",), {"injury_2": "36"}, "Axel", "robbed me"),
        (("Axel",), {"injury_2_1": "56", "injury_2_2": "5"}, "Axel", "hated you"),
        (("2 of Pikes",), {"injury_6": "1"}, "Orczy", "You killed 2 of our Pikes"),
    ],
)
async def test_the_heroes_and_the_reason_come_from_what_happened(
    whole, fell, dice, challenger, reason
):
    t = whole
    page = await lose(t, *fell, **dice)
    said = len(t.messages())
    assert "Decline" not in t.labels(t.messages()[-1])
    await t.press(t.anna, page, "grudge-issue:1")
    card = text(t.last("Decline"))
    assert len(t.messages()) == said + 1
    assert (challenger in card, "Ulf" in card, reason in card, "yield" in card) == (True,) * 4


async def test_a_bitter_enmity_challenges_the_hero_who_is_blamed(whole):
    t = whole
    t.rig_aftermath(injury_2_1="56", injury_2_2="1")
    await t.battle(t.anna, t.bruno, result="won")
    page = await t.aftermath(t.anna, "Axel")
    await t.press(t.anna, page, "Next")
    await t.pick(t.anna, page, "Which enemy does Axel", "Fang")
    await t.finish(t.anna, page)
    issue = t.button(page, "grudge-issue:2:9:0")
    await t.press(t.anna, page, "grudge-issue:2:9:0")
    assert "already a challenge" in private(await t.press_stale(t.anna, page, issue))


async def test_a_winner_has_none_until_he_is_accused(whole):
    t = whole
    t.rig_aftermath()
    report = await t.battle(t.anna, t.bruno, result="won", ambush=True)
    page = await t.aftermath(t.anna)
    await t.finish(t.anna, page)
    summary = t.last("Every roll")
    assert "grudge-issue" not in t.actions(page)
    assert "grudges" not in t.actions(summary)
    t.rig([4, 4])
    await t.press(t.bruno, report, "Report to the Watch")
    assert "for the player of Reavers" in private(await t.press(t.bruno, summary, "grudges"))
    offer = (await t.press(t.anna, summary, "grudges")).response
    await t.press(t.anna, offer, "grudge-issue:0")
    assert "You reported us to the Watch" in text(t.last("Decline"))


async def test_one_whose_battle_is_void_or_whose_target_is_gone_is_refused(whole):
    t = whole
    page = await lose(t)
    await t.use(t.bruno, "hero remove", hero="Ulf", died=True)
    assert "cannot duel" in private(await t.press(t.anna, page, "grudge-issue:1"))
    offer = (await t.press(t.anna, t.last("grudges"), "grudges")).response
    assert "Fang" in text(offer)
    await t.void("battle", 1)
    assert "cannot duel" in private(await t.press(t.anna, offer, "grudge-issue:1"))

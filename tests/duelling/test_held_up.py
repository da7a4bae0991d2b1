"""A duel that comes due while an aftermath holds one of its heroes."""

from tests.tavern import A_WINS, RECOVERS, text

HOUR = 3600


async def test_its_card_says_why_it_waits_and_its_player_is_told_once(whole):
    t = whole
    await t.battle(t.anna, t.bruno)
    card = await t.challenge(stake=10)
    await t.press(t.bruno, card, "Sword")
    t.rig_aftermath()
    await t.press(t.anna, await t.aftermath(t.anna, "Orczy"), "Next")
    await t.wait(2 * HOUR)
    await t.restart(after=HOUR)
    await t.wait(2 * HOUR)
    assert "waits for Reavers to finish an aftermath" in t.shown(card)
    assert t.said().count("Duel 1 waits until Reavers") == 1
    assert t.pinged()[-1] == t.anna.id
    page = (await t.press(t.anna, t.last("after-resume"), "after-resume")).response
    t.rig(A_WINS, RECOVERS)
    await t.finish(t.anna, page)
    await t.wait(HOUR)
    assert "Orczy defeats Ulf" in text(t.last("Record"))

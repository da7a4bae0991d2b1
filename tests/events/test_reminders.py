import pytest

from tests.tavern import A_WINS, CAPTURED, text

HOURS, DAYS = 3600, 86400


async def test_one_reminder_comes_before_silence_brings_fear(pair):
    card = await pair.challenge()
    await pair.wait(47 * HOURS)
    assert pair.pinged() == [pair.bruno.id]
    await pair.wait(24 * HOURS)
    assert pair.pinged() == [pair.bruno.id] * 2
    assert "Ulf has 24 hours to answer Orczy" in pair.ever_said()
    await pair.wait(1 * HOURS)
    assert "will Fear" in text(card)


async def test_the_reminder_can_be_answered_where_it_stands(pair):
    await pair.challenge(stake=20)
    await pair.wait(48 * HOURS)
    copy = (await pair.press(pair.bruno, pair.last("Answer"), "look")).response
    await pair.press(pair.bruno, copy, "Sword")
    assert (pair.gold(), "Ready" in pair.labels(copy)) == ([80, 80], True)


@pytest.mark.parametrize("why", ["practice", "a setting", "fearless"])
async def test_there_is_none_where_silence_costs_nothing(pair, why):
    if why == "a setting":
        await pair.organise("settings", silence_brings_fear=False)
    if why == "fearless":
        await pair.use(pair.bruno, "hero edit", hero="Ulf", add="Fearsome")
    await pair.challenge(practice=why == "practice")
    count = len(pair.messages())
    await pair.wait(71 * HOURS)
    assert len(pair.messages()) == count


@pytest.mark.parametrize("outlawed", [True, False])
async def test_a_captor_is_reminded_before_a_bounty_walks_free(pair, outlawed):
    if outlawed:
        await pair.organise("decree", warband="Wolves", decree="outlaw")
    await pair.fight(await pair.challenge(), A_WINS, CAPTURED)
    await pair.wait(13 * DAYS)
    assert pair.said().count("then there is no bounty") == outlawed
    if outlawed:
        await pair.press(pair.anna, pair.last("captive-hand-in"), "captive-hand-in")
        assert (pair.gold("Reavers"), pair.hero("Ulf")["status"]) == ([106 + 60], "handed-in")


async def test_a_hunter_is_reminded_before_a_claim_lapses(pair):
    await pair.organise("decree", warband="Wolves", decree="outlaw")
    battle = await pair.battle(pair.anna, pair.bruno)
    await pair.choose(pair.anna, battle, "Claim bounty", victim=["Ulf"])
    await pair.wait(4 * DAYS)
    before = pair.pinged().count(pair.anna.id)
    await pair.wait(12 * DAYS)
    assert pair.pinged().count(pair.anna.id) == before + 1

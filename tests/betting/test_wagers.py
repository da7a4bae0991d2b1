"""Wagers between two players."""

import pytest

from tests.tavern import private, text

DAY = 86400
ALL = "Reavers", "Wolves", "Crows", "Dogs"


@pytest.fixture
async def wager(club):
    club.card_ = await club.card(
        club.anna, "wager", opponent=club.bruno, amount=20, on="*Rain* @everyone"
    )
    return club


async def test_the_loser_of_a_wager_pays_at_once_and_only_once(wager):
    t = wager
    assert "to accept" in private(await t.press(t.anna, t.card_, "Accept"))
    await t.press(t.bruno, t.card_, "Accept")
    await t.restart()
    await t.all_at_once([(t.bruno, t.card_, "I lost"), (t.bruno, t.card_, "I lost")])
    assert t.gold() == [116, 80]
    await t.void("wager", 1)
    assert t.gold() == [100, 100]


@pytest.mark.parametrize("who", ["bruno", "olga"])
async def test_a_claim_to_have_won_needs_another_word(wager, who):
    t = wager
    await t.press(t.bruno, t.card_, "Accept")
    await t.press(t.anna, t.card_, "I won")
    await t.press(t.anna, t.card_, "Confirm")
    assert t.gold() == [80, 80]
    await t.press(getattr(t, who), t.card_, "Confirm")
    assert t.gold() == [116, 80]


async def test_two_claims_go_to_the_organisers_and_calling_off_takes_both(wager):
    t = wager
    await t.press(t.bruno, t.card_, "Accept")
    for player in (t.anna, t.bruno):
        await t.press(player, t.card_, "I won")
    assert "The organisers will decide" in text(t.card_)
    await t.press(t.anna, t.card_, "wager-off")
    assert t.gold() == [80, 80]
    await t.press(t.bruno, t.card_, "wager-off")
    assert t.gold() == [100, 100]


async def test_an_offer_expires_and_an_old_wager_reminds(wager):
    t = wager
    second = await t.card(t.carla, "wager", opponent=t.dora, amount=5, on="Snow")
    await t.press(t.dora, second, "Accept")
    await t.wait(22 * DAY)
    assert t.gold(*ALL) == [100, 100, 95, 95]
    assert "Wager 2 is still open" in t.ever_said()


async def test_an_onlooker_can_wager_and_answer_a_claim(club):
    t, erik = club, club.join("erik")
    await t.press(erik, (await t.use(erik, "bets")).response, "purse")
    card = await t.card(erik, "wager", opponent=t.anna, amount=10, on="Fog")
    await t.press(t.anna, card, "Accept")
    await t.press(t.anna, card, "I won")
    await t.press(erik, card, "Confirm")
    assert t.gold("Reavers") == [108]


async def test_an_offered_wager_does_not_keep_its_target_from_retiring(wager):
    t = wager
    asked = (await t.use(t.bruno, "warband retire")).response
    await t.press(t.bruno, asked, t.labels(asked)[0])
    assert (t.warband("Wolves")["retired"], t.gold("Reavers")) == (True, [100])


async def test_a_claimed_wager_asks_one_question_with_two_answers(pair):
    t, card = pair, await pair.card(pair.anna, "wager", opponent=pair.bruno, amount=5, on="rain")
    await t.press(t.bruno, card, "Accept")
    await t.press(t.anna, card, "I won")
    assert "Reavers claims to have won. Is that right?" in text(card)
    assert [b["label"] for b in t._buttons(card) if b["style"] != 2] == ["Confirm", "Dispute"]


@pytest.mark.parametrize(("winner", "gold"), [("Reavers", [116, 80]), ("Wolves", [80, 116])])
async def test_an_organiser_sees_both_claims_and_picks_either(wager, winner, gold):
    t = wager
    await t.press(t.bruno, t.card_, "Accept")
    won = t.button(t.card_, "I won")
    for player in (t.anna, t.bruno):
        await t.press(player, t.card_, "I won")
    assert "Reavers and Wolves both say that they won" in text(t.card_)
    assert "said so already" in private(await t.press_stale(t.anna, t.card_, won))
    asked = await t.organise("settle", kind="wager", number=1, uphold=True)
    assert t.gold() == [80, 80]
    await t.choose(t.olga, asked.response, "decide", ruling=[winner], reason="I saw it")
    assert t.gold() == gold


async def test_a_wager_whose_claims_are_both_thrown_out_can_be_claimed_again(wager):
    t = wager
    await t.press(t.bruno, t.card_, "Accept")
    for player in (t.anna, t.bruno):
        await t.press(player, t.card_, "I won")
    await t.choose(t.olga, t.card_, "decide", ruling=["Neither"], reason="too early")
    await t.press(t.bruno, t.card_, "I won")
    await t.press(t.anna, t.card_, "Confirm")
    assert t.gold() == [80, 116]


@pytest.mark.parametrize(
    ("presses", "ending"),
    [(["wager-off"], "called off"), (["Accept", "I lost"], "+16 gc"), ([], "called off")],
)
async def test_each_turn_of_a_wager_reaches_the_other_player_and_his_bets(wager, presses, ending):
    t = wager
    for button in presses:
        before = len(t.pinged())
        await t.press(t.bruno, t.card_, button)
        assert t.pinged()[before:] == [t.anna.id]
    await t.wait(3 * DAY + 60)
    assert t.anna.id in t.pinged()
    assert (await t.ask(t.anna, "bets")).strip().endswith(ending)


async def test_a_purses_wager_stays_on_goat_once_its_owner_has_a_warband(pair):
    t = pair
    erik = t.join("erik")
    await t.press(erik, (await t.use(erik, "bets")).response, "purse")
    await t.card(t.anna, "wager", opponent=erik, amount=10, on="Fog")
    await t.found(erik, "Eels", "Egon")
    home = (await t.use(erik, "goat")).response
    await t.press(erik, home, "Answer wager 1")
    await t.press(erik, home, "Accept")
    assert t.gold("Eels") == [100]
    assert "Wager 1: 10 gc, Reavers v 🎩 erik, “Fog”, agreed" in await t.ask(erik, "bets")

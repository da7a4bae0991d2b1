"""One policy, tried on every kind that one player enters and another must agree to."""

from dataclasses import dataclass

import discord
import pytest

from tests.tavern import A_WINS, RECOVERS, private, text

DAY = 86400
REPORT = "Report to the Watch"


@dataclass
class Matter:
    """Entered by anna, and awaiting bruno."""

    card: object
    amend: tuple
    settled: object


async def a_result(t):
    told = {"winner": "my hero", "injury": "41", "stake": 20}
    card = await t.card(t.anna, "duel record", opponent=t.bruno, **told)
    amend = "Amend", {"winner": ["0"], "their_injury": "42"}
    return Matter(card, amend, lambda: t.hero("Ulf")["xp"] == 21)


async def a_battle(t):
    card = await t.card(t.anna, "battle report", opponent=t.bruno)
    return Matter(card, ("Amend", {"winner": ["2"]}), lambda: t.warband("Wolves")["scenarios"] == 1)


async def a_roll(t):
    await t.battle(t.anna, t.bruno, authorities=True)
    card = await t.card(t.anna, "watch roll", battle=1, first=1, second=1)
    amend = "Amend", {"dice": "1 2"}
    return Matter(card, amend, lambda: t.warband("Reavers")["standing"] == "outlaw")


async def a_claim(t):
    await t.organise("decree", warband="Wolves", decree="outlaw")
    battle = await t.battle(t.anna, t.bruno)
    claim = await t.fill(t.anna, battle, "Claim bounty", victim=["2-2"], fate=["killed"])
    return Matter(claim.response, ("Cost", {"cost": "70"}), lambda: t.gold()[0] > 100)


@pytest.fixture(params=[a_result, a_battle, a_roll, a_claim])
async def matter(request, pair):
    return await request.param(pair)


async def amend(t, player, matter):
    return await t.fill(player, matter.card, matter.amend[0], **matter.amend[1])


async def test_a_dispute_gives_its_reason_and_calls_an_organiser_once(pair, matter):
    await pair.found(pair.olga, "Owls", "Otto")
    button = pair.button(matter.card, "Dispute")
    await pair.dispute(pair.bruno, matter.card)
    assert "Disputed by Wolves: “not so”" in text(matter.card)
    assert "Has not confirmed" not in text(matter.card)
    pings = pair.pinged()
    assert pings[-1] == pair.olga.id
    assert not (await pair.press_stale(pair.bruno, matter.card, button)).modal
    assert (pair.pinged(), matter.settled()) == (pings, False)


async def test_an_amendment_stays_with_the_organisers_until_the_players_agree(pair, matter):
    await pair.dispute(pair.bruno, matter.card)
    stale = pair.button(matter.card, "Confirm")
    await amend(pair, pair.bruno, matter)
    assert "The organisers will decide" in text(matter.card)
    assert "amended" in private(await pair.press_stale(pair.anna, matter.card, stale))
    await pair.press(pair.bruno, matter.card, "Confirm")
    assert not matter.settled()
    await pair.press(pair.anna, matter.card, "Confirm")
    assert matter.settled()


async def test_an_organiser_amends_and_decides(pair, matter):
    await pair.dispute(pair.bruno, matter.card)
    await amend(pair, pair.olga, matter)
    assert "Only an organiser" in private(await pair.press(pair.anna, matter.card, "decide"))
    await pair.fill(pair.olga, matter.card, "decide", ruling=["stands"], reason="I saw it")
    assert matter.settled()


# Not a roll: the accused needs his accuser's word to withdraw his own.
@pytest.mark.parametrize("enter", [a_result, a_battle, a_claim])
async def test_only_whoever_entered_it_withdraws_it(pair, enter):
    matter = await enter(pair)
    assert "Only Reavers" in private(await pair.press(pair.bruno, matter.card, "Withdraw"))
    await pair.press(pair.anna, matter.card, "Withdraw")
    assert (matter.settled(), pair.gold(), pair.labels(matter.card)) == (False, [100, 100], [])


@pytest.mark.parametrize("how", ["disputed", "unanswered", "amended"])
async def test_once_it_is_not_his_alone_it_takes_both_to_withdraw_it(pair, matter, how):
    if how == "disputed":
        await pair.dispute(pair.bruno, matter.card)
    elif how == "unanswered":
        await pair.wait(3 * DAY)
    else:
        await amend(pair, pair.bruno, matter)
    await pair.press(pair.anna, matter.card, "Withdraw")
    assert pair.pinged()[-1] == pair.bruno.id
    for player in (pair.anna, pair.carla):
        private(await pair.press(player, matter.card, "Withdraw"))
    assert "Confirm" in pair.labels(matter.card)
    await pair.press(pair.bruno, matter.card, "Withdraw")
    assert (matter.settled(), pair.gold(), pair.labels(matter.card)) == (False, [100, 100], [])


async def test_silence_brings_a_reminder_then_the_organisers_then_a_lapse(pair, matter):
    await pair.wait(2 * DAY)
    assert "goes to the organisers in 24 hours" in text(pair.messages()[-1])
    assert pair.pinged()[-1] == pair.bruno.id
    await pair.wait(DAY)
    assert "The organisers will decide" in text(matter.card)
    await pair.wait(14 * DAY)
    assert "Nothing is open" in await pair.ask(pair.anna, "duel list")
    assert (matter.settled(), pair.gold()) == (False, [100, 100])


async def test_an_organiser_who_is_a_party_must_give_a_reason_even_acting_for_another(pair, matter):
    await pair.found(pair.carla, "Crows", "Corvin")
    await pair.wait(3 * DAY)
    await pair.organise("handover", warband="Reavers", player=pair.olga)
    await pair.organise("act", warband="Crows")
    refusal = (await pair.press(pair.olga, matter.card, "Confirm")).response
    assert not matter.settled()
    await pair.fill(pair.olga, refusal, "decide", ruling=["stands"], reason="bruno has left")
    assert matter.settled()
    assert "own warband, Reavers, is involved" in pair.said()


async def test_with_no_organiser_known_the_servers_owner_is_called(pair):
    await pair.dispute(pair.bruno, (await a_battle(pair)).card)
    assert pair.pinged()[-1] == pair.env.bot.get_guild(pair.guild.id).owner_id


async def test_a_role_that_cannot_be_mentioned_is_not_relied_on(pair):
    await pair.organise("settings", role=pair.guild.create_role("Judges"))
    for role in pair.env.bot.get_guild(pair.guild.id).me.roles:
        role._permissions &= ~discord.Permissions(mention_everyone=True).value
    await pair.dispute(pair.bruno, (await a_battle(pair)).card)
    assert pair.pinged()[-1] == pair.olga.id


async def test_a_rejected_roll_is_not_rolled_again(pair):
    battle = await pair.battle(pair.anna, pair.bruno, opponent_authorities=True)
    card = await pair.card(pair.bruno, "watch roll", battle=1, first=5, second=4)
    await pair.dispute(pair.anna, card, "dispute")
    pair.rig([1, 1])
    assert "Answer verdict 1" in private(await pair.press(pair.anna, battle, REPORT))
    assert pair.warband("Wolves")["standing"] == "clean"


@pytest.mark.parametrize("hours", [72, 720])
async def test_a_lapse_gives_no_second_roll(pair, hours):
    await pair.organise("settings", expiry_hours=hours)
    battle = await pair.battle(pair.anna, pair.bruno, opponent_authorities=True)
    report = pair.button(battle, REPORT)
    card = await pair.card(pair.bruno, "watch roll", battle=1, first=5, second=4)
    await pair.dispute(pair.anna, card, "dispute")
    await pair.wait(14 * DAY + 60)
    pair.rig([1, 1])
    refusal = private(await pair.press_stale(pair.anna, battle, report))
    assert ("too late to report" if hours == 72 else "nobody rolls twice") in refusal
    assert pair.warband("Wolves")["standing"] == "clean"


async def test_the_accuser_enters_the_tables_roll_and_cannot_swap_it_for_the_judges(pair):
    battle = await pair.battle(pair.anna, pair.bruno, opponent_authorities=True)
    mistyped = await pair.fill(
        pair.anna, await pair.behind(pair.anna, battle), "table-roll", case=["1-2"], dice="9"
    )
    assert "not 2 dice" in private(mistyped)
    details = await pair.behind(pair.anna, battle)
    await pair.fill(pair.anna, details, "table-roll", case=["1-2"], dice="5 4")
    await pair.press(pair.anna, pair.last("Withdraw"), "Withdraw")
    assert "nobody rolls twice" in private(await pair.press(pair.anna, battle, REPORT))
    card = await pair.card(pair.anna, "watch roll", battle=1, first=1, second=1, accused=pair.bruno)
    await pair.press(pair.bruno, card, "Confirm")
    assert [w["standing"] for w in pair.export()[0]["warbands"]] == ["clean", "outlaw"]


async def test_a_badge_is_not_on_offer_for_ever_or_twice(pair):
    offers = []
    for _ in range(3):
        pair.rig([6, 6])
        battle = await pair.battle(pair.anna, pair.bruno)
        offers.append((await pair.press(pair.anna, battle, REPORT)).response)
        await pair.wait(3 * DAY if len(offers) == 1 else 1)
    assert "The offer has ended" in text(offers[0])
    spare = pair.button(offers[1], "Accept")
    await pair.press(pair.bruno, offers[2], "Accept")
    await pair.use(pair.bruno, "watch resign")
    assert "no longer open" in private(await pair.press_stale(pair.bruno, offers[1], spare))


async def test_a_hunter_outlawed_while_his_claim_waits_loses_it(pair):
    claim = await a_claim(pair)
    await pair.organise("decree", warband="Reavers", decree="outlaw")
    assert "outlaws collect no bounties" in pair.said()
    assert (pair.labels(claim.card), pair.hero("Ulf")["status"]) == ([], "active")


@pytest.fixture
async def asked(club):
    """anna has asked for real dice, in a duel with stakes and a bet."""
    card = await club.challenge(stake=20)
    await club.press(club.bruno, card, "Sword")
    await club.use(club.carla, "bet", on="Ulf", amount=10)
    await club.press(club.anna, card, "real-dice")
    return card


def all_refunded(t):
    return t.gold("Reavers", "Wolves", "Crows") == [100] * 3 and t.hero("Ulf")["xp"] == 20


async def test_a_duel_that_is_never_played_is_called_off(club, asked):
    await club.press(club.bruno, asked, "real-dice")
    await club.wait(10 * DAY)
    assert "still has no result" in club.said()
    await club.wait(4 * DAY)
    assert all_refunded(club)


async def test_both_call_off_a_duel_at_the_table(club, asked):
    await club.press(club.bruno, asked, "real-dice")
    await club.press(club.anna, asked, "table-quit")
    assert not all_refunded(club)
    await club.press(club.bruno, asked, "table-quit")
    assert all_refunded(club)


async def test_a_result_is_entered_on_the_card(club, asked):
    await club.press(club.bruno, asked, "real-dice")
    await club.fill(club.bruno, asked, "table-amend", winner=["0"], their_injury="26", crowd="2")
    await club.press(club.anna, asked, "Confirm")
    assert (club.gold(), club.hero("Ulf")["T"]) == ([128, 80], 2)


@pytest.mark.parametrize("answers", [True, False])
async def test_the_timer_does_not_fight_over_a_request_for_real_dice(club, asked, answers):
    club.rig(A_WINS, RECOVERS)
    await club.wait(3600)
    assert club.hero("Ulf")["xp"] == 20
    await (club.press(club.bruno, asked, "Ready") if answers else club.wait(3 * DAY))
    assert all_refunded(club) is not answers


@pytest.mark.parametrize(
    ("setting", "injury", "shown", "after"),
    [
        ("no-death", "11 6", "a Deep Wound, since nobody dies", {"status": "active", "misses": 3}),
        ("none", "22", "no injury, since this club", {"M": 4}),
        (
            "full",
            "16 2 22 26",
            "die 2; 22 Leg Wound; 26 Chest Wound (-1 M, -1 T)",
            {"M": 3, "T": 2},
        ),
    ],
)
async def test_a_table_duels_card_shows_what_will_happen(pair, setting, injury, shown, after):
    card = await pair.card(
        pair.anna, "duel record", opponent=pair.bruno, winner="my hero", injury=injury
    )
    stale = pair.button(card, "Confirm")
    if setting != "full":
        await pair.organise("settings", injuries=setting)
        assert "amended" in private(await pair.press_stale(pair.bruno, card, stale))
    assert shown in text(card)
    await pair.press(pair.bruno, card, "Confirm")
    assert pair.hero("Ulf").items() >= after.items()


async def test_a_pistol_duel_asks_whether_the_loser_fell(pair):
    told = {"opponent": pair.bruno, "winner": "my hero", "weapon": "pistol"}
    card = await pair.card(pair.anna, "duel record", **told)
    assert "did Ulf fall?" in text(card)
    await pair.press(pair.anna, card, "table-fell")
    await pair.press(pair.bruno, card, "Confirm")
    assert pair.hero("Orczy")["xp"] >= 22


async def test_an_offer_of_ransom_lapses(pair):
    await pair.table_duel("61")
    offer = await pair.card(pair.anna, "captive ransom", hero="Ulf", price=30)
    await pair.wait(3 * DAY)
    assert (pair.labels(offer), pair.hero("Ulf")["status"]) == ([], "captive")

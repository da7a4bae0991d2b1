import io
import re

import pytest
from PIL import Image

from bot.telling.record import verify
from tests.tavern import A_WINS, CAPTURED, DIES, PLAIN, RECOVERS, private, text

REPORT = "Report to the Watch"


async def accuse(t, player, battle, *dice):
    t.rig(dice)
    return (await t.press(player, battle, REPORT)).response


async def test_both_sides_outlawed_and_a_third_deputised_draws_pay_and_a_bounty(pair):
    t = pair
    await t.found(t.carla, "Crows", "Corvin")
    await t.found(t.dora, "Dogs", "Dirk")
    await t.use(t.bruno, "hero add", line=f"Fang (Champion): {PLAIN}, Dagger, Sword, Helmet")
    brawl = await t.battle(t.anna, t.bruno, result="won", ambush=True, opponent_authorities=True)
    await t.fill(t.anna, await t.behind(t.anna, brawl), "income", income="45")
    first = await accuse(t, t.bruno, brawl, 1, 2)
    for words in (
        "Reavers: OUTLAWED",
        "🎲 1 + 2",
        "-1 laid an ambush",
        "Total 2",
        "Reported by Wolves",
    ):
        assert words in text(first)
    poster = first.attachments[0]
    assert Image.open(io.BytesIO(await poster.read())).format == "PNG"
    assert "Orczy 60 gc" in poster.description
    await t.restart()
    assert "Wolves: OUTLAWED" in text(await accuse(t, t.anna, brawl, 2, 3))
    await t.fill(t.bruno, await t.behind(t.bruno, brawl), "income", income="31")
    assert "45 gc, halved to 22 gc" in text(brawl)
    assert t.gold() == [122, 115]

    offer = await accuse(t, t.dora, await t.battle(t.carla, t.dora), 5, 6)
    assert "no roll could outlaw it" in text(offer)
    await t.restart()
    assert "only its player" in private(await t.press(t.dora, offer, "Accept"))
    await t.press(t.carla, offer, "Accept")
    before = text(await t.card(t.carla, "battle before", opponent=t.bruno))
    assert "Ulf 60 gc, Fang 55 gc" in before
    assert "⭐ Crows is paid 25 gc" in before

    hunt = await t.battle(t.carla, t.bruno, result="lost")
    assert "Attacked the authorities" in text(hunt)
    assert "cannot report" in private(await t.press(t.bruno, hunt, REPORT))
    assert "outlawed already" in private(await t.press(t.carla, hunt, REPORT))
    claim = (
        await t.fill(
            t.carla, hunt, "Claim bounty", victim=["2-0"], henchman="fang", fate=["killed"]
        )
    ).response
    await t.restart()
    assert "or an organiser" in private(await t.press(t.carla, claim, "Confirm"))
    await t.all_at_once([(t.bruno, claim, "Confirm")] * 10)
    assert (t.gold("Crows"), t.hero("Fang")["status"]) == ([180], "dead")
    again = await t.fill(
        t.carla, hunt, "Claim bounty", victim=["2-0"], henchman="Fang", fate=["killed"]
    )
    assert "claimed already" in private(again)
    assert [w["standing"] for w in t.export()[0]["warbands"]] == [
        "outlaw",
        "outlaw",
        "watchmen",
        "clean",
    ]
    wanted = text(await t.card(t.dora, "wanted"))
    assert "Reavers: Orczy 60 gc" in wanted
    assert "Wolves: Ulf 60 gc" in wanted
    assert (await t.card(t.dora, "wanted", warband="Wolves")).attachments
    await t.card(t.carla, "watch resign")
    assert t.warband("Crows")["standing"] == "clean"


async def test_a_verdict_is_rolled_once_and_can_be_verified(pair):
    battle = await pair.battle(pair.anna, pair.bruno, opponent_ambush=True)
    shown = await pair.details(battle)
    results = await pair.all_at_once([(pair.anna, battle, REPORT)] * 20)
    (verdict,) = [result.response for result in results if not result.response.ephemeral]
    verdict = (await pair.press(pair.anna, verdict, "battle-details")).response
    record = (await pair.press(pair.anna, verdict, "Record")).response.attachments[0]
    assert verify(await record.read()).split()[-1][:16] in shown


async def test_nothing_counts_until_everyone_confirms(club):
    card = await club.card(
        club.anna, "battle report", opponent=club.bruno, third=club.carla, winner=club.carla
    )
    assert "did not fight" in private(await club.press(club.dora, card, "Confirm"))
    assert "agreed already" in private(await club.press(club.anna, card, "Confirm"))
    await club.press(club.bruno, card, "Confirm")
    stale = club.button(card, "Confirm")
    await club.fill(club.carla, card, "Amend", winner=["0"], **{"side-1": ["ambush", "wiped_out"]})
    assert "has been amended" in private(await club.press_stale(club.bruno, card, stale))
    await club.press(club.bruno, card, "Confirm")
    assert club.warband("Reavers")["scenarios"] == 0
    await club.press(club.anna, card, "Confirm")
    assert "A draw" in text(card)
    chooser = (await club.press(club.bruno, card, REPORT)).response
    club.rig([2, 2])
    await club.press(club.bruno, chooser, "accuse-one:1")
    assert (club.warband("Reavers")["standing"], club.warband("Crows")["scenarios"]) == (
        "outlaw",
        1,
    )
    assert club.labels((await club.press(club.carla, card, REPORT)).response) == ["Accuse Wolves"]


@pytest.mark.parametrize("how", ["dispute", "silence"])
async def test_the_organisers_decide_what_the_players_do_not(pair, how):
    card = await pair.card(pair.anna, "battle report", opponent=pair.bruno)
    assert "did not fight" in private(await pair.press(pair.olga, card, "Confirm"))
    await (pair.dispute(pair.bruno, card) if how == "dispute" else pair.wait(3 * 86400))
    assert "An organiser can decide it" in pair.said()
    await pair.press(pair.olga, card, "Confirm")
    assert pair.warband("Wolves")["scenarios"] == 1


async def test_a_likely_duplicate_is_pointed_out(pair):
    await pair.battle(pair.anna, pair.bruno)
    twin = await pair.card(pair.bruno, "battle report", opponent=pair.anna)
    assert "duplicate of battle 1" in text(twin)
    await pair.press(pair.bruno, twin, "Withdraw")
    await pair.wait(2 * 86400)
    assert "duplicate" not in text(await pair.card(pair.bruno, "battle report", opponent=pair.anna))


async def test_a_battle_serves_only_what_was_owed_when_it_was_reported(club):
    await club.press(club.bruno, await club.challenge(), "Decline")
    await club.battle(club.bruno, club.carla)
    early = await club.card(club.anna, "battle report", opponent=club.bruno)
    assert "Ulf fears Orczy" in text(
        await club.card(club.anna, "battle before", opponent=club.bruno)
    )
    await club.fight(await club.challenge(), A_WINS, [3, 5, 3])
    await club.press(club.bruno, early, "Confirm")
    briefing = text(await club.card(club.anna, "battle before", opponent=club.bruno))
    assert "fears" not in briefing
    assert "Ulf misses this game, and 1 more" in briefing
    await club.battle(club.anna, club.bruno)
    assert club.hero("Ulf")["misses"] == 1


async def test_the_record_counts_scenarios_wizards_and_old_sins(pair):
    await pair.found(pair.carla, "Cult", "Magus", "Cult of the Possessed", scenarios=9)
    await pair.found(pair.dora, "Hunters", "Kurt", "Witch Hunters")
    assert "Kurt hates Magus" in text(
        await pair.card(pair.carla, "battle before", opponent=pair.dora)
    )
    battle = await accuse(pair, pair.dora, await pair.battle(pair.carla, pair.dora), 4, 4)
    verdict = await pair.details(battle)
    for words in ("-1 has 1 renegade wizard", "-3 attacked", "+2 has played 10", "Total 6"):
        assert words in verdict
    await pair.battle(pair.anna, pair.bruno, ambush=True)
    battle = await pair.battle(pair.anna, pair.bruno)
    assert "spotless" not in text(await accuse(pair, pair.bruno, battle, 3, 3))
    await pair.organise("wizards", warband="Wolves", count=2)
    assert "-2 has 2" in await pair.details(await accuse(pair, pair.anna, battle, 3, 3))
    assert "Battle 2: laid an ambush" in await pair.ask(pair.anna, "watch record")


async def test_accusations_close(pair):
    battle = await pair.battle(pair.anna, pair.bruno)
    button = pair.button(battle, REPORT)
    await pair.wait(3 * 86400)
    assert pair.labels(battle) == ["Aftermath", "Amend", "Details"]
    assert "too late to report" in private(await pair.press_stale(pair.anna, battle, button))


async def test_a_roll_from_the_table_needs_the_accusers_word(pair):
    await pair.battle(pair.anna, pair.bruno)
    card = await pair.card(pair.bruno, "watch roll", battle=1, first=6, second=6)
    assert "must answer" in private(await pair.press(pair.bruno, card, "Confirm"))
    await pair.press(pair.anna, card, "Confirm")
    await pair.press(pair.bruno, card, "badge:0")
    assert "refused the badge" in text(card)
    assert pair.warband("Wolves")["standing"] == "clean"
    assert "has judged" in await pair.ask(pair.bruno, "watch roll", battle=1, first=1, second=1)


async def test_income_is_corrected_and_spent_income_is_owed(pair):
    battle = await pair.battle(pair.anna, pair.bruno, authorities=True)
    await pair.fill(pair.anna, await pair.behind(pair.anna, battle), "income", income="800")
    await pair.fill(pair.anna, await pair.behind(pair.anna, battle), "income", income="81")
    assert "whole number" in private(
        await pair.fill(pair.anna, await pair.behind(pair.anna, battle), "income", income="-4")
    )
    assert pair.gold()[0] == 181
    await pair.use(pair.anna, "warband gold", amount=10)
    await accuse(pair, pair.bruno, battle, 1, 1)
    assert (pair.gold()[0], pair.warband("Reavers")["owes"]) == (0, 31)
    assert "owes 31 gc" in await pair.ask(pair.anna, "challenge", opponent=pair.bruno, stake=1)
    await pair.use(pair.anna, "warband gold", amount=50)
    assert (pair.gold()[0], pair.warband("Reavers")["owes"]) == (19, 0)


@pytest.fixture
async def hunted(pair):
    await pair.organise("decree", warband="Wolves", decree="outlaw")
    return pair


async def test_a_henchmans_cost_is_asked_for_and_he_pays_once(hunted):
    t = hunted
    battle = await t.battle(t.anna, t.bruno)
    assert "collect no bounties" in private(await t.press(t.bruno, battle, "Claim bounty"))
    victim = {"victim": ["2-0"], "henchman": "Big Otto", "fate": ["captured"]}
    assert "total cost" in private(await t.fill(t.anna, battle, "Claim bounty", **victim))
    claim = (await t.fill(t.anna, battle, "Claim bounty", cost="90", **victim)).response
    assert "already" in private(await t.fill(t.anna, battle, "Claim bounty", cost="90", **victim))
    await t.fill(t.bruno, claim, "bounty-cost", cost="40")
    await t.wait(3 * 86400)
    await t.press(t.olga, claim, "Confirm")
    assert t.gold()[0] == 140


async def test_a_kill_in_a_duel_pays_by_itself(hunted):
    await hunted.use(hunted.bruno, "hero edit", hero="Ulf", add="Mandrake Root")
    await hunted.fight(await hunted.challenge(), A_WINS, DIES)
    assert hunted.gold()[0] == 100 + 6 + 85


async def test_a_kill_of_unknown_cost_waits_for_a_price(hunted):
    t = hunted
    await t.use(t.bruno, "hero add", line=f"Stranger (Wanderer): {PLAIN}, Leader")
    await t.fight(await t.challenge(), A_WINS, DIES)
    claim = t.last("bounty-cost")
    assert "Press Cost" in private(await t.press(t.bruno, claim, "Confirm"))
    await t.fill(t.anna, claim, "bounty-cost", cost="70")
    await t.press(t.bruno, claim, "Confirm")
    assert t.gold()[0] == 176


async def test_a_captive_is_handed_in(hunted):
    await hunted.fight(await hunted.challenge(), A_WINS, CAPTURED)
    await hunted.card(hunted.anna, "captive hand-in", hero="Ulf")
    assert (hunted.gold()[0], hunted.hero("Ulf")["status"]) == (166, "handed-in")


async def test_no_bounty_on_one_outlawed_after_the_duel_began(pair):
    await pair.fight(await pair.challenge(), A_WINS, RECOVERS)
    card = await pair.challenge()
    await pair.press(pair.bruno, card, "Sword")
    await pair.organise("decree", warband="Wolves", decree="outlaw")
    pair.rig(A_WINS, DIES)
    await pair.wait(3600)
    assert pair.gold()[0] == 112


async def test_neither_side_sets_a_bounty_alone(hunted):
    t = hunted
    battle = await t.battle(t.anna, t.bruno)
    claim = (await t.fill(t.anna, battle, "Claim bounty", victim=["2-2"], fate=["killed"])).response
    await t.fill(t.bruno, claim, "bounty-cost", cost="1")
    assert "Reavers or an organiser" in private(await t.press(t.bruno, claim, "Confirm"))
    await t.dispute(t.anna, claim)
    assert (t.pinged()[-1], t.gold()[0]) == (t.olga.id, 100)


async def test_the_second_game_of_the_night_is_halved_too(pair):
    first, second = [await pair.battle(pair.anna, pair.bruno, authorities=True) for _ in range(2)]
    await pair.fill(pair.anna, await pair.behind(pair.anna, second), "income", income="100")
    await accuse(pair, pair.bruno, first, 1, 1)
    assert pair.gold()[0] == 150
    await pair.void("verdict", 1)
    assert pair.gold()[0] == 200


async def test_an_unanswered_roll_is_kept_and_goes_to_the_organisers(pair):
    battle = await pair.battle(pair.anna, pair.bruno)
    card = await pair.card(pair.bruno, "watch roll", battle=1, first=6, second=6)
    assert "Answer verdict 1" in private(await pair.press(pair.anna, battle, REPORT))
    await pair.wait(3 * 86400)
    assert "Verdict 1: the roll of Wolves, waiting for an organiser" in await pair.ask(
        pair.olga, "duel list"
    )
    await pair.organise("settle", kind="verdict", number=1, uphold=True)
    assert "Deputised" in text(card)


async def test_nobody_retires_out_of_the_watchs_reach(pair):
    await pair.battle(pair.anna, pair.bruno, ambush=True)
    assert "accusations over battle 1" in await pair.ask(pair.anna, "warband retire")
    assert "Retire Wolves?" in await pair.ask(pair.bruno, "warband retire")


async def test_a_clean_verdict_is_a_line_on_the_battles_card_and_pings_nobody(pair):
    jokes = []
    for _ in range(5):
        battle = await pair.battle(pair.anna, pair.bruno)
        before = {message.id for message in pair.messages()}
        pinged = pair.pinged()
        pair.rig([3, 4])
        await pair.press(pair.anna, battle, "accuse")
        assert {message.id for message in pair.messages()} <= before
        assert pair.pinged() == pinged
        jokes += re.findall(r"The Watch: Clean .* no roll could outlaw it. \*(.*)\*", text(battle))
    assert len(set(jokes)) == 5
    assert "Deputised 3 in 36" in await pair.details(battle)
    await pair.void("verdict", 5)
    assert "The Watch:" not in text(battle)
    assert "Wolves: Clean" in text(await pair.card(pair.anna, "card", kind="verdict", number=1))

"""The sequence after a battle. Reavers' ids run from Orczy (1) to Bows (7); Ulf is 8."""

import pytest

from bot.telling.record import Mismatch, verify
from tests.tavern import A_WINS, REAVERS, RECOVERS, private, text

DAY = 86400
# Five heroes and a win throw 1 to 6: 4 shards, which ten warriors sell for 65 gc.
QUIET_SALE = 65


@pytest.fixture
async def fought(whole):
    """Reavers beat Wolves in battle 1."""
    whole.report = await whole.battle(whole.anna, whole.bruno, result="won")
    whole.rig_aftermath()
    return whole


def xp(t, warband="Reavers"):
    return [hero["xp"] for hero in t.heroes(warband).values()]


async def test_a_quiet_game_is_three_taps_and_one_message(fought):
    t = fought
    said = {message.id for message in t.messages()}
    page = (await t.press(t.anna, t.report, "Aftermath")).response
    await t.press(t.anna, page, "Next")
    assert (t.gold("Reavers"), page.ephemeral) == ([100], True)
    await t.press(t.anna, page, "Finish")
    assert (t.gold(), xp(t)) == ([100 + QUIET_SALE, 100], [22, 9, 9, 1, 1])
    assert (t.group("Pikes")["xp"], t.warband("Reavers")["shards"]) == (1, 0)
    assert len({message.id for message in t.messages()} - said) == 1
    assert "165 gc · rating 86 → 97" in text(t.messages()[-1])


async def test_a_usual_game_with_a_purchase_is_still_one_message(fought):
    t = fought
    said = {message.id for message in t.messages()}
    t.rig_aftermath(injury_3="22", injury_6="1", advance_4="34", advance_5="55", explore="12456")
    page = await t.aftermath(t.anna, "Bert", "1 of Pikes")
    await t.pick(t.anna, page, "Which heroes", "Curt put 1 out", "Dolf put 1 out")
    await t.press(t.anna, page, "Next")
    await t.pick(t.anna, page, "Curt chooses", "Curt: +1 Weapon")
    await t.pick(t.anna, page, "Dolf chooses", "Dolf: Step Aside")
    await t.finish(t.anna, page)
    await t.pick(t.anna, page, "shop-whose", "Axel")
    await t.pick(t.anna, page, "shop-buy", "Helmet")
    heroes = t.heroes("Reavers")
    assert (heroes["Bert"]["M"], heroes["Curt"]["WS"]) == (3, 3)
    assert "Step Aside" in heroes["Dolf"]["items"]
    assert "Helmet" in heroes["Axel"]["items"]
    assert (t.group("Pikes")["count"], t.gold("Reavers")) == (2, [100 + 70 - 10])
    assert len({message.id for message in t.messages()} - said) == 1
    assert "buys Helmet for Axel" in text(t.messages()[-1])


async def test_the_judge_throws_once_through_back_a_second_press_and_a_restart(whole):
    t = whole
    await t.battle(t.anna, t.bruno, result="won")
    page = await t.aftermath(t.anna, "1 of Pikes")
    onward = t.button(page, "Next")
    await t.press(t.anna, page, "Next")
    first = t.shown(page)
    await t.press_stale(t.anna, page, onward)
    assert t.shown(page) == first
    await t.press(t.anna, page, "after-back")
    await t.restart(after=3 * DAY)
    page = await t.aftermath(t.anna)
    await t.press(t.anna, page, "Next")
    assert t.shown(page) == first


async def test_a_second_finish_pays_nothing(fought):
    t = fought
    page = await t.aftermath(t.anna)
    await t.press(t.anna, page, "Next")
    finish = t.button(page, "Finish")
    await t.press(t.anna, page, "Finish")
    await t.press_stale(t.anna, page, finish)
    assert "is done" in await t.ask(t.anna, "aftermath")
    assert (t.gold("Reavers"), xp(t)[0]) == ([165], 22)


async def test_the_record_proves_the_judges_dice(whole):
    t = whole
    await t.battle(t.anna, t.bruno, result="won")
    await t.finish(t.anna, await t.aftermath(t.anna, "1 of Pikes"))
    rolls = (await t.press(t.bruno, t.last("Every roll"), "Every roll")).response
    record = await (await t.press(t.bruno, rolls, "Record")).response.attachments[0].read()
    assert verify(record).split("Seal: ")[1][:16] in text(rolls)
    with pytest.raises(Mismatch):
        verify(record.replace(b'"key": "explore"', b'"key": "other"').replace(b'"injury', b'"x'))


async def test_dice_from_the_table_are_typed_and_can_be_mixed(fought):
    t = fought
    page = await t.aftermath(t.anna, "Axel")
    await t.press(t.anna, page, "after-dice")
    await t.press(t.anna, page, "Next")
    assert "not 2 dice" in private(await t.fill(t.anna, page, "after-type", dice="7 1"))
    await t.fill(t.anna, page, "after-type", dice="1 1")
    await t.press(t.anna, page, "after-back")
    await t.fill(t.anna, page, "after-type", dice="2 6")
    await t.press(t.anna, page, "after-throw")
    await t.finish(t.anna, page)
    assert (t.hero("Axel")["status"], t.hero("Axel")["T"]) == ("active", 2)
    assert "real dice and the judge's" in text(t.messages()[-1])


async def test_the_scenario_and_the_underdog_add_to_it(whole):
    t = whole
    await t.organise("xp", warband="Reavers", hero="Orczy", amount=60)
    await t.battle(t.anna, t.bruno)
    t.rig_aftermath()
    page = await t.aftermath(t.bruno)
    await t.choose(t.bruno, page, "after-extras", xp=["Ulf: +1"], shards="2", gold="7", loot="Net")
    await t.finish(t.bruno, page)
    assert xp(t, "Wolves") == [20 + 1 + 1 + 1, 8 + 1 + 1]
    assert (t.gold("Wolves"), t.warband("Wolves")["stash"]) == ([100 + 7 + 70], ["Net"])


async def test_a_duel_in_between_is_neither_lost_nor_doubled(fought):
    t = fought
    page = await t.aftermath(t.anna)
    await t.press(t.anna, page, "Next")
    await t.fight(await t.challenge(), A_WINS, RECOVERS)
    had, earned = t.gold("Reavers")[0], t.hero("Orczy")["xp"]
    await t.press(t.anna, page, "Finish")
    assert t.gold("Reavers") == [had]
    await t.finish(t.anna, page)
    assert (t.gold("Reavers"), t.hero("Orczy")["xp"]) == ([had + QUIET_SALE], earned + 2)


async def test_income_and_the_aftermath_count_once_between_them(fought):
    t = fought
    await t.fill(t.anna, await t.behind(t.anna, t.report), "income", income="40")
    await t.finish(t.anna, await t.aftermath(t.anna))
    assert "has counted" in private(
        await t.press(t.anna, await t.behind(t.anna, t.report), "income")
    )
    assert t.gold("Reavers") == [165]
    await t.void("aftermath", 1)
    assert (t.gold("Reavers"), xp(t)[0]) == ([140], 20)


async def test_a_roster_that_has_the_battle_already_is_not_given_it_again(fought):
    t = fought
    await t.use(t.anna, "hero edit", hero="Orczy", xp=22)
    await t.finish(t.anna, await t.aftermath(t.anna))
    assert (t.gold("Reavers"), xp(t)) == ([100], [22, 8, 8, 0, 0])
    await t.use(t.bruno, "warband gold", amount=150)
    await t.finish(t.bruno, await t.aftermath(t.bruno))
    assert (t.gold("Wolves"), xp(t, "Wolves")) == ([150], [21, 9])


async def test_a_file_kept_roster_gets_a_slip_and_an_old_file_loses_nothing(empty):
    t = empty
    await t.press(t.anna, await t.preview(t.anna, *REAVERS), "Save")
    await t.found(t.bruno, "Wolves", "Ulf")
    await t.battle(t.anna, t.bruno, result="won")
    t.rig_aftermath()
    await t.finish(t.anna, await t.aftermath(t.anna))
    assert "+65 gc" in await t.ask(t.anna, "todo")
    seen = await t.preview(t.anna, *REAVERS[:-1], f"{REAVERS[-1]}, Bow")
    await t.press(t.anna, seen, "import-save:0")
    assert (t.gold("Reavers"), xp(t)) == ([165], [22, 9, 9, 1, 1])


async def test_a_dead_leader_is_succeeded_and_his_duel_is_called_off(fought):
    t = fought
    await t.press(t.bruno, await t.challenge(stake=10), "Sword")
    t.rig_aftermath(injury_8="11")
    await t.finish(t.bruno, await t.aftermath(t.bruno, "Ulf"))
    assert (t.hero("Ulf")["status"], t.hero("Fang")["leader"]) == ("dead", True)
    assert (t.warband("Reavers")["held"], t.gold("Reavers")) == (0, [100])


async def test_a_captive_is_ransomed_from_the_summary_and_a_void_takes_all_back(fought):
    t = fought
    t.rig_aftermath(injury_9="61")
    before = t.export()[0]["warbands"]
    await t.finish(t.bruno, await t.aftermath(t.bruno, "Fang"))
    had = t.gold()
    offer = (await t.fill(t.bruno, t.last("Every roll"), "captive-ransom", price="30")).response
    await t.press(t.anna, offer, t.labels(offer)[0])
    assert (t.gold(), t.hero("Fang")["status"]) == ([had[0] + 30, had[1] - 30], "active")
    await t.finish(t.anna, await t.aftermath(t.anna))
    await t.void("battle", 1)
    unplayed = {"scenarios": 0, "league": dict.fromkeys(before[0]["league"], 0)}
    assert t.export()[0]["warbands"] == [each | unplayed for each in before]


async def test_a_hero_sold_to_the_pits_fights_there(fought):
    t = fought
    t.rig_aftermath(injury_9="65")
    await t.finish(t.bruno, await t.aftermath(t.bruno, "Fang"))
    (had,) = t.gold("Wolves")
    await t.use(t.bruno, "hero pits", hero="Fang", result="won")
    assert (t.gold("Wolves"), t.hero("Fang")["advances_owed"]) == ([had + 50], 1)


@pytest.fixture
async def hunted(whole):
    await whole.organise("decree", warband="Wolves", decree="outlaw")
    whole.report = await whole.battle(whole.anna, whole.bruno, result="won")
    return whole


async def test_an_outlaws_dead_become_claims_and_leave_the_roster_once(hunted):
    t = hunted
    t.rig_aftermath(injury_9="11", injury_10="14")
    await t.finish(t.bruno, await t.aftermath(t.bruno, "Fang", "2 of Pack"))
    assert t.gold() == [100, 100 + 40 // 2]
    await t.choose(t.bruno, await t.roster(t.bruno), "hire", warrior=["More for Pack"])
    for _ in range(2):
        await t.press(t.anna, t.last("Confirm"), "Confirm")
    assert (t.gold("Reavers"), t.group("Pack")["count"]) == ([100 + 35 + 35], 4)


async def test_an_outlaw_captive_is_handed_in_or_ransomed_but_not_both(hunted):
    t = hunted
    t.rig_aftermath(injury_8="61", injury_9="61")
    await t.finish(t.bruno, await t.aftermath(t.bruno, "Ulf", "Fang"))
    await t.use(t.anna, "captive release", hero="Fang")
    await t.press(t.anna, t.last("Confirm"), "Confirm")
    assert [t.hero(name)["status"] for name in ("Ulf", "Fang")] == ["handed-in", "active"]
    assert t.gold("Reavers") == [100 + 70]


async def test_a_verdict_afterwards_halves_its_income(whole):
    t = whole
    crimes = {"ambush": True, "wiped_out": True, "authorities": True}
    report = await t.battle(t.anna, t.bruno, result="won", **crimes)
    t.rig_aftermath()
    await t.finish(t.anna, await t.aftermath(t.anna))
    t.rig([1, 1])
    await t.press(t.bruno, report, "Report to the Watch")
    assert t.gold("Reavers") == [100 + QUIET_SALE // 2]
    assert "132 gc" in text(t.last("Every roll"))


async def test_an_advance_left_owed_keeps_its_dice(fought):
    t = fought
    t.rig_aftermath(advance="34")
    page = await t.aftermath(t.anna)
    await t.pick(t.anna, page, "Which heroes", "Curt put 1 out")
    await t.finish(t.anna, page)
    assert t.hero("Curt")["advances_owed"] == 1
    t.rig_aftermath(advance="66")
    card = await t.roster(t.anna)
    await t.press(t.anna, card, "advances")
    await t.pick(t.anna, card, "after-pick", "Curt: +1 Ballistic")
    await t.press(t.anna, card, "Finish")
    assert (t.hero("Curt")["advances_owed"], t.hero("Curt")["BS"]) == (0, 3)


async def test_a_duels_advance_is_taken_at_any_time_and_old_ones_are_not_owed(whole):
    t = whole
    await t.use(t.anna, "hero edit", hero="Orczy", xp=23)
    assert "Advances" not in t.labels(await t.roster(t.anna))
    await t.fight(await t.challenge(), A_WINS, RECOVERS)
    t.rig_aftermath(advance_1_1="44")
    card = await t.roster(t.anna)
    await t.press(t.anna, card, "advances")
    await t.press(t.anna, card, "after-dice")
    await t.press(t.anna, card, "Finish")
    assert (t.hero("Orczy")["advances_owed"], t.hero("Orczy")["Ld"]) == (0, 9)


async def test_an_advance_written_in_by_hand_is_no_longer_owed(whole):
    t = whole
    await t.organise("xp", warband="Reavers", hero="Curt", amount=4)
    await t.use(t.anna, "hero edit", hero="Curt", add="Step Aside")
    assert t.hero("Curt")["advances_owed"] == 1


async def test_a_lad_with_talent_joins_the_heroes_until_the_battle_is_void(fought):
    t = fought
    await t.finish(t.anna, await t.aftermath(t.anna))
    await t.battle(t.anna, t.bruno)
    t.rig_aftermath(**{"advance 6 1.1": "66"})
    await t.finish(t.anna, await t.aftermath(t.anna))
    assert (len(t.heroes("Reavers")), t.group("Pikes")["count"]) == (6, 2)
    assert "aftermath 2" in private(await t.organise("void", kind="battle", number=1))
    await t.void("battle", 2)
    assert (len(t.heroes("Reavers")), t.group("Pikes")["count"]) == (5, 3)


async def test_a_stragglers_die_is_announced_and_used_once(fought):
    t = fought
    t.rig_aftermath(explore="441235")
    await t.finish(t.anna, await t.aftermath(t.anna))
    assert "straggler" in text(await t.card(t.anna, "battle before", opponent=t.bruno))
    await t.battle(t.anna, t.bruno)
    t.rig_aftermath()
    await t.finish(t.anna, await t.aftermath(t.anna))
    assert "dice 2 3 4 5 6" in text(t.messages()[-1])
    assert "straggler" not in text(await t.card(t.anna, "battle before", opponent=t.bruno))


async def test_one_left_for_a_fortnight_is_finished_only_if_dice_were_thrown(fought):
    t = fought
    await t.press(t.anna, await t.aftermath(t.anna), "Next")
    await t.aftermath(t.bruno)
    await t.wait(15 * DAY)
    assert t.gold() == [165, 100]
    await t.finish(t.bruno, await t.aftermath(t.bruno))
    assert t.gold() == [165, 140]


async def test_a_correction_keeps_the_dice_and_moves_only_the_difference(fought):
    t = fought
    t.rig_aftermath(injury_2="11")
    await t.finish(t.anna, await t.aftermath(t.anna, "Axel"))
    summary = t.last("after-correct")
    assert "is for the player" in private(await t.press(t.bruno, summary, "after-correct"))
    t.rig_aftermath(injury_2="44", injury_3="22", explore="6")
    page = (await t.press(t.anna, summary, "after-correct")).response
    await t.pick(t.anna, page, "Who went out", "Bert")
    await t.finish(t.anna, page)
    assert (t.hero("Axel")["status"], t.hero("Bert")["M"]) == ("active", 3)
    assert (xp(t), t.gold("Reavers")) == ([22, 9, 9, 1, 1], [100 + 60])
    assert "Before, it said: Axel: Dead" in text(t.last("after-correct"))
    page = (await t.press(t.anna, summary, "after-correct")).response
    await t.pick(t.anna, page, "Who went out", "Axel")
    await t.finish(t.anna, page)
    assert (t.hero("Axel")["status"], t.hero("Bert")["M"]) == ("dead", 4)


async def test_a_wrong_winner_is_amended_by_agreement(fought):
    t = fought
    for player in (t.anna, t.bruno):
        await t.finish(player, await t.aftermath(player))
    proposal = (await t.choose(t.anna, t.report, "Amend", winner=["Wolves won"])).response
    assert (t.gold(), xp(t)[0], xp(t, "Wolves")[0]) == ([165, 140], 22, 21)
    await t.press(t.bruno, proposal, "Confirm")
    # Reavers lose their 6, and Wolves add a 1 to their 1 and 2: a Well, and a shard in it.
    assert (t.gold(), xp(t)[0], xp(t, "Wolves")[0]) == ([160, 155], 21, 22)


async def test_an_amended_report_is_judged_again_with_the_same_dice(whole):
    t = whole
    crimes = {"ambush": True, "wiped_out": True, "authorities": True}
    report = await t.battle(t.anna, t.bruno, result="won", **crimes)
    await t.fill(t.anna, await t.behind(t.anna, report), "income", income="40")
    t.rig([3, 3], [1, 1])
    await t.press(t.bruno, report, "Report to the Watch")
    assert (t.warband("Reavers")["standing"], t.gold("Reavers")) == ("outlaw", [120])
    proposal = (await t.choose(t.anna, report, "Amend", **{"side-1": []})).response
    await t.press(t.bruno, proposal, "Confirm")
    assert (t.warband("Reavers")["standing"], t.gold("Reavers")) == ("clean", [140])
    assert "has judged" in private(await t.press(t.bruno, report, "Report to the Watch"))


async def test_each_hero_seeks_one_rare_item_and_it_is_bought_once(fought):
    t = fought
    await t.finish(t.anna, await t.aftermath(t.anna, "Dolf"))
    card = await t.roster(t.anna)
    await t.press(t.anna, card, "market")
    await t.choose(
        t.anna, card, "market-seek", hero=["Axel"], dice="2 3", **{"ware-0": ["Elf bow"]}
    )
    t.rig_aftermath(rare="66", price="123")
    await t.choose(t.anna, card, "market-seek", hero=["Bert"], **{"ware-0": ["Elf bow"]})
    form = await t.press(t.anna, card, "market-seek")
    seekers = form.modal["components"][0]["component"]["options"]
    assert [option["label"] for option in seekers] == ["Orczy", "Curt"]
    buy = t.button(card, "market-buy")
    await t.press(t.anna, card, "market-buy")
    await t.press_stale(t.anna, card, buy)
    assert (t.warband("Reavers")["stash"], t.gold("Reavers")) == (["Elf bow"], [160 - 35 - 6])


async def test_recruits_beyond_the_roll_for_veterans_are_hired_with_a_warning(fought):
    t = fought
    await t.finish(t.bruno, await t.aftermath(t.bruno))
    card = await t.roster(t.bruno)
    await t.press(t.bruno, card, "market")
    await t.fill(t.bruno, card, "market-veterans", dice="3 4")
    for warned in (False, True):
        await t.choose(t.bruno, await t.roster(t.bruno), "hire", warrior=["More for Pack"])
        assert ("have 12 XP in all" in text(t.last("Every roll"))) == warned
    assert t.group("Pack")["count"] == 6


async def test_a_finds_gift_is_carried_into_the_next_season_once(fought):
    t = fought
    t.rig_aftermath(explore="441235")
    await t.finish(t.anna, await t.aftermath(t.anna))
    preview = (await t.organise("end-season")).response
    await t.press(t.olga, preview, t.labels(preview)[0])
    await t.use(t.anna, "warband carry-over")
    assert t.warband("Reavers")["lingering"] == ["Straggler"]
    await t.organise("retire", warband="Reavers")
    assert "carried over already" in await t.ask(t.anna, "warband carry-over")


async def test_a_hero_struck_off_before_the_report_can_still_be_claimed(whole):
    t = whole
    await t.organise("decree", warband="Wolves", decree="outlaw")
    await t.use(t.bruno, "hero remove", hero="Fang", died=True)
    report = await t.battle(t.anna, t.bruno)
    claim = (await t.choose(t.anna, report, "claim", victim=["Fang"])).response
    await t.press(t.bruno, claim, "Confirm")
    assert t.gold("Reavers") == [135]
    later = await t.battle(t.anna, t.bruno)
    await t.choose(t.anna, later, "claim", victim=["A henchman"], henchman="Warhound", cost="15")
    assert "Pack" not in text(t.last("Confirm"))


async def test_an_amended_ambush_by_the_authorities_clears_their_victim(whole):
    t = whole
    await t.organise("decree", warband="Wolves", decree="deputise")
    report = await t.card(t.anna, "battle report", opponent=t.bruno)
    assert "ttacked the authorities" in text(report)
    await t.choose(t.anna, report, "Amend", **{"side-2": ["Laid an ambush"]})
    assert "ttacked the authorities" not in text(t.last("Confirm"))

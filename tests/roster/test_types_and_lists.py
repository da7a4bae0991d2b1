"""A warband whose type has no list, gains one, or has one of its club's own."""

from tests.roster.house import rat_catchers, set_prices, upload_list
from tests.tavern import PLAIN, private, text


async def test_a_warband_with_no_list_is_told_once(empty):
    t = empty
    founded = await t.use(t.anna, "warband create", name="Reavers", type="Rat Catchers")
    (told,) = founded.followups
    assert "There is no list for “Rat Catchers”" in text(told)
    card = await t.roster(t.anna)
    await t.choose(t.anna, card, "hire", name=f"Pip (Terrier): {PLAIN}", price="10")
    await t.buy(t.anna, "Pip", "Sword")
    assert "no list" not in text(card) + t.said()
    assert t.gold("Reavers") == [80]
    assert not (await t.use(t.bruno, "warband create", name="Wolves", type="Undead")).followups


async def test_a_type_that_may_mean_several_is_asked_about(empty):
    t = empty
    founded = await t.use(
        t.anna, "warband create", name="Reavers", type="Mercenaries", captain="Odo"
    )
    (asked,) = founded.followups
    button = t.button(asked, "It is Middenheim")
    await t.press(t.anna, asked, "It is Middenheim")
    assert (t.warband("Reavers")["type"], t.hero("Odo")["S"]) == ("Middenheim Mercenaries", 4)
    assert "out of date" in private(await t.press_stale(t.anna, asked, button))


async def test_a_stored_warband_whose_type_gains_a_list_keeps_every_number(empty):
    t = empty
    await t.bring(
        t.anna,
        "Warband: Reavers // Type: Rat Catchers // Gold: 33 // Shards: 2 // Stash: Sword",
        "Odo (Mercenary Captain): M5 WS2 BS6 S3 T5 W2 I4 A1 Ld5, 3 XP, 41 gc, Leader, Elf bow",
        f"Pikes (7 Warriors): {PLAIN}, 4 XP, Handgun",
    )
    before = t.warband("Reavers")
    await upload_list(t, rat_catchers())
    await t.restart()
    card = await t.roster(t.anna)
    assert "the list does not allow" in text(card)
    assert t.warband("Reavers") == before
    await t.choose(t.anna, card, "hire", warrior=["Youngblood"])
    assert t.gold("Reavers") == [33 - 15]


async def test_a_bounty_is_priced_by_his_own_list_and_the_clubs_prices(empty):
    t = empty
    await upload_list(t, rat_catchers())
    await set_prices(t, "Helmet: 4")
    await t.bring(
        t.anna,
        "Warband: Reavers // Type: Rat Catchers // Gold: 0",
        "Odo (Mercenary Captain): Sword, Helmet",
        "Pikes (2 Warriors): Sword",
    )
    await t.found(t.bruno, "Wolves", "Ulf")
    await t.organise("decree", warband="Reavers", decree="outlaw")
    battle = await t.battle(t.bruno, t.anna)
    claim = await t.choose(t.bruno, battle, "Claim bounty", victim=["One of Pikes"])
    await t.press(t.anna, claim.response, "Confirm")
    assert t.gold("Wolves") == [100 + 25 + 7]
    assert f"{75 + 7 + 4} gc" in await t.ask(t.anna, "hero show", hero="Odo")


async def test_a_new_captain_costs_the_clubs_price(pair):
    await set_prices(pair, "Mercenary Captain: 45")
    await pair.use(pair.anna, "hero remove", hero="Orczy", died=True)
    await pair.press(pair.anna, pair.last("captain"), "Hire a new captain · 45 gc")
    assert pair.gold("Reavers") == [55]
    assert "allows no new Mercenary Captain" in pair.said()


async def test_a_rule_for_before_a_battle_is_in_the_briefing_once(empty):
    t = empty
    roster = ("Boss (Big Boss): Old Battle Wound", "Loons (2 Fanatics)")
    await t.bring(t.anna, "Warband: Night // Type: Night Goblins // Gold: 100", *roster)
    await t.found(t.bruno, "Wolves", "Ulf")
    briefing = text(await t.card(t.anna, "battle before", opponent=t.bruno))
    assert (briefing.count("Addict: A Fanatic misses"), briefing.count("Old Battle")) == (1, 1)

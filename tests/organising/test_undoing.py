"""What a void takes back, and what it leaves."""

import re
from pathlib import Path

from tests.tavern import A_WINS, PLAIN, RECOVERS, text

FANG = f"Fang (Champion): {PLAIN}"


def test_only_one_module_writes_a_warrior():
    sources = (Path(__file__).parents[2] / "bot").rglob("*.py")
    writes = re.compile(r"books\.heroes\.(add|save|delete)\(")
    assert [s.name for s in sources if writes.search(s.read_text("utf-8"))] == ["changes.py"]


async def test_a_claim_on_a_replaced_captain_kills_no_imported_hero(pair):
    await pair.card(pair.carla, "warband create", name="Crows", type="Reikland")
    await pair.organise("decree", warband="Crows", decree="outlaw")
    battle = await pair.battle(pair.anna, pair.carla)
    claim = await pair.fill(pair.anna, battle, "Claim bounty", victim=["3-3"], fate=["killed"])
    await pair.press(pair.carla, await pair.preview(pair.carla, "Gold: 5", FANG), "Save")
    await pair.press(pair.carla, claim.response, "Confirm")
    assert {name: h["status"] for name, h in pair.heroes("Crows").items()} == {"Fang": "active"}
    assert pair.gold()[0] == 160


async def test_a_late_battle_does_not_spend_somebody_elses_fear(club):
    await club.press(club.bruno, await club.challenge(), "Decline")
    battle = await club.card(club.anna, "battle report", opponent=club.bruno)
    await club.void("duel", 1)
    insult = await club.card(club.dora, "challenge", opponent=club.carla)
    await club.press(club.carla, insult, "Decline")
    await club.press(club.bruno, battle, "Confirm")
    assert "fears" in text(await club.card(club.carla, "battle before", opponent=club.dora))


async def test_what_was_mended_by_hand_is_not_mended_twice(pair):
    await pair.table_duel("26")
    await pair.organise("hero", warband="Wolves", hero="Ulf", stats="T3")
    preview = (await pair.organise("void", kind="duel", number=1)).response
    assert "Ulf keeps T3, because that was set by hand" in text(preview)
    await pair.press(pair.olga, preview, "Void")
    assert (pair.hero("Ulf")["T"], pair.hero("Ulf")["xp"]) == (3, 20)


async def test_gear_given_back_by_hand_is_not_given_back_again(pair):
    await pair.use(pair.bruno, "hero edit", hero="Ulf", add="Sword, Axe")
    await pair.table_duel("36")
    await pair.use(pair.bruno, "hero edit", hero="Ulf", add="Sword", xp=25)
    await pair.void("duel", 1)
    assert (sorted(pair.hero("Ulf")["items"]), pair.hero("Ulf")["xp"]) == (["Axe", "Sword"], 24)


async def test_one_who_comes_back_has_his_name_and_command_to_himself(pair):
    await pair.table_duel("11")
    await pair.use(pair.bruno, "hero add", line=f"Ulf: {PLAIN}")
    await pair.void("duel", 1)
    heroes = pair.heroes("Wolves")
    assert {name: (h["status"], h["leader"]) for name, h in heroes.items()} == {
        "Ulf": ("active", True),
        "Ulf 2": ("active", False),
    }


async def test_one_who_comes_back_stays_though_the_file_has_yet_to_list_him(pair):
    await pair.use(pair.bruno, "hero add", line=FANG)
    await pair.table_duel("11")
    await pair.press(pair.bruno, await pair.preview(pair.bruno, "Gold: 100", FANG), "import-save:1")
    await pair.void("duel", 1)
    await pair.press(pair.bruno, await pair.preview(pair.bruno, "Gold: 90", FANG), "import-save:0")
    assert (pair.hero("Ulf")["status"], pair.hero("Ulf")["leader"]) == ("active", True)


async def test_a_voided_duels_rest_does_not_return_with_the_battle(pair):
    await pair.organise("settings", rest_days=5)
    await pair.table_duel("41")
    await pair.battle(pair.anna, pair.bruno)
    await pair.void("duel", 1)
    await pair.void("battle", 1)
    assert "challenges Ulf" in text(await pair.challenge())


async def test_an_organisers_edit_reaches_the_slip(pair):
    await pair.table_duel("11")
    await pair.organise("hero", warband="Wolves", hero="Ulf", status="active", stats="T2")
    slip = await pair.ask(pair.bruno, "todo")
    assert "Ulf -1 T, is back with the warband" in slip
    assert "dead" not in slip


async def test_twins_who_change_places_are_asked_about(pair):
    young, old = f"Cub: {PLAIN}, 1 XP", f"Cub: {PLAIN}, 9 XP, Axe"
    ulf = f"Ulf: {PLAIN}, 20 XP"
    await pair.press(pair.bruno, await pair.preview(pair.bruno, "Gold: 5", ulf, young, old), "Save")
    asked = await pair.preview(pair.bruno, "Gold: 5", ulf, old, young)
    assert "Cub in the file (9 XP) the same hero as Cub 2 here (9 XP)" in text(asked)
    while "Same hero" in pair.labels(asked):
        await pair.press(pair.bruno, asked, "import-same:1")
    await pair.press(pair.bruno, asked, "Save")
    assert [hero["xp"] for hero in pair.warband("Wolves")["heroes"]] == [20, 1, 9]


async def test_a_near_name_that_is_dead_says_so(pair):
    await pair.table_duel("11")
    asked = await pair.preview(pair.bruno, "Gold: 5", f"Ulf the Younger: {PLAIN}")
    assert "who is dead?" in text(asked)


async def test_a_vampire_who_joins_takes_command_from_the_necromancer(empty):
    necromancer = f"Ash (Necromancer): {PLAIN}"
    founding = await empty.preview(
        empty.anna, "Warband: Court", "Type: Undead", "Gold: 5", necromancer
    )
    await empty.press(empty.anna, founding, "Save")
    await empty.use(empty.anna, "hero add", name="Radu", **{"class": "Vampire"})
    assert (empty.hero("Radu")["leader"], empty.hero("Ash")["leader"]) == (True, False)
    await empty.use(empty.anna, "hero remove", hero="Radu", died=True)
    again = await empty.preview(empty.anna, "Gold: 5", necromancer, f"Vorn (Vampire): {PLAIN}")
    await empty.press(empty.anna, again, "Save")
    assert (empty.hero("Vorn")["leader"], empty.hero("Ash")["leader"]) == (True, False)


async def test_a_verdict_leans_harder_on_a_battle_once_another_is_void(pair):
    await pair.use(pair.bruno, "warband scenarios", count=3)
    *_, last = [await pair.battle(pair.anna, pair.bruno) for _ in range(3)]
    pair.rig([3, 3])
    await pair.press(pair.anna, last, "Report to the Watch")
    await pair.void("battle", 1)
    refused = (await pair.organise("void", kind="battle", number=2)).response
    assert "depend on battle 2: verdict 1" in text(refused)


async def test_experience_voided_under_a_pledged_hero_stays_voided(pair):
    await pair.table_duel("41")
    card = await pair.challenge()
    await pair.press(pair.bruno, card, "Sword")
    await pair.void("duel", 1)
    pair.rig(A_WINS, RECOVERS)
    await pair.wait(3600)
    assert (pair.hero("Orczy")["xp"], pair.hero("Ulf")["xp"]) == (22, 21)


async def test_captives_and_ransoms_are_listed_posted_and_ended_with_the_season(pair):
    await pair.table_duel("61")
    stale = (await pair.organise("end-season")).response
    card = await pair.card(pair.carla, "card", kind="captive", number=2)
    assert "Only Reavers can" in text(
        (await pair.press(pair.bruno, card, "captive-release")).response
    )
    await pair.fill(pair.bruno, card, "captive-ransom", price="30")
    assert "30 gc" in text(await pair.card(pair.anna, "card", kind="ransom", number=1))
    assert "changed since" in text((await pair.press(pair.olga, stale, "end-season")).response)
    preview = (await pair.organise("end-season")).response
    for listed in (await pair.ask(pair.anna, "duel list"), text(preview)):
        assert "Captive 2: Ulf of Wolves, held by Reavers" in listed
        assert "Ransom 1: 30 gc for Ulf" in listed
    await pair.press(pair.olga, preview, "end-season")
    assert (pair.hero("Ulf")["status"], pair.labels(card)) == ("active", [])


async def test_a_void_that_must_wait_has_a_button_for_the_one_that_comes_first(whole):
    t = whole
    t.rig_aftermath()
    for _ in range(2):
        await t.battle(t.anna, t.bruno, result="won")
        await t.finish(t.anna, await t.aftermath(t.anna))
    refusal = (await t.organise("void", kind="aftermath", number=1)).response
    preview = (await t.fill(t.olga, refusal, "void-first", reason="a mistake")).response
    await t.press(t.olga, preview, "Void")
    assert t.gold("Reavers") == [165]
    await t.void("aftermath", 1)
    assert t.gold("Reavers") == [100]

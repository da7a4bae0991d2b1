"""Acting for others, leaving, namesakes, and refusals that show the way on."""

import re

import pytest

from tests.tavern import A_WINS, DIES, PLAIN, private, text


@pytest.fixture
async def acting(pair):
    """olga leads the Owls, and is acting for the Wolves."""
    await pair.found(pair.olga, "Owls", "Otto")
    await pair.organise("act", warband="Wolves")
    return pair


async def test_the_first_command_after_acting_ends_changes_nothing(acting):
    await acting.wait(15 * 60)
    stopped = (await acting.use(acting.olga, "warband gold", amount=5)).response
    assert "acting for Wolves has run out" in text(stopped)
    assert acting.gold("Owls", "Wolves") == [100, 100]
    await acting.press(acting.olga, stopped, "act-again")
    await acting.use(acting.olga, "warband gold", amount=5)
    await acting.wait(15 * 60)
    for _ in range(2):
        await acting.use(acting.olga, "warband gold", amount=7)
    assert acting.gold("Owls", "Wolves") == [7, 5]


async def test_a_form_opened_for_another_warband_never_changes_his_own(acting):
    battle = await acting.card(acting.olga, "battle report", opponent=acting.olga, result="lost")
    assert "Owls won" in text(battle)
    await acting.organise("settle", kind="battle", number=1, uphold=True)
    form = await acting.press(acting.olga, await acting.behind(acting.olga, battle), "income")
    await acting.organise("act")
    assert "was for Wolves" in private(await acting.olga.submit_modal(form, {"income": "50"}))
    assert acting.gold("Owls", "Wolves") == [100, 100]


async def erase(t, player):
    asked = (await t.use(player, "privacy")).response
    await t.press(player, asked, "erase-ask")
    await t.press(player, asked, "erase")


async def test_erasing_asks_first_and_reaches_the_write_ahead_log(pair):
    asked = (await pair.use(pair.bruno, "privacy")).response
    await pair.press(pair.bruno, asked, "erase-ask")
    assert "no longer lead Wolves" in text(asked)
    assert "Wolves" in await pair.ask(pair.bruno, "warband show")
    stored = pair.bruno.id.to_bytes(8)
    files = list(pair.path.parent.glob("goat.db*"))
    assert any(stored in file.read_bytes() for file in files)
    await pair.press(pair.bruno, asked, "erase")
    assert not any(stored in file.read_bytes() for file in files)


async def test_an_outlaw_cannot_start_afresh_by_erasing_himself(pair):
    await pair.organise("decree", warband="Wolves", decree="outlaw")
    await erase(pair, pair.bruno)
    founding = {"name": "Lambs", "type": "Reikland"}
    assert "Ask an organiser" in await pair.ask(pair.bruno, "warband create", **founding)
    await pair.found(pair.carla, "Crows", "Corvin")
    await pair.organise("retire", warband="Wolves")
    await pair.card(pair.bruno, "warband create", **founding)


async def test_the_log_names_the_organiser_and_both_players_of_a_handover(pair):
    await pair.organise("handover", warband="Wolves", player=pair.carla)
    assert {pair.bruno.id, pair.carla.id} <= set(pair.pinged())
    named = [f"<@{player.id}>" for player in (pair.olga, pair.bruno, pair.carla)]
    for told in (text(pair.messages()[-1]), await pair.ask(pair.anna, "log")):
        assert all(mention in told for mention in named)
    await erase(pair, pair.olga)
    await erase(pair, pair.bruno)
    log = await pair.ask(pair.anna, "log")
    assert "Organiser: Wolves passes" in log
    assert [mention in log for mention in named] == [False, False, True]


async def test_namesakes_are_told_apart(club):
    name = "Sigismund the Unpronounceable"
    for player, hero in ((club.anna, "Orczy"), (club.bruno, "Ulf")):
        await club.use(player, "hero edit", hero=hero, name=name)
    await club.press(club.bruno, await club.challenge(), "Decline")
    briefing = text(await club.card(club.anna, "battle before", opponent=club.bruno))
    assert f"{name} (Wolves) fears {name} (Reavers)" in briefing
    card = await club.challenge()
    await club.press(club.bruno, card, "Sword")
    (wolves,) = [label for label in club.labels(card) if "Wolves" in label]
    form = await club.press(club.carla, card, wolves)
    assert "(Wolves)" in form.modal["title"]
    await club.carla.submit_modal(form, {"amount": "5"})
    assert f"on {name} (Wolves)" in await club.ask(club.carla, "bets")


async def test_the_watchs_file_goes_on_past_ten(pair):
    for _ in range(11):
        await pair.battle(pair.anna, pair.bruno)
    file = (await pair.use(pair.anna, "watch record")).response
    await pair.press(pair.anna, file, "watch-file")
    assert "Battle 1:" in text(file)


async def test_a_long_list_hides_no_injury_and_the_captor_sees_his_captive(pair):
    junk = ", ".join(f"Trinket number {n}" for n in range(30))
    await pair.use(pair.bruno, "hero edit", hero="Ulf", add=f"{junk}, Old Battle Wound")
    shown = await pair.ask(pair.bruno, "warband show")
    assert re.search(r"Old Battle Wound.*and \d+ more", shown)
    await pair.table_duel("61")
    assert "Ulf of Wolves" in await pair.ask(pair.anna, "warband show")
    assert "Ulf, who leads Wolves, is a captive" in await pair.ask(
        pair.anna, "challenge", opponent=pair.bruno
    )


async def test_an_earlier_season_suggests_its_own_warbands(pair):
    await pair.press(pair.olga, (await pair.organise("end-season")).response, "end-season")
    await pair.found(pair.anna, "Newts", "Nan")
    found = await pair.anna.autocomplete(pair.channel, "ledger", "warband", "", season=1)
    assert [choice["name"] for choice in found] == ["Reavers", "Wolves"]


async def test_refusals_lead_somewhere(pair):
    assert "Give a class too (Mercenary Captain" in await pair.ask(
        pair.anna, "hero add", name="Bob"
    )
    await pair.use(pair.bruno, "hero add", line=f"Fang: {PLAIN}")
    refusal = await pair.ask(pair.anna, "challenge", opponent=pair.bruno, target="Fang")
    assert "give both hero and target" in refusal


@pytest.mark.parametrize("how", ["duel", "sale", "pits", "bounty"])
async def test_a_new_captain_is_offered_wherever_one_is_needed_and_costs_his_fee(pair, how):
    await pair.use(pair.bruno, "warband gold", amount=50)
    if how == "bounty":
        await pair.organise("decree", warband="Wolves", decree="outlaw")
    await pair.table_duel({"duel": "11", "pits": "65"}.get(how, "61"))
    if how == "pits":
        await pair.use(pair.bruno, "hero pits", hero="Ulf", result="lost", injury="11")
    elif how != "duel":
        await pair.use(
            pair.anna, "captive sell" if how == "sale" else "captive hand-in", hero="Ulf"
        )
    offer = pair.last("captain")
    await pair.press(pair.bruno, offer, "captain")
    assert (pair.gold()[1], pair.warband("Wolves")["owes"]) == (0, 10)
    assert not any("Hire a new captain" in pair.labels(message) for message in pair.messages())


async def test_what_needs_a_roll_before_a_game_is_listed(pair):
    ills = ["Old Battle Wound", "Addicted to Crimson Shade", "Infected with Nurgle's Rot"]
    await pair.use(pair.bruno, "hero edit", hero="Ulf", add=", ".join(ills))
    briefing = text(await pair.card(pair.anna, "battle before", opponent=pair.bruno))
    assert all(f"{ill}: Ulf" in briefing for ill in ills)


async def test_the_odds_show_the_draw_and_only_what_changes_them(pair):
    await pair.use(pair.anna, "hero edit", hero="Orczy", add="Light armour, Dodge")
    odds = await pair.ask(pair.anna, "odds", opponent=pair.bruno)
    assert "Counts with sword: Light armour\nCounts with pistols: Dodge\n" in odds
    assert re.search(r"Pistols \d+% / \d+%, draw \d+%", odds)


async def test_a_preview_counts_gear_and_spells_out_the_type(empty):
    seen = await empty.preview(
        empty.anna, "Warband: Bears", "Type: KIS", f"Ivan: {PLAIN}, Axe, Axe"
    )
    assert "Kislevites" in text(seen)
    assert "2x Axe" in text(seen)


async def test_no_card_calls_a_sister_he(empty):
    t = empty
    await t.found(t.anna, "Reavers", "Bertha", "Sisters of Sigmar")
    await t.found(t.bruno, "Wolves", "Gudrun", "Sisters of Sigmar")
    await t.organise("act", warband="Wolves")
    await t.table_duel("56 1")
    await t.table_duel("61")
    await t.card(t.anna, "captive ransom", hero="Gudrun", price=5)
    await t.wait(14 * 86400)
    await t.card(t.anna, "duel record", opponent=t.bruno, winner="my hero")
    await t.press(t.anna, t.last("Withdraw"), "Withdraw")
    result = await t.fight(await t.challenge(), A_WINS, DIES)
    await t.press(t.bruno, result, "captain")
    await t.press(t.bruno, result, "Every roll")
    await t.ask(t.bruno, "hero show", hero="Gudrun")
    assert not re.findall(r".{20}\b(?:[Hh]e|[Hh]is|him)\b|s's", str(t.sent()[3:]))

"""What a report says besides its winner: the scenario, an ally, or a walkover."""

import pytest

from tests.tavern import private, text

ALL = "Reavers", "Wolves", "Crows", "Dogs"


def points(t):
    return [t.warband(name)["league"]["points"] for name in ALL]


async def amend(t, card, *others, **answers):
    proposal = (await t.choose(t.anna, card, "Amend", **answers)).response
    for player in others or [t.bruno]:
        await t.press(player, proposal, "Confirm")


async def test_a_battle_has_its_fixtures_scenario_unless_it_was_another_game(pair):
    await pair.card(pair.anna, "fixture", opponent=pair.bruno, scenario="wyrdstone hunt")
    card = await pair.card(pair.anna, "battle report", opponent=pair.bruno)
    assert "Scenario: Wyrdstone Hunt" in text(card)
    await pair.press(pair.anna, card, "battle-fixture")
    assert "Scenario" not in text(card)


async def test_the_reports_own_scenario_outranks_the_fixtures_and_can_be_amended(pair):
    await pair.card(pair.anna, "fixture", opponent=pair.bruno, scenario="Occupy")
    card = await pair.battle(pair.anna, pair.bruno, result="won", scenario="The *Well*")
    await amend(pair, card, winner=["Wolves"])
    assert r"Wolves won. Scenario: The \*Well\*" in text(card)
    await amend(pair, card, scenario=["Skirmish"])
    assert "Wolves won. Scenario: Skirmish" in text(card)


async def test_a_walkover_gives_the_points_and_nothing_else(fixed):
    t = fixed
    await t.organise("settings", points_for_a_loss=1)
    await t.press(t.bruno, await t.challenge(), "Decline")
    await t.use(t.anna, "hero edit", hero="Orczy", misses=1)
    card = await t.battle(t.anna, t.bruno, result="walkover")
    assert (points(t), t.gold(*ALL)) == ([3, 0, 0, 0], [100] * 4)
    assert (t.warband("Reavers")["scenarios"], t.hero("Orczy")["misses"]) == (0, 1)
    assert t.labels(card) == ["Amend"]
    assert "Ulf fears Orczy" in text(await t.card(t.anna, "battle before", opponent=t.bruno))
    for action in ("aftermath", "accuse", "income", "claim"):
        assert "walkover" in private(await t.press_stale(t.anna, card, f"goat:1:{action}:1:1"))
    assert "Aftermath" not in t.labels((await t.use(t.anna, "goat")).response)
    await t.void("battle", 1)
    assert points(t) == [0] * 4


async def test_a_walkover_that_waits_does_not_take_the_missed_game_from_a_real_one(club):
    t = club
    await t.use(t.anna, "hero edit", hero="Orczy", misses=1)
    await t.card(t.anna, "battle report", opponent=t.bruno, result="walkover")
    await t.battle(t.anna, t.carla, result="lost")
    assert t.hero("Orczy")["misses"] == 0


async def test_a_confirmed_battle_is_amended_to_a_walkover_and_back(fixed):
    t = fixed
    await t.organise("decree", warband="Reavers", decree="deputise")
    await t.organise("decree", warband="Wolves", decree="outlaw")
    await t.use(t.anna, "hero edit", hero="Orczy", misses=1)
    card = await t.battle(t.anna, t.bruno, result="won")
    await t.fill(t.anna, await t.behind(t.anna, card), "Income", income="40")
    await amend(t, card, winner=["A walkover: Wolves"])
    assert (t.gold(*ALL), points(t)) == ([100] * 4, [3, 0, 0, 0])
    assert (t.warband("Reavers")["scenarios"], t.hero("Orczy")["misses"]) == (0, 1)
    await amend(t, card, winner=["Wolves won"])
    assert (t.gold(*ALL), points(t)) == ([115, 108, 70, 125], [0, 3, 0, 0])
    assert (t.warband("Reavers")["scenarios"], t.hero("Orczy")["misses"]) == (1, 0)
    await t.void("battle", 1)
    assert (t.gold(*ALL), t.hero("Orczy")["misses"]) == ([100] * 4, 1)


@pytest.mark.parametrize("begun", ["before", "after"])
async def test_a_battle_with_an_aftermath_is_no_walkover(whole, begun):
    t = whole
    card = await t.battle(t.anna, t.bruno, result="won")
    if begun == "before":
        await t.aftermath(t.bruno, "Fang")
    answer = (await t.choose(t.anna, card, "Amend", winner=["A walkover: Wolves"])).response
    if begun == "after":
        await t.aftermath(t.bruno, "Fang")
        await t.press(t.bruno, answer, "Confirm")
    assert "was played, as shown by aftermath 1" in text(answer) + t.said()
    assert t.warband("Wolves")["scenarios"] == 1


async def test_allies_each_win_and_all_gold_goes_back(club):
    t = club
    fixture = await t.card(t.anna, "fixture", opponent=t.bruno, third=t.carla, stake=10)
    for player in (t.bruno, t.carla):
        await t.press(player, fixture, "Accept")
    await t.use(t.dora, "bet", on="Reavers", amount=20)
    card = await t.battle(t.anna, t.bruno, result="won", third=t.carla, ally=t.carla)
    await t.press(t.carla, card, "Confirm")
    assert (points(t), t.gold(*ALL)) == ([3, 0, 3, 0], [100] * 4)
    assert t.warband("Crows")["league"]["lost"] == 0
    await amend(t, card, t.bruno, t.carla, winner=["Allies: Reavers and Wolves"])
    assert points(t) == [3, 3, 0, 0]
    await amend(t, card, t.bruno, t.carla, winner=["Crows won"])
    assert (points(t), t.gold(*ALL)) == ([0, 0, 3, 0], [90, 90, 117, 100])


async def test_an_ally_is_a_winner_in_his_aftermath_until_that_is_amended(whole):
    t = whole
    await t.found(t.carla, "Crows", "Corvin")
    card = await t.battle(t.carla, t.bruno, result="won", third=t.anna, ally=t.bruno)
    await t.press(t.anna, card, "Confirm")
    t.rig_aftermath()
    await t.finish(t.bruno, await t.aftermath(t.bruno))
    assert t.hero("Ulf")["xp"] == 22
    await amend(t, card, t.bruno, t.carla, winner=["Crows won"])
    assert t.hero("Ulf")["xp"] == 21


async def test_a_result_that_cannot_be_is_refused_with_its_cause(club):
    t = club
    for options, cause in (
        ({"ally": t.bruno}, "somebody to beat"),
        ({"ally": t.dora, "third": t.carla}, "among the players"),
        ({"ally": t.anna, "third": t.carla, "result": "won"}, "win of another warband"),
        ({"ally": t.carla, "third": t.carla, "result": "draw"}, "win of another warband"),
        ({"result": "walkover", "third": t.carla}, "between two warbands"),
        ({"result": "walkover", "winner": t.bruno}, "disagree"),
        ({"scenario": "x" * 200}, "Shorten it"),
    ):
        assert cause in await t.ask(t.anna, "battle report", opponent=t.bruno, **options)
    assert "Nothing is open" in await t.ask(t.anna, "duel list")


async def test_a_game_of_four_is_reported_from_goat(club):
    t = club
    home = (await t.use(t.anna, "goat")).response
    await t.press(t.anna, home, "goat-report")
    form = await t.pick(t.anna, home, "goat-report-whom", "Wolves", "Crows", "Dogs")
    told = {"winner": ["1-4"], "scenario": ["Street Brawl"], "deeds": ["3-ambush"]}
    await t.anna.submit_modal(form, told)
    card = t.last("Confirm")
    await t.choose(t.anna, card, "Amend", scenario=["The Pool"])
    for player in (t.bruno, t.carla, t.dora):
        await t.press(player, card, "Confirm")
    assert points(t) == [3, 0, 0, 3]
    assert "Crows\nLaid an ambush" in t.said()
    assert "Scenario: The Pool" in t.said()


async def test_a_fixture_is_offered_on_goat_and_its_absentee_can_report_the_walkover(fixed):
    t = fixed
    home = (await t.use(t.bruno, "goat")).response
    await t.press(t.bruno, home, "goat-report")
    await t.choose(t.bruno, home, "Fixture 1", winner=["A walkover: We"])
    await t.press(t.anna, t.last("Confirm"), "Confirm")
    assert (points(t), t.gold(*ALL)) == ([3, 0, 0, 0], [100] * 4)


@pytest.mark.parametrize(
    ("told", "shown"),
    [
        ({"result": "walkover"}, "by a walkover"),
        ({"scenario": "Occupy"}, "Scenario: Occupy"),
        ({"scenario": "Wieża · część 2: mag"}, "Scenario: Wieża · część 2: mag."),
    ],
)
async def test_a_second_game_keeps_its_particulars(pair, told, shown):
    await pair.card(pair.anna, "battle report", opponent=pair.bruno)
    asked = (await pair.use(pair.bruno, "battle report", opponent=pair.anna, **told)).response
    await pair.restart()
    await pair.press(pair.bruno, asked, "No, another game")
    assert shown in text(pair.last("Confirm"))


def attackers(card):
    fields = card.embeds[0].fields
    return [field.name for field in fields if "Attacked the authorities" in field.value]


async def test_an_ally_of_the_watchmen_is_not_taken_to_have_attacked_them(club):
    t = club
    await t.organise("decree", warband="Crows", decree="deputise")
    card = await t.card(
        t.anna, "battle report", opponent=t.bruno, result="won", third=t.carla, ally=t.carla
    )
    assert attackers(card) == ["Wolves"]


@pytest.mark.parametrize("confirmed", [False, True])
async def test_nor_is_one_whom_an_amendment_makes_their_ally(club, confirmed):
    t = club
    await t.organise("decree", warband="Crows", decree="deputise")
    card = await t.battle(t.anna, t.bruno, result="won", third=t.carla)
    assert attackers(card) == ["Reavers, Wolves"]
    if confirmed:
        await t.press(t.carla, card, "Confirm")
        await amend(t, card, t.bruno, t.carla, winner=["Allies: Reavers and Crows"])
    else:
        await t.choose(t.anna, card, "Amend", winner=["Allies: Reavers and Crows"])
    assert attackers(card) == ["Wolves"]

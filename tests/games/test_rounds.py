"""Drawing a round, and changing its fixtures afterwards."""

import re

from tests.games.organising import post_round, set_up, stored_fixtures
from tests.tavern import private, text

DAY = 86400
USUAL = ["Reavers", "Wolves"], ["Crows", "Dogs"]


def games(t):
    return sorted(stored_fixtures(t))


def points(t, name):
    return t.warband(name)["league"]["points"]


async def fixture_page(t, players):
    page = await set_up(t, "round-fixtures")
    await t.pick(t.olga, page, "round-fixture", f"Fixture {stored_fixtures(t)[players].id}:")
    return page


async def test_a_preview_posts_nothing_until_it_is_posted_once(five):
    t = five
    before = len(t.messages())
    page = (await t.organise("round", preview=True)).response
    for table in USUAL:
        await t.choose(t.olga, page, "round-table", warbands=table)
    stale = t.button(page, "round-post")
    await t.choose(t.olga, page, "round-swap", warbands=["Wolves", "Eels"])
    await t.choose(t.olga, page, "round-terms", date="Saturday 19:30", scenario="occupy")
    assert "has changed" in private(await t.press_stale(t.olga, page, stale))
    assert (page.ephemeral, len(t.messages()), games(t)) == (True, before, [])
    await t.restart()
    await t.all_at_once([(t.olga, page, "round-post")] * 2)
    assert games(t) == ["Crows Dogs", "Eels Reavers", "Wolves"]
    assert "played on Sat 3 January 2026, 19:30 (UTC)" in t.said()
    assert (points(t, "Wolves"), t.gold("Wolves")) == (2, [120])
    home = await t.ask(t.anna, "goat")
    assert re.search(r"Your next game\nAgainst Eels · Occupy\n<t:1767468600:", home)


async def test_leaving_one_out_pairs_his_opponent_with_the_bye_and_outlasts_a_new_draw(five):
    t = five
    page = await set_up(t, "round")
    for table in USUAL:
        await t.choose(t.olga, page, "round-table", warbands=table)
    await t.choose(t.olga, page, "round-out", warbands=["Dogs"])
    assert re.search("Crows v Eels|Eels v Crows", t.shown(page))
    await t.press(t.olga, page, "round-again")
    await t.press(t.olga, page, "round-post")
    assert sorted(" ".join(games(t)).split()) == ["Crows", "Eels", "Reavers", "Wolves"]
    assert (len(games(t)), points(t, "Dogs")) == (2, 0)


async def test_a_bad_change_to_the_draw_says_why_and_leaves_it(five):
    t = five
    page = await set_up(t, "round")
    await t.choose(t.olga, page, "round-table", warbands=USUAL[0])
    everyone = ["Reavers", "Wolves", "Crows", "Dogs", "Eels"]
    shown = t.shown(page)
    for button, answers, cause in (
        ("round-swap", {"warbands": ["Eels"]}, "Pick two"),
        ("round-swap", {"warbands": USUAL[0]}, "play each other"),
        ("round-table", {"warbands": everyone}, "You picked 5"),
        ("round-out", {"warbands": everyone[1:]}, "needs two"),
        ("round-terms", {"date": "soon"}, "cannot read “soon”"),
    ):
        assert cause in private(await t.choose(t.olga, page, button, **answers))
    assert t.shown(page) == shown
    assert "Only an organiser" in await t.ask(t.anna, "organiser round", preview=True)


async def test_a_draw_with_a_dropout_in_it_is_not_posted(five):
    t = five
    page = await set_up(t, "round")
    await t.organise("retire", warband="Eels")
    refusal = (await t.press(t.olga, page, "round-post")).response
    await t.press(t.olga, refusal, "Draw again")
    await t.press(t.olga, refusal, "round-post")
    assert [len(game.split()) for game in games(t)] == [2, 2]


async def test_she_is_asked_before_a_second_round_and_about_an_unclear_date(club):
    t = club
    assert not (await t.organise("round")).response.ephemeral
    asked = (await t.organise("round", date="03/04/2026")).response
    await t.press(t.olga, asked, "Fri 3 April")
    assert ("2 games still to report" in t.shown(asked), len(games(t))) == (True, 2)
    await t.press(t.olga, asked, "round-post")
    assert len(games(t)) == 4
    assert "Fri 3 April 2026" in t.said()


async def test_a_bye_brings_nothing_by_default(club):
    await post_round(club, USUAL[0], out=["Dogs"])
    assert (points(club, "Crows"), club.gold("Crows")) == (0, [100])
    assert club.warband("Crows")["byes"] == 1


async def test_a_game_lost_to_a_dropout_is_a_bye_that_the_next_draw_counts(five):
    t = five
    await post_round(t, *USUAL)
    await t.use(t.anna, "bet", on="Crows", amount=10)
    await t.organise("retire", warband="Dogs")
    assert (points(t, "Crows"), t.gold("Crows", "Reavers")) == (2, [120, 100])
    assert t.carla.id in t.pinged()[-2:]
    await t.battle(t.anna, t.bruno, result="won")
    await t.use(t.anna, "warband away")
    assert "Wolves has the bye" in text((await t.organise("round")).response)
    await t.void("fixture", stored_fixtures(t)["Crows"].id)
    assert (points(t, "Crows"), t.gold("Crows")) == (0, [100])


async def test_a_dropout_who_presses_cancel_first_still_leaves_a_bye(five):
    t = five
    await post_round(t, *USUAL)
    card = next(each for each in t.messages() if "Crows v Dogs" in text(each))
    await t.press(t.dora, card, "Cancel")
    assert "Crows Dogs" not in games(t)
    assert (points(t, "Crows"), t.gold("Crows")) == (0, [100])
    await t.organise("retire", warband="Dogs")
    assert (points(t, "Crows"), t.gold("Crows")) == (2, [120])
    await t.organise("handover", warband="Dogs", player=t.dora)
    await t.organise("retire", warband="Dogs")
    assert (points(t, "Crows"), t.gold("Crows")) == (2, [120])


async def test_a_table_plays_on_without_its_dropout_and_a_private_game_is_no_bye(five):
    t = five
    await post_round(t, ["Reavers", "Wolves", "Dogs"])
    await t.card(t.carla, "fixture", opponent=t.dora)
    await t.organise("retire", warband="Dogs")
    assert games(t) == ["Crows Eels", "Reavers Wolves"]


async def test_a_report_that_is_withdrawn_after_a_dropout_leaves_a_bye(five):
    t = five
    await post_round(t, *USUAL)
    report = await t.card(t.carla, "battle report", opponent=t.dora, result="won")
    await t.organise("retire", warband="Dogs")
    await t.press(t.carla, report, "Withdraw")
    assert games(t) == ["Crows", "Eels", "Reavers Wolves"]


async def test_she_cancels_any_fixture_from_its_card(fixed):
    t = fixed
    assert "Only the players" in private(await t.press(t.carla, t.card_, "Cancel"))
    await t.fill(t.olga, t.card_, "Cancel", reason="the hall is shut")
    assert (games(t), t.gold("Reavers", "Wolves", "Crows", "Dogs")) == ([], [100] * 4)


async def test_putting_a_game_off_keeps_its_bets_and_opens_them_again(fixed):
    t = fixed
    await t.press(t.anna, t.card_, "Start")
    page = await fixture_page(t, "Reavers Wolves")
    await t.choose(t.olga, page, "Change", date="03/04/2026", scenario="Skirmish")
    await t.press(t.olga, page, "Wed 4 March")
    await t.use(t.carla, "bet", on="Reavers", amount=5)
    assert (t.gold("Reavers", "Crows"), "Skirmish" in text(t.card_)) == ([90, 65], True)
    await t.restart(after=63 * DAY)
    assert "taking bets" in await t.ask(t.carla, "bet", on="Reavers", amount=5)


async def test_other_players_make_a_new_fixture_and_take_back_a_bye(five):
    t = five
    await post_round(t, *USUAL)
    await t.use(t.carla, "bet", on="Reavers", amount=10)
    page = await fixture_page(t, "Reavers Wolves")
    await t.choose(t.olga, page, "Change", warbands=["Reavers", "Eels"])
    assert games(t) == ["Crows Dogs", "Eels Reavers"]
    assert (points(t, "Eels"), t.gold("Eels", "Crows")) == (0, [100, 100])


async def test_a_latecomer_is_given_the_warband_that_had_the_bye(five):
    t = five
    await post_round(t, *USUAL)
    await t.found(t.join("fay"), "Foxes", "Fritz")
    await t.choose(t.olga, await fixture_page(t, "Eels"), "Change", warbands=["Eels", "Foxes"])
    assert games(t) == ["Crows Dogs", "Eels Foxes", "Reavers Wolves"]
    assert (points(t, "Eels"), t.gold("Eels")) == (0, [100])


async def test_a_fixture_that_is_reported_meanwhile_is_not_changed(fixed):
    t = fixed
    page = await fixture_page(t, "Reavers Wolves")
    await t.card(t.anna, "battle report", opponent=t.bruno)
    for button in ("Change", "Cancel it"):
        assert "reported as battle 1" in private(await t.press(t.olga, page, button))


async def test_a_refused_date_is_offered_back_with_the_scenario(club):
    t = club
    page = await set_up(t, "round")
    refusal = await t.choose(t.olga, page, "round-terms", date="Satruday", scenario="The Well")
    await t.choose(t.olga, refusal.response, "Back to the form", date="Saturday")
    await t.press(t.olga, refusal.response, "round-post")
    assert {fixture.scenario for fixture in stored_fixtures(t).values()} == {"The Well"}


async def test_every_warband_of_a_large_club_can_be_picked(empty):
    t = empty
    for number in range(27):
        await t.found(t.join(f"player{number}"), f"Band {number:02}", f"Captain {number}")
    page = await set_up(t, "round")
    await t.choose(t.olga, page, "round-out", warbands=["Band 00"], **{"warbands-1": ["Band 26"]})
    await t.press(t.olga, page, "round-post")
    drawn = {id for game in stored_fixtures(t).values() for id in game.warbands}
    assert drawn == set(range(2, 27))


async def test_a_season_ends_with_a_round_open(five):
    t = five
    await post_round(t, *USUAL)
    await t.use(t.carla, "bet", on="Reavers", amount=10, at="price")
    await t.press(t.anna, t.last("Cancel"), "Cancel")
    page = await set_up(t, "round")
    await t.press(t.olga, (await t.organise("end-season")).response, "end-season")
    assert "has ended" in private(await t.press(t.olga, page, "round-post"))
    assert (t.gold("Crows", "Eels"), points(t, "Eels"), games(t)) == ([100, 120], 2, [])

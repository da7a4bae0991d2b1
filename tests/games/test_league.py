"""The league table, and the draw of a round."""

import re

from tests.games.organising import post_round
from tests.tavern import text


async def test_a_round_pairs_those_who_are_here_and_moves_the_bye(club):
    t = club
    await t.use(t.dora, "warband away")
    byes = []
    for _ in range(3):
        await post_round(t)
        byes.append(re.findall(r"(\w+) has the bye", t.said())[-1])
    assert sorted(byes) == ["Crows", "Reavers", "Wolves"]
    assert "Dogs v" not in t.said()


async def test_the_league_counts_confirmed_battles_by_the_clubs_points(club):
    t = club
    await t.battle(t.anna, t.bruno, result="won")
    await t.battle(t.carla, t.dora, result="draw")
    await t.card(t.bruno, "battle report", opponent=t.carla, result="won")
    await t.organise("settings", points_for_a_win=5)
    assert t.warband("Reavers")["league"] == {
        "played": 1,
        "won": 1,
        "drawn": 0,
        "lost": 0,
        "points": 5,
    }
    card = await t.card(t.anna, "standings")
    assert [line[0] for line in text(card).splitlines() if " pt" in line] == ["1", "2", "2", "4"]
    chart = await t.press(t.anna, card, "ratings")
    assert (await chart.response.attachments[0].read()).startswith(b"\x89PNG")


async def test_a_retired_warband_keeps_its_line_and_wins_no_award(club):
    t = club
    await t.battle(t.anna, t.bruno, result="won")
    await t.battle(t.carla, t.bruno, result="draw")
    await t.battle(t.carla, t.dora, result="draw")
    await t.table_duel("11")
    await t.organise("retire", warband="Reavers")
    await t.press(t.olga, (await t.organise("end-season")).response, "end-season")
    table, awards = text(await t.card(t.bruno, "standings", season=1)).split("Awards")
    assert "1\\. Reavers · 3 pts\nP1 W1 D0 L0 · retired" in table
    assert "Reavers" not in awards
    assert re.search(r"Top of the league.*Crows", awards)

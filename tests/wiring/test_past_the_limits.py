import sqlite3
from contextlib import closing

from tests.tavern import A_WINS, PITS, PLAIN, RECOVERS, text


async def test_a_hero_cannot_leave_the_pits_by_being_removed_and_imported(pair):
    await pair.fight(await pair.challenge(), A_WINS, PITS)
    await pair.use(pair.bruno, "hero remove", hero="Ulf")
    seen = await pair.preview(
        pair.bruno, "Warband: Wolves // Type: Reikland // Gold: 100", f"Ulf: {PLAIN}, 21 XP, Leader"
    )
    await pair.press(pair.bruno, seen, "Use the file instead")
    await pair.press(pair.bruno, seen, pair.labels(seen)[0])
    assert pair.hero("Ulf")["status"] == "pits"
    await pair.card(pair.bruno, "hero pits", hero="Ulf", result="won")
    assert pair.hero("Ulf")["status"] == "active"


async def test_experience_stops_at_the_most_that_a_roster_can_hold(pair):
    await pair.use(pair.anna, "hero edit", hero="Orczy", xp=9999)
    await pair.fight(await pair.challenge(), A_WINS, RECOVERS)
    assert pair.hero("Orczy")["xp"] == 9999
    await pair.void("duel", 1)
    assert pair.hero("Orczy")["xp"] == 9999


async def test_a_hero_who_is_past_a_limit_can_still_be_edited(pair):
    with closing(sqlite3.connect(pair.path)) as db, db:
        items = str([f"Hates No. {n}" for n in range(61)]).replace("'", '"')
        db.execute(
            "UPDATE heroes SET hero = json_set(hero, '$.xp', 10001, '$.items', json(?))", (items,)
        )
    assert "renamed" in text(await pair.card(pair.anna, "hero edit", hero="Orczy", name="Old"))
    assert (pair.hero("Old")["xp"], len(pair.hero("Old")["items"])) == (10001, 61)
    assert "Nothing was saved" in await pair.ask(pair.anna, "hero edit", hero="Old", add="Axe")

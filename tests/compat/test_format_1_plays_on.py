"""A database of the first release, in mid-season, plays on through its old buttons.

Reavers, Wolves (outlawed by verdict 1), Crows and Dogs are warbands 1 to 4.
"""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.telling.record import verify
from tests.compat.test_old_formats import FIXTURES, holds
from tests.tavern import private, text

DAY = 86400


@pytest.fixture
async def old(empty, request):
    """Its parameter, if it has one, is SQL that changes the season before the upgrade."""
    t = empty
    board = await t.card(t.anna, "standings")
    await t.env.bot.close()
    for file in t.path.parent.glob("goat.db*"):
        file.unlink()
    with closing(sqlite3.connect(t.path)) as db, db:
        db.executescript((FIXTURES / "format-1-mid-season.sql").read_text("utf-8"))
        db.executescript(getattr(request, "param", ""))
        # Move it to this server, and to today.
        db.execute("UPDATE campaigns SET place_id = ?, channel_id = ?", (t.guild.id, t.channel.id))
        db.execute("UPDATE posts SET channel_id = ?", (t.channel.id,))
        for number, player in enumerate((t.anna, t.bruno, t.carla, t.dora), 1):
            db.execute("UPDATE warbands SET owner_id = ? WHERE id = ?", (player.id, number))
        since = t.env.now().timestamp() - 1_700_000_000
        for table in ("deadlines", "duels", "battles"):
            db.execute(f"UPDATE {table} SET due_at = due_at + ?", (since,))
        db.execute("UPDATE duels SET accepted_at = accepted_at + ? WHERE accepted_at", (since,))
    await t.restart()

    async def click(player, action, *keys):
        return await t.press_stale(player, board, ":".join(map(str, ("goat:1", action, 1, *keys))))

    t.click = click
    return t


def everyones_gold(t):
    return t.gold("Reavers", "Wolves", "Crows", "Dogs")


async def test_it_opens_whole_and_its_old_buttons_settle_everything(old):
    t = old
    exported = json.loads((FIXTURES / "format-1-mid-season.json").read_text("utf-8"))
    assert holds(t.export()[0]["warbands"], exported["campaigns"][0]["warbands"])
    await t.click(t.dora, "ransom", 1, 1)
    await t.click(t.bruno, "bounty-confirm", 2, 1)
    await t.click(t.dora, "roll", 2, 1)
    await t.click(t.dora, "badge", 3, 1)
    await t.click(t.carla, "battle-dispute", 4)
    await t.click(t.carla, "battle-confirm", 4, 1)
    await t.click(t.olga, "battle-confirm", 5, 1)
    await t.click(t.carla, "decline", 4, 2)
    await t.click(t.bruno, "table-confirm", 7, 2)
    await t.click(t.anna, "withdraw", 8)
    await t.use(t.anna, "duel record", opponent=t.dora, winner="my hero", injury="41", crowd_die=1)
    await t.press(t.dora, t.last("Confirm"), "Confirm")
    for player in (t.carla, t.dora):
        await t.click(player, "ready", 5)
    still_open = await t.ask(t.anna, "duel list")
    assert not any(
        kind in still_open for kind in ("Duel ", "Battle", "Verdict", "Bounty", "Ransom")
    )
    assert [(w["standing"], w["scenarios"], w["held"]) for w in t.export()[0]["warbands"]] == [
        ("clean", 4, 0),
        ("outlaw", 2, 0),
        ("clean", 2, 0),
        ("watchmen", 2, 0),
    ]
    assert (t.hero("Rex")["status"], t.hero("Skoll")["WS"]) == ("active", 3)
    record = (await t.click(t.anna, "duel-record", 5)).response.attachments[0]
    assert "Rules version: 1" in verify(await record.read())


async def test_its_events_are_voided_in_the_order_that_they_relied_on_each_other(old):
    for kind, number, blockers in (
        ("duel", 1, "duel 2"),
        ("verdict", 1, "bounty 2, bounty 1, battle 2"),
        ("battle", 1, "bounty 2, bounty 1, battle 2, verdict 1"),
    ):
        assert f": {blockers}." in private(await old.organise("void", kind=kind, number=number))
    for kind, count in (("duel", 8), ("bounty", 2)):
        for number in range(count, 0, -1):
            await old.void(kind, number)
    for verdict, battles in ((3, (5, 4, 3, 2)), (1, (1,))):
        await old.void("verdict", verdict)
        for number in battles:
            await old.void("battle", number)
    assert everyones_gold(old) == [200] * 4
    heroes = [hero for warband in old.export()[0]["warbands"] for hero in warband["heroes"]]
    assert {(hero["status"], hero["T"]) for hero in heroes} == {("active", 3)}
    assert old.warband("Wolves")["standing"] == "clean"


async def test_what_it_left_waiting_for_ever_now_ends_but_not_at_once(old):
    await old.wait(60)
    listed = text((await old.use(old.anna, "duel list")).response)
    assert all(matter in listed for matter in ("Duel 6", "Duel 8", "Battle 5", "a badge"))
    for _ in range(2):
        await old.wait(31 * DAY)
    assert "Nothing is open" in await old.ask(old.anna, "duel list")
    assert [warband["held"] for warband in old.export()[0]["warbands"]] == [0] * 4


DISPUTED_TWO_DAYS_AGO = f"""
    UPDATE bounties SET state = 'referred' WHERE id = 2;
    UPDATE verdicts SET state = 'referred' WHERE id = 2;
    UPDATE battles SET due_at = 1700000000 + {DAY} WHERE id = 5;
    UPDATE deadlines SET due_at = 1700000000 + {DAY}
        WHERE (kind, ref) IN (VALUES ('battle', 5), ('bounty', 2), ('verdict', 2));
"""


@pytest.mark.parametrize("old", [DISPUTED_TWO_DAYS_AGO], indirect=True, ids=["disputed"])
async def test_a_dispute_has_fourteen_days_from_the_upgrade(old):
    def states():
        with closing(sqlite3.connect(old.path)) as db:
            return [
                db.execute(f"SELECT state FROM {table} WHERE id = ?", (id,)).fetchone()[0]
                for table, id in (("battles", 5), ("bounties", 2), ("verdicts", 2))
            ]

    await old.wait(60)
    await old.wait(13 * DAY)
    assert states() == ["referred"] * 3
    await old.wait(DAY + 60)
    assert states() == ["dropped"] * 3


async def test_a_recorded_duel_still_knows_its_outlaw(old):
    with closing(sqlite3.connect(old.path)) as db:
        recorded = db.execute(
            "SELECT a_warband, b_warband, outlaws FROM duels WHERE state = 'recorded' ORDER BY id"
        ).fetchall()
    assert [[row[side] for side in json.loads(row[2])] for row in recorded] == [[2], []]

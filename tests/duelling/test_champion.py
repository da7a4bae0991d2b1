"""The champion's title must not stay with a hero whom nobody can challenge."""

from tests.tavern import A_WINS, PLAIN, REAVERS, RECOVERS, text


async def carla_beats_dora(t):
    card = await t.card(t.carla, "challenge", opponent=t.dora)
    return text(await t.fight(card, A_WINS, RECOVERS, players=(t.carla, t.dora)))


async def test_it_stays_with_a_champion_who_can_be_challenged(club):
    await club.table_duel("41")
    assert "champion" not in await carla_beats_dora(club)


async def test_it_falls_vacant_when_his_player_leaves(club):
    await club.table_duel("41")
    page = (await club.use(club.anna, "privacy")).response
    for label in ("Erase my id", "Erase it"):
        await club.press(club.anna, page, label)
    assert "Corvin is the club's new champion" in await carla_beats_dora(club)


async def test_it_falls_vacant_while_he_is_left_out_of_his_roster(club):
    await club.table_duel("41")
    axel = f"Axel (Mercenary Captain): {PLAIN}, 20 XP, Leader"
    await club.press(club.anna, await club.preview(club.anna, REAVERS[0], axel), "import-save:0")
    assert club.hero("Orczy")["status"] == "absent"
    assert "Corvin is the club's new champion" in await carla_beats_dora(club)

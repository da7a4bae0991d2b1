"""A battle's gold and experience count once, whatever else has changed the roster."""

from tests.postbattle.quiet_game import QUIET_SALE, xp
from tests.tavern import A_WINS, REAVERS, RECOVERS, private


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

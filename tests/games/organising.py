"""What olga does to run a league, by the buttons."""

from bot.store.books import Books
from bot.store.campaigns import all_campaigns
from bot.store.database import snapshot
from tests.organising.test_setting_menus import open_setting


async def set_up(t, button):
    """Her private page, after this button of Set-up."""
    page = (await t.use(t.olga, "goat")).response
    await t.press(t.olga, page, "goat-set-up")
    await t.press(t.olga, page, button)
    return page


async def set_up_byes(t, points, gold):
    for name, value in (("points_for_a_bye", points), ("gold_for_a_bye", gold)):
        await t.fill(t.olga, await open_setting(t, name), "setting-type", number=value)


async def post_round(t, *tables, out=()):
    """Seat these tables, leave these out, and post it. Whoever is over has the bye."""
    page = await set_up(t, "round")
    if out:
        await t.choose(t.olga, page, "round-out", warbands=out)
    for table in tables:
        await t.choose(t.olga, page, "round-table", warbands=table)
    await t.press(t.olga, page, "round-post")


async def catch_up(t, warband, **answers):
    page = await set_up(t, "catch-up")
    form = await t.pick(t.olga, page, "catch-up-for", warband)
    return await t.olga.submit_modal(form, {"reason": "joined late"} | answers)


def stored_fixtures(t):
    """The open fixtures and the byes, by their warbands' names in the order of the alphabet."""
    with snapshot(t.path) as db:
        books = Books(db, all_campaigns(db)[-1])
        return {
            " ".join(sorted(books.warbands.get(id).name for id in fixture.warbands)): fixture
            for fixture in [*books.fixtures.open(), *books.fixtures.byes()]
        }

"""Set-up changes every setting by menus."""

from dataclasses import fields

import discord
import pytest

from bot.store.campaigns import Settings, all_campaigns
from bot.store.database import snapshot
from cogs.organising._settings import BY_NAME, SECTIONS, Amount, OfTheServer
from tests.tavern import as_answered, private


def stored(tavern):
    with snapshot(tavern.path) as db:
        return all_campaigns(db)[-1].settings


async def open_setting(tavern, name, organiser=None):
    """From /goat, as far as the card of one setting."""
    organiser = organiser or tavern.olga
    setting = BY_NAME[name]
    page = (await tavern.use(organiser, "goat")).response
    await tavern.press(organiser, page, "Set-up")
    await tavern.press(organiser, page, "club-settings")
    heading = next(heading for heading, section in SECTIONS.items() if setting in section)
    await tavern.pick(organiser, page, "settings-for", heading)
    await tavern.pick(organiser, page, "setting", setting.label)
    return page


def test_no_setting_lacks_its_row():
    assert set(BY_NAME) == {field.name for field in fields(Settings)}
    assert len({setting.key for setting in BY_NAME.values()}) == len(BY_NAME)


async def test_the_menus_and_the_command_allow_the_same_numbers(empty):
    command = empty.env.bot.tree.get_command("organiser").get_command("settings")
    options = [each for each in command.parameters if isinstance(BY_NAME.get(each.name), Amount)]
    assert options
    for option in options:
        setting = BY_NAME[option.name]
        assert (option.min_value, option.max_value) == (setting.least, setting.most)


async def test_every_setting_can_be_changed_from_its_menu(pair):
    for heading, section in SECTIONS.items():
        page = (await pair.use(pair.olga, "organiser settings")).response
        await pair.pick(pair.olga, page, "settings-for", heading)
        for setting in section:
            if isinstance(setting, OfTheServer):
                continue
            was = getattr(stored(pair), setting.name)
            value = [each for each in setting.choices if each != was][-1]
            await pair.pick(pair.olga, page, "setting", setting.label)
            await pair.pick(pair.olga, page, "setting-to", setting.words(value))
            assert getattr(stored(pair), setting.name) == value
            assert setting.words(value) in pair.shown(page)
        await pair.wait(60)
    assert "Points for a win: 5" in pair.said()


async def test_a_limit_is_typed_and_then_lifted(pair):
    page = await open_setting(pair, "largest_stake")
    await pair.fill(pair.olga, page, "setting-type", number="0")
    assert stored(pair).largest_stake == 0
    await pair.pick(pair.olga, page, "setting", "Largest stake")
    await pair.pick(pair.olga, page, "setting-to", "no limit")
    assert stored(pair).largest_stake is None


@pytest.mark.parametrize("typed", ["0", "721", "-3", "soon"])
async def test_a_number_out_of_range_is_refused_with_the_limit(pair, typed):
    page = await open_setting(pair, "expiry_hours")
    assert "720" in private(await pair.fill(pair.olga, page, "setting-type", number=typed))
    assert stored(pair) == Settings()


async def test_a_channel_is_picked_and_cleared_but_not_one_that_shuts_the_bot_out(pair):
    news = pair.guild.create_text_channel("news")
    closed = {pair.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    cellar = pair.guild.create_text_channel("cellar", overwrites=closed)
    await pair.env.settle()
    page = await open_setting(pair, "channel_id")
    assert "Nothing was changed" in private(as_answered(await pair.olga.select(page, [cellar])))
    await pair.olga.select(page, [news])
    assert stored(pair).channel_id == news.id
    assert "Announcements: news" in pair.said(news)
    await pair.press(pair.olga, await open_setting(pair, "channel_id"), "setting-clear")
    assert stored(pair).channel_id is None


async def test_only_a_manager_names_the_role_and_it_is_never_everyone(pair):
    judges = pair.guild.create_role("Judges")
    page = await open_setting(pair, "organiser_role_id")
    assert "everyone" in private(
        as_answered(await pair.olga.select(page, [pair.guild.default_role]))
    )
    await pair.olga.select(page, [judges])
    judge = pair.join("judith", judges)
    page = await open_setting(pair, "organiser_role_id", judge)
    assert "Manage Server" in private(await pair.press(judge, page, "setting-clear"))
    assert stored(pair).organiser_role_id == judges.id


async def test_a_player_has_no_menu_and_a_former_organiser_cannot_use_his(pair):
    card = (await pair.use(pair.anna, "rules")).response
    await pair.press(pair.anna, card, "club-settings")
    assert pair.menus(card) == []

    judges = pair.guild.create_role("Judges")
    await pair.organise("settings", role=judges)
    judge = pair.join("judith", judges)
    page = await open_setting(pair, "side_bets", judge)
    await pair.organise("settings", clear="role")
    assert "Only an organiser" in private(await pair.pick(judge, page, "setting-to", "off"))
    assert stored(pair).side_bets

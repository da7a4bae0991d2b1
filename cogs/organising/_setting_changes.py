"""Changing settings: what the command and the menus share, and the menus' handlers."""

from collections.abc import Mapping
from typing import Any

from bot.campaign.club import Refusal
from bot.campaign.games import dates
from bot.campaign.organising import organiser
from bot.rosters.cells import whole_number
from cogs.cards import permissions
from cogs.cards.forms import Box, Form
from cogs.organising import _setting_cards as cards
from cogs.organising import checkup
from cogs.organising._own_lists import USUAL_REASON
from cogs.organising._settings import (
    BY_NAME,
    CHANNEL,
    ROLE,
    SECTIONS,
    TIME_ZONE,
    Amount,
    OfTheServer,
    Setting,
    setting_words,
)
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Invitation, Talk

_OUT_OF_DATE = "That menu is out of date. Open Set-up again from /goat."


async def checked_and_told(talk: Talk, changes: Mapping[str, Any], names: Mapping[str, str]) -> str:
    """The changes in words, if the server allows them. `names` has a new channel's and role's."""
    if changes.get(ROLE.name) == talk.visit.place_id:  # the id of @everyone
        raise Refusal("That would make everyone an organiser. Name a smaller role.")
    if channel_id := changes.get(CHANNEL.name):
        await talk.read(organiser.settings)
        _need_a_way_in(talk, channel_id, names[CHANNEL.name])
    told = []
    for name, value in changes.items():
        label, words = setting_words(name, value)
        if value and name in names:
            words = names[name]  # the log is plain text, where a mention would show as a number
        told.append(f"{label}: {words}")
    return ". ".join(told)


def _need_a_way_in(talk: Talk, channel_id: int, channel_name: str) -> None:
    """Refuses an announcement channel that the bot could not post in."""
    doors = talk.house.herald.postman.doors
    place_id = talk.visit.place_id
    if doors.is_stranger(talk.visit):
        invite = permissions.invite_link(talk.interaction.application_id)
        text = "I was added to this server without the bot scope, so I cannot announce anything."
        raise Invitation(f"{text} Nothing was changed.", invite)
    lacks = doors.in_cache(place_id, channel_id)
    if lacks is None:
        lacks = doors.known(place_id, channel_id)
    if permissions.keeps_out(lacks):
        raise Refusal(f"{permissions.in_words(lacks, f'#{channel_name}')} Nothing was changed.")


def _with_key(key: int) -> Setting:
    for setting in BY_NAME.values():
        if setting.key == key:
            return setting
    raise Refusal(_OUT_OF_DATE)


def _amount_with_key(key: int) -> Amount:
    setting = _with_key(key)
    if not isinstance(setting, Amount):
        raise Refusal(_OUT_OF_DATE)
    return setting


async def _change(talk: Talk, setting: Setting, value: object, its_name: str = "") -> None:
    changes = {setting.name: value}
    told = await checked_and_told(talk, changes, {setting.name: its_name} if its_name else {})
    await talk.do(organiser.configure, changes, told, USUAL_REASON)
    heading = next(heading for heading, settings in SECTIONS.items() if setting in settings)
    await _show_section(talk, heading, "Saved, and announced to the club.")


async def _show_section(talk: Talk, heading: str, news: str = "") -> None:
    chosen = await talk.read(organiser.settings)
    await talk.turn(cards.section(heading, chosen, in_server=talk.visit.in_server, news=news))


class SettingMenus(GoatCog):
    @on("settings-for")
    async def section(self, talk: Talk) -> None:
        heading = "".join(talk.picked)
        if heading not in SECTIONS:
            raise Refusal(_OUT_OF_DATE)
        await _show_section(talk, heading)

    @on("setting")
    async def setting(self, talk: Talk) -> None:
        setting = BY_NAME.get("".join(talk.picked))
        if setting is None:
            raise Refusal(_OUT_OF_DATE)
        await talk.turn(cards.one_setting(setting, await talk.read(organiser.settings)))

    @on("setting-to")
    async def picked(self, talk: Talk, key: int) -> None:
        setting = _with_key(key)
        choices = () if isinstance(setting, OfTheServer) else setting.choices
        values = [value for value in choices if str(value) in talk.picked]
        if not values:
            raise Refusal(_OUT_OF_DATE)
        await _change(talk, setting, values[0])

    @on("setting-type")
    async def ask_number(self, talk: Talk, key: int) -> None:
        await talk.read(organiser.settings)
        await talk.ask(cards.number_form(_amount_with_key(key)))

    @on("setting-typed")
    async def typed(self, talk: Talk, key: int) -> None:
        setting = _amount_with_key(key)
        number = whole_number(talk.answers.text("number"), setting.label, setting.most)
        if number < setting.least:
            raise Refusal(f"Give a number from {setting.least} to {setting.most:,}.")
        await _change(talk, setting, number)

    @on("setting-zone")
    async def ask_zone(self, talk: Talk) -> None:
        await talk.read(organiser.settings)
        box = Box("zone", "The nearest large city", hint="In English: Prague, or America/Toronto")
        await talk.ask(Form(TIME_ZONE.label, "setting-zone-set", (), [box]))

    @on("setting-zone-set")
    async def zone(self, talk: Talk) -> None:
        await _change(talk, TIME_ZONE, dates.zone_named(talk.answers.text("zone")))

    @on("setting-place")
    async def place(self, talk: Talk, key: int) -> None:
        setting = _with_key(key)
        data: Mapping[str, Any] = talk.interaction.data or {}
        kind = "roles" if setting is ROLE else "channels"
        picked = data.get("resolved", {}).get(kind, {}).get("".join(talk.picked))
        if picked is None or not isinstance(setting, OfTheServer):
            raise Refusal(_OUT_OF_DATE)
        id = int(picked["id"])
        await _change(talk, setting, id, picked["name"])
        guild = talk.interaction.guild
        role = guild.get_role(id) if guild else None
        if role and not checkup.can_call(role):
            await talk.say(checkup.unmentionable(role.name))

    @on("setting-clear")
    async def clear(self, talk: Talk, key: int) -> None:
        setting = _with_key(key)
        if not isinstance(setting, OfTheServer):
            raise Refusal(_OUT_OF_DATE)
        await _change(talk, setting, None)

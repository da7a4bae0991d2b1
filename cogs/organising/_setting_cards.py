"""The settings card, and the menus behind it: a section, a setting, a value."""

from dataclasses import dataclass
from typing import Any

import discord

from bot.store.campaigns import Settings
from cogs.cards.forms import Box, Form
from cogs.cards.message import GOLD, HOME, Button, Menu, Message, embed
from cogs.organising._settings import ROLE, SECTIONS, Amount, OfTheServer, Setting, TimeZone, line

_ALL = Button("All settings", "club-settings")


@dataclass(frozen=True)
class _ChannelMenu(Menu):
    """Discord fills it, so it needs no cache and has no limit of 25."""

    def item(self, id: str, row: int) -> discord.ui.Item[Any]:
        kinds = [discord.ChannelType.text, discord.ChannelType.news]
        return discord.ui.ChannelSelect(
            custom_id=id, placeholder=self.prompt, channel_types=kinds, row=row
        )


@dataclass(frozen=True)
class _RoleMenu(Menu):
    def item(self, id: str, row: int) -> discord.ui.Item[Any]:
        return discord.ui.RoleSelect(custom_id=id, placeholder=self.prompt, row=row)


def every_setting(chosen: Settings, *, for_organiser: bool) -> Message:
    """An organiser has a menu under it."""
    sections = [
        (heading, "\n".join(line(setting, chosen) for setting in settings))
        for heading, settings in SECTIONS.items()
    ]
    card = embed("The club's settings", "", sections, GOLD, "Accepted duels keep their settings.")
    if not for_organiser:
        return Message(card=card, rows=[[HOME]])
    menu = Menu("Change the settings for…", "settings-for", (), {name: name for name in SECTIONS})
    return Message(card=card, rows=[[menu], [HOME]])


def section(heading: str, chosen: Settings, *, in_server: bool, news: str = "") -> Message:
    """One section's settings, with a menu to pick one."""
    settings = [
        each for each in SECTIONS[heading] if in_server or not isinstance(each, OfTheServer)
    ]
    menu = Menu(
        "Change a setting",
        "setting",
        (),
        {each.name: each.label for each in settings},
        notes={each.name: each.about for each in settings},
    )
    lines = "\n".join(line(each, chosen) for each in settings)
    card = embed(f"Settings: {heading}", lines, colour=GOLD)
    return Message(news, card, rows=[[menu], [_ALL, HOME]])


def one_setting(setting: Setting, chosen: Settings) -> Message:
    """What it does, and the values that it can have."""
    now = getattr(chosen, setting.name)
    said = f"{setting.about}\nNow: **{setting.words(now)}**"
    keys = (setting.key,)
    buttons = []
    if isinstance(setting, OfTheServer):
        menu: Menu = _ChannelMenu("Pick a channel", "setting-place", keys, {})
        if setting is ROLE:
            menu = _RoleMenu("Pick a role", "setting-place", keys, {})
        if now:
            buttons.append(Button("Clear it", "setting-clear", keys))
    else:
        options = {str(value): setting.words(value) for value in setting.choices if value != now}
        usual = {str(getattr(Settings(), setting.name)): "The default"}
        menu = Menu("Change it to…", "setting-to", keys, options, notes=usual)
    if isinstance(setting, Amount):
        buttons.append(Button("Type a number", "setting-type", keys))
    if isinstance(setting, TimeZone):
        buttons.append(Button("Type a city", "setting-zone"))
    return Message(card=embed(setting.label, said, colour=GOLD), rows=[[menu], [*buttons, _ALL]])


def number_form(setting: Amount) -> Form:
    """For a value that the menu lacks."""
    label = setting.pattern.format("…")
    box = Box("number", label, hint=f"A whole number from {setting.least} to {setting.most:,}")
    return Form(setting.label, "setting-typed", (setting.key,), [box])

"""/lookup, and its card."""

import asyncio

from discord import app_commands

from bot.campaign.club import Club
from bot.telling._lookup import Answer, look_up
from cogs.cards.long_lists import A_MENU
from cogs.cards.message import GOLD, Menu, Message, clip, embed, plain, within
from cogs.options import Topic
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk
from rules.lists import Catalogue

_LONGEST_NAME = 100
_ROOM_IN_A_SECTION = 1000
_ROOM_IN_THE_FOOTER = 300


def _asker(club: Club) -> tuple[Catalogue, str]:
    """His club's lists, and the type of his warband if he has one."""
    warband = club.my_warband()
    return club.catalogue, warband.type if warband else ""


async def _answer(talk: Talk, name: str) -> Message:
    name = name.strip()[:_LONGEST_NAME]
    catalogue, warband_type = await talk.read(_asker)
    answer = await talk.patiently(asyncio.to_thread(look_up, name, catalogue, warband_type))
    return _card(name, answer)


def _card(typed: str, answer: Answer) -> Message:
    article = answer.article
    others = {label: label for label in answer.others[:A_MENU]}
    if article is None and not others:
        return Message(
            f"I know nothing called “{plain(typed)}”. Type the first letters of a skill, spell,"
            " item, injury, class or hired sword, and pick it from the suggestions."
        )
    if article is None:
        nearest = ", ".join(map(plain, answer.others[:3]))
        said = f"Nothing is called exactly “{plain(typed)}”. The nearest: {nearest}."
        if len(answer.others) > A_MENU:
            said += f" {len(answer.others)} names fit, so type more of it to see the rest."
        return Message(said, rows=[[Menu("Pick one", "lookup", (), others)]])
    sections = [
        part for heading, lines in article.sections for part in _sections(heading, list(lines))
    ]
    footer = ""
    if article.unsure:
        doubts = "; ".join(article.unsure).replace("_", " ")
        footer = clip(f"The sources are not certain about: {doubts}", _ROOM_IN_THE_FOOTER)
    text = within(map(plain, article.lines), 2000)
    card = embed(plain(article.title), text, sections, GOLD, footer)
    if not others:
        return Message(card=card)
    return Message(card=card, rows=[[Menu("Others of this name", "lookup", (), others)]])


def _sections(heading: str, lines: list[str]) -> list[tuple[str, str]]:
    """One field, or more where a field would not hold all the lines."""
    texts = [""]
    for line in map(plain, filter(None, lines)):
        if len(texts[-1]) + len(line) > _ROOM_IN_A_SECTION:
            texts.append("")
        texts[-1] += f"{line}\n"
    first, *rest = (text.strip() for text in texts)
    return [(heading, first), *((f"{heading}, continued", text) for text in rest)]


class Lookup(GoatCog):
    @app_commands.command()
    @talks
    async def lookup(self, talk: Talk, name: Topic) -> None:
        """What a skill, spell, item, injury, class or hired sword does, and what it costs.

        Args:
            name: Its name, or the first letters
        """
        await talk.say(await _answer(talk, name))

    @on("lookup")
    async def another(self, talk: Talk) -> None:
        await talk.turn(await _answer(talk, "".join(talk.picked)))

"""The club's own prices and warband lists: the organiser's form and uploads, and their card."""

import asyncio
from dataclasses import replace

import discord

from bot.campaign.club import Club, Refusal
from bot.campaign.organising import _own_lists
from bot.rosters._list_files import LARGEST_LIST_FILE, TOO_LONG, read_list_file
from bot.telling._list_words import list_called
from cogs.cards.message import plain
from cogs.organising import _own_list_cards as cards
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.herald import DISCORD_TROUBLE
from cogs.wiring.talk import Talk
from rules.hero import Malformed
from rules.lists import BadList, Catalogue, ClubPrices, read_prices
from rules.names import key

USUAL_REASON = "the club's house rules"


async def prices(talk: Talk, text: str | None, reason: str) -> None:
    """`/organiser prices`."""
    catalogue = await talk.read(_own_lists.catalogue_to_change)
    if text is None:
        await talk.ask(cards.prices_form(catalogue.club))
        return
    given = await _read_prices(talk, text, catalogue)
    await talk.say(cards.prices_saved(await talk.do(_own_lists.add_prices, given, reason)))


async def own_list(
    talk: Talk, file: discord.Attachment | None, type: str | None, reason: str
) -> None:
    """`/organiser list`."""
    catalogue = await talk.read(_own_lists.catalogue_to_change)
    if file:
        await _upload(talk, file, type, reason)
    elif type:
        try:
            kind = await talk.patiently(asyncio.to_thread(list_called, type, catalogue))
        except Malformed as error:
            raise Refusal(f"{error}. Pick one of the names that the command suggests.") from None
        await talk.say(cards.download(kind))
    else:
        await talk.say(cards.overview(catalogue, for_organiser=True))


async def _read_prices(talk: Talk, text: str, catalogue: Catalogue) -> ClubPrices:
    try:
        return await talk.patiently(asyncio.to_thread(read_prices, text, catalogue))
    except BadList as error:
        raise _not_saved(error) from None


async def _upload(talk: Talk, file: discord.Attachment, type: str | None, reason: str) -> None:
    if file.size > LARGEST_LIST_FILE:
        raise _not_saved(BadList(0, TOO_LONG))
    await talk.think()
    try:
        kind, warnings = await asyncio.to_thread(read_list_file, await file.read())
    except DISCORD_TROUBLE:
        raise Refusal("I could not download that file. Please try again.") from None
    except BadList as error:
        raise _not_saved(error) from None
    if type and key(type) not in map(key, (kind.name, *kind.aliases)):
        raise Refusal(
            f"That file is the list of {kind.name}, as its name line says. Nothing was saved."
            " Change that line, or give the file without a type."
        )
    await _read_every_list(talk)
    await talk.do(_own_lists.upload, kind, reason)
    await talk.say(cards.uploaded(kind, warnings))


async def _read_every_list(talk: Talk) -> None:
    """The first reading of the bundled lists is too slow to leave to a transaction."""
    await talk.patiently(asyncio.to_thread(Catalogue().lists))


def _not_saved(error: BadList) -> Refusal:
    said = str(error).strip()
    if not said.endswith((".", "?")):
        said += "."
    return Refusal(f"{said} Nothing was saved.")


def _catalogue(club: Club) -> Catalogue:
    return club.catalogue


class OwnLists(GoatCog):
    @on("club-prices")
    async def ask_prices(self, talk: Talk) -> None:
        await prices(talk, None, USUAL_REASON)

    @on("club-priced")
    async def priced(self, talk: Talk) -> None:
        catalogue = await talk.read(_own_lists.catalogue_to_change)
        given = await _read_prices(talk, cards.prices_typed(talk.answers), catalogue)
        saved = await talk.do(_own_lists.set_prices, given, USUAL_REASON)
        await talk.turn(cards.prices_saved(saved))

    @on("club-lists")
    async def overview(self, talk: Talk) -> None:
        catalogue, is_organiser = await talk.read(lambda club: (club.catalogue, club.is_organiser))
        await talk.turn(cards.overview(catalogue, for_organiser=is_organiser))

    @on("club-list-file")
    async def download(self, talk: Talk) -> None:
        catalogue = await talk.read(_catalogue)
        await talk.say(cards.download(_own_lists.own_list(catalogue, "".join(talk.picked))))

    @on("club-list-drop")
    async def drop(self, talk: Talk) -> None:
        name = "".join(talk.picked)
        kind = _own_lists.own_list(await talk.read(_own_lists.catalogue_to_change), name)
        await _read_every_list(talk)
        left = await talk.do(_own_lists.drop, name, USUAL_REASON)
        card = cards.overview(left, for_organiser=True)
        said = f"**{plain(name)}** is dropped. To bring it back, upload this file."
        await talk.turn(replace(card, text=said, files=[*card.files, cards.file_of(kind)]))

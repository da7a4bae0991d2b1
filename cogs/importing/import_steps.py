"""The steps of a roster import, after /warband import."""

import asyncio

from bot.campaign.club import Club, Refusal
from bot.campaign.importing import imports
from bot.campaign.importing.previews import Preview
from bot.campaign.roster import mustering, warband_view
from bot.rosters.reading import LARGEST_FILE, TOO_BIG, read_roster
from bot.rosters.roster import Roster
from cogs.cards.forms import Uploaded
from cogs.cards.message import HOME, Button, Message, ways_on
from cogs.importing import preview_card as cards
from cogs.roster import muster_card
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.herald import DISCORD_TROUBLE
from cogs.wiring.talk import Talk
from rules.hero import Malformed

# Discord drops whatever is pasted past 4,000 characters, and then trims the ends.
_FULL_BOX = 3990


async def read_for_club(talk: Talk, data: bytes) -> Roster:
    """Read a roster by the club's own lists. Raises `Malformed`."""
    catalogue = await talk.read(lambda club: club.catalogue)
    return await talk.patiently(asyncio.to_thread(read_roster, data, catalogue))


async def begin_import(
    talk: Talk, data: bytes, lives_here: bool = False, pasted: bool = False
) -> None:
    """Read a roster, and answer with its preview or with why it cannot be read."""
    try:
        roster = await read_for_club(talk, data)
    except Malformed as error:
        await talk.refuse(cards.refusal(error, pasted))
    else:
        await talk.say(cards.preview(await talk.do(imports.begin, roster, lives_here)))


async def _download(talk: Talk, file: Uploaded) -> bytes:
    if file.size > LARGEST_FILE:
        raise Refusal(f"I did not open that file: {TOO_BIG}. Export the roster alone.")
    await talk.think()
    try:
        return await talk.interaction.client.http.get_from_cdn(file.url)
    except DISCORD_TROUBLE:
        raise Refusal("I could not download that file. Please try again.") from None


def _shown_again(seen: Preview) -> Message:
    if seen.draft.muster and seen.catalogue.list_named(seen.roster.type or ""):
        return muster_card.card(seen)
    return cards.preview(seen)


class Imports(GoatCog):
    @on("import-pasted")
    async def pasted(self, talk: Talk) -> None:
        text = talk.answers.text("roster")
        file = talk.answers.uploaded("file")
        if text and file:
            raise Refusal("That has both text and a file. Give just one.")
        if not (text or file):
            raise Refusal("That has neither text nor a file. Give one of them.")
        if len(text) >= _FULL_BOX:
            raise Refusal("That fills the box, so its end may be cut off. Give it as a file.")
        if file:
            await begin_import(talk, await _download(talk, file))
        else:
            await begin_import(talk, text.encode(), pasted=True)

    @on("import-same")
    async def same_hero(self, talk: Talk, draft_id: int, basis: str, same: bool) -> None:
        await talk.turn(cards.preview(await talk.do(imports.answer, draft_id, basis, same)))

    @on("import-wins")
    async def file_wins(self, talk: Talk, draft_id: int, wins: bool) -> None:
        await talk.turn(cards.preview(await talk.do(imports.let_file_win, draft_id, wins)))

    @on("import-choose")
    async def choose_corrections(self, talk: Talk, draft_id: int) -> None:
        seen = await talk.read(imports.look, draft_id)
        if seen.included.corrections:
            await talk.ask(cards.corrections_form(seen))
        else:
            await talk.turn(cards.preview(seen))

    @on("import-yield")
    async def file_wins_over(self, talk: Talk, draft_id: int) -> None:
        chosen = talk.answers.chosen("corrections")
        await talk.turn(cards.preview(await talk.do(imports.let_file_win_over, draft_id, chosen)))

    @on("import-home")
    async def choose_home(self, talk: Talk, draft_id: int, here: bool) -> None:
        await talk.turn(cards.preview(await talk.do(imports.choose_home, draft_id, here)))

    @on("import-afresh")
    async def read_afresh(self, talk: Talk, draft_id: int) -> None:
        await talk.turn(cards.preview(await talk.do(imports.read_afresh, draft_id)))

    @on("import-some")
    async def only_some(self, talk: Talk, draft_id: int) -> None:
        seen = await talk.read(imports.look, draft_id)
        if seen.slip:
            await talk.ask(cards.only_some_form(seen))
        else:
            await talk.turn(cards.preview(seen))

    @on("import-included")
    async def included(self, talk: Talk, draft_id: int, basis: str) -> None:
        chosen = [int(line) for line in talk.answers.chosen("included")]
        await talk.turn(cards.preview(await talk.do(imports.include_some, draft_id, basis, chosen)))

    @on("import-fill")
    async def fill_in(self, talk: Talk, draft_id: int) -> None:
        await talk.ask(cards.fill_in_form(await talk.read(imports.look, draft_id)))

    @on("import-filled")
    async def filled_in(self, talk: Talk, draft_id: int) -> None:
        said = talk.answers
        seen = await talk.do(
            imports.fill_in,
            draft_id,
            name=said.text("name"),
            type=said.text("type"),
            crowns=said.gold_if_given("gold"),
            leader=int(said.text("leader")) if said.text("leader") else None,
        )
        await talk.turn(cards.preview(seen))

    @on("import-save")
    async def save(self, talk: Talk, draft_id: int, basis: str, included: bool) -> None:
        saved = await talk.do(mustering.save, draft_id, basis, included)
        if isinstance(saved, Preview):
            await talk.turn(_shown_again(saved))
        else:
            mine = await talk.read(Club.mine)
            questions = await talk.read(warband_view.questions, mine.id)
            rows = [ways_on(questions[:3]), [HOME, Button("Roster", "roster", (mine.id,))]]
            await talk.turn(Message("Saved. **Home** shows what to do next.", rows=rows))

    @on("import-cancel")
    async def cancel(self, talk: Talk, draft_id: int) -> None:
        await talk.do(imports.cancel, draft_id)
        await talk.turn(Message("Nothing was saved.", rows=[[HOME]]))

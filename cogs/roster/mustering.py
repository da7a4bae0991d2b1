"""The menus, buttons and forms of the muster."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.campaign import limits
from bot.campaign.roster import muster_gear, mustering
from bot.rosters.roster import EXAMPLE
from cogs.cards import long_lists
from cogs.cards.forms import Box, Choice, Form
from cogs.importing import preview_card
from cogs.importing.import_steps import read_for_club
from cogs.roster import muster_card
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk
from rules.hero import Malformed
from rules.lists import WarbandList

_NAME_LINE = re.compile(r"(?im)^warband:(.*)")
_TAKE_BACK = "none"  # in the gear menu of an earlier release


async def begin_muster(talk: Talk, name: str, warband_type: str) -> None:
    """Show a new muster or, for a type that has no list, the form for pasting its warriors."""
    match = await talk.read(lambda club: club.catalogue.match_list(warband_type))
    if match.found:
        await talk.say(muster_card.card(await talk.do(mustering.begin, name, match.found.name)))
        return
    form = _paste_form(limits.checked_text(name, "name"), warband_type, EXAMPLE, match.candidates)
    await talk.ask(replace(form, title=f"No list is called {warband_type}"))


def _paste_form(name: str, warband_type: str, hint: str, near: Sequence[WarbandList] = ()) -> Form:
    start = f"Warband: {name}\nType: {warband_type[:64]}\n"
    lists = {kind.name: kind.name for kind in near}
    fields: list[Box | Choice] = [
        Box("roster", "Add a line for each hero and group", start, hint, long=True),
        Choice("list", "Or did you mean one of these?", lists, optional=True),
    ]
    return Form("Paste your warband", "muster-pasted", (), fields)


class Mustering(GoatCog):
    """Each pick changes the draft, and redraws the muster's card."""

    @on("muster-heroes")
    async def heroes(self, talk: Talk, draft_id: int) -> None:
        seen = await talk.do(mustering.choose_heroes, draft_id, talk.picked)
        await talk.turn(muster_card.card(seen))

    @on("muster-add")
    async def add(self, talk: Talk, draft_id: int, page: int) -> None:
        picked = talk.picked[0]
        if picked == long_lists.MORE:
            await talk.turn(muster_card.card(await talk.read(mustering.look, draft_id), page + 1))
        elif picked.startswith(muster_card.HIRE):
            kind = picked.removeprefix(muster_card.HIRE)
            await talk.turn(
                muster_card.card(await talk.do(mustering.add_hired_sword, draft_id, kind))
            )
        elif picked.startswith(muster_card.REMOVE):
            name = picked.removeprefix(muster_card.REMOVE)
            await talk.turn(muster_card.card(await talk.do(mustering.remove_group, draft_id, name)))
        else:
            await self.add_group(talk, draft_id)

    @on("muster-group")
    async def add_group(self, talk: Talk, draft_id: int) -> None:
        unit, count = map(int, talk.picked[0].split("-"))
        await talk.turn(muster_card.card(await talk.do(mustering.add_group, draft_id, unit, count)))

    @on("muster-remove")
    async def remove_group(self, talk: Talk, draft_id: int) -> None:
        await talk.turn(muster_card.card(await talk.do(mustering.remove_group, draft_id)))

    @on("muster-arming")
    async def arming(self, talk: Talk, draft_id: int) -> None:
        name = talk.picked[0].partition("-")[2]
        await talk.turn(muster_card.card(await talk.do(muster_gear.arm_next, draft_id, name)))

    @on("muster-arm")
    async def arm(self, talk: Talk, draft_id: int, key: str, shelf: int) -> None:
        seen = await talk.do(
            muster_gear.arm,
            draft_id,
            key,
            ticked=[value for value in talk.picked if value != long_lists.MORE],
            shelf=shelf,
            turn_the_page=long_lists.MORE in talk.picked,
        )
        await talk.turn(muster_card.card(seen))

    @on("muster-gear")
    async def gear(self, talk: Talk, draft_id: int) -> None:
        """The gear menu of an earlier release, which added one pick at a time."""
        picked = talk.picked[0]
        if picked == long_lists.MORE:
            seen = await talk.do(muster_gear.next_shelf, draft_id)
        else:
            gear = [] if picked == _TAKE_BACK else picked.split(", ")
            seen = await talk.do(muster_gear.give, draft_id, gear)
        await talk.turn(muster_card.card(seen))

    @on("muster-type")
    async def ask_gear(self, talk: Talk, draft_id: int, key: str) -> None:
        await talk.ask(muster_card.gear_form(await talk.read(mustering.look, draft_id), key))

    @on("muster-typed")
    async def typed_gear(self, talk: Talk, draft_id: int, key: str, dice: int) -> None:
        said = talk.answers
        faces = said.dice("dice", dice) if said.text("dice") else ()
        seen = await talk.do(muster_gear.arm_as_typed, draft_id, key, said.text("gear"), faces)
        await talk.turn(muster_card.card(seen))

    @on("muster-names")
    async def ask_names(self, talk: Talk, draft_id: int) -> None:
        await talk.ask(muster_card.names_form(await talk.read(mustering.look, draft_id)))

    @on("muster-named")
    async def name_them(self, talk: Talk, draft_id: int) -> None:
        names = talk.answers.text("names")
        await talk.turn(muster_card.card(await talk.do(mustering.name_them, draft_id, names)))

    @on("muster-paste")
    async def ask_lines(self, talk: Talk, draft_id: int) -> None:
        roster = (await talk.read(mustering.look, draft_id)).roster
        hint = "Such as Odo (Champion): Sword, Helmet or Pikes (3 Warriors): Spear"
        await talk.ask(_paste_form(roster.name or "", roster.type or "", hint))

    @on("muster-pasted")
    async def pasted(self, talk: Talk) -> None:
        text = talk.answers.text("roster")
        if meant := talk.answers.text("list"):
            named = _NAME_LINE.search(text)
            seen = await talk.do(mustering.begin, named[1] if named else "", meant)
            await talk.turn(muster_card.card(seen))
            return
        try:
            roster = await read_for_club(talk, text.encode())
        except Malformed as error:
            await talk.refuse(preview_card.refusal(error))
            return
        await talk.turn(preview_card.preview(await talk.do(mustering.begin_pasted, roster)))

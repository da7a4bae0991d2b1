"""Starting a warband from /goat: by mustering it, or by pasting its roster."""

from bot.campaign.club import Refusal
from bot.campaign.roster import mustering
from bot.rosters.roster import LONGEST_NAME
from bot.store.records import Step
from cogs.cards import long_lists
from cogs.cards.forms import Box, Choice, Form
from cogs.importing.preview_card import paste_form
from cogs.roster import muster_card
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk
from rules.lists import WarbandList

_MOST_LISTS = 4  # of a form's five places, after the name


def _form(kinds: list[WarbandList]) -> Form:
    """The first list is the club's own types and the official ones. The rest go by the alphabet."""
    usual = [kind for kind in kinds if kind.grade in ("club", "official")][: long_lists.A_MENU]
    others = {kind.key: kind.name for kind in kinds if kind not in usual}
    hint = "From just one of these lists. For any other type, press Paste a roster on /goat"
    fields: list[Box | Choice] = [
        Box("name", "Its name", longest=LONGEST_NAME),
        Choice("type", "Its type", {k.key: k.name for k in usual}, hint=hint, optional=True),
    ]
    for number, part in enumerate(long_lists.parts(others)[: _MOST_LISTS - 1], 1):
        first, *_ = part.values()
        *_, last = part.values()
        label = f"Or another type, {first[0]} to {last[0]}"
        fields.append(Choice(f"type-{number}", label, part, optional=True))
    return Form("Muster a warband", "goat-muster-set", (), fields)


class MusterForm(GoatCog):
    """The buttons of /goat for a player who has no warband."""

    @on("goat-muster")
    async def ask_muster(self, talk: Talk) -> None:
        if half_built := await talk.do(mustering.resume):
            await talk.turn(muster_card.card(half_built))
        else:
            await talk.ask(_form(await talk.read(mustering.lists_on_offer)))

    @on("goat-muster-set")
    async def muster(self, talk: Talk) -> None:
        picked = long_lists.picks(talk.answers, "type")
        kinds = [kind for kind in await talk.read(mustering.lists_on_offer) if kind.key in picked]
        if len(kinds) != 1:
            ways = [Step("Muster a warband", "goat-muster"), Step("Paste a roster", "goat-paste")]
            raise Refusal(
                "Choose exactly one type. For a type with no list, paste a roster.", steps=ways
            )
        seen = await talk.do(mustering.begin, talk.answers.text("name"), kinds[0].name)
        await talk.turn(muster_card.card(seen))

    @on("goat-paste")
    async def paste(self, talk: Talk) -> None:
        await talk.ask(paste_form())

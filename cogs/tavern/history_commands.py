"""/ledger, /rivalry and /log."""

from discord import app_commands

from bot.campaign.listing import Listing
from bot.campaign.tavern import histories, ledgers
from cogs.cards.lists import listing
from cogs.cards.message import Button, File, Message, pager
from cogs.options import Number, WarbandName
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk


def _ledger(found: Listing, page: int) -> Message:
    download = Button("Download CSV", "ledger-csv", (found.ref,))
    return listing(found, [*pager("ledger", found.ref, page, found.more), download])


class Histories(GoatCog):
    @app_commands.command()
    @talks
    async def ledger(
        self, talk: Talk, warband: WarbandName | None = None, season: Number | None = None
    ) -> None:
        """Every crown in and out, with its cause.

        Args:
            warband: Yours, unless you name another
            season: An earlier season
        """
        await talk.look_back(season)
        await talk.say(_ledger(await talk.read(ledgers.ledger_named, warband), 0))

    @on("ledger")
    async def ledger_page(self, talk: Talk, warband_id: int, page: int) -> None:
        await talk.turn(_ledger(await talk.read(ledgers.ledger, warband_id, page), page))

    @on("ledger-csv")
    async def ledger_csv(self, talk: Talk, warband_id: int) -> None:
        await talk.say(
            Message(files=[File("ledger.csv", await talk.read(ledgers.ledger_csv, warband_id))])
        )

    @app_commands.command()
    @talks
    async def rivalry(
        self, talk: Talk, rival: WarbandName, warband: WarbandName | None = None
    ) -> None:
        """The history between two warbands.

        Args:
            rival: One warband
            warband: The other, if not yours
        """
        await talk.say(listing(await talk.read(histories.rivalry, rival, warband)))

    @app_commands.command()
    @talks
    async def log(self, talk: Talk, season: Number | None = None) -> None:
        """Everything that has happened, newest first.

        Args:
            season: An earlier season
        """
        await talk.look_back(season)
        await self.log_page(talk, 0, 0)

    @on("log")
    async def log_page(self, talk: Talk, _: int, page: int) -> None:
        found = await talk.read(histories.log, page)
        await talk.turn(listing(found, pager("log", 0, page, found.more)))

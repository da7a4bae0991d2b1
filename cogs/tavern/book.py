"""Side bets, the ledger, the slip, the log and the standings."""

from typing import Literal

from discord import app_commands

from bot.campaign.games import league
from bot.campaign.games.standings import standings as read_standings
from bot.campaign.importing import slips
from bot.campaign.listing import Listing
from bot.campaign.tavern import histories, ledgers
from cogs.betting import backing
from cogs.cards.lists import listing
from cogs.cards.message import GOOD, HOME, Button, File, Message, pager, with_home
from cogs.games.standings_card import rankings, standings
from cogs.options import Number, Price, Runner, WarbandName
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk


def _ledger(found: Listing, page: int) -> Message:
    download = Button("Download CSV", "ledger-csv", (found.ref,))
    return listing(found, [*pager("ledger", found.ref, page, found.more), download])


def _slip(found: Listing) -> Message:
    label = "Copied, show more" if found.more else "Copied"
    return listing(found, [Button(label, "copied", (found.ref,), GOOD)] if found.lines else [])


class Book(GoatCog):
    @app_commands.command()
    @talks
    async def bet(
        self,
        talk: Talk,
        on: Runner,
        amount: Price,
        at: Literal["price", "pool"] | None = None,
        dies: bool = False,
    ) -> None:
        """Back a hero or warband in somebody else's duel or game. Gold is play money.

        Args:
            on: The hero, or a fixture's warband
            amount: Gold crowns, held at once
            at: The judge's fixed price, or the pool (the default)
            dies: Bet that this hero dies, at the judge's price
        """
        await backing.by_name(talk, on, amount, at, dies)

    @on("back")
    async def back(self, talk: Talk, duel_id: int, side: bool) -> None:
        await backing.ask(talk, duel_id, int(side))

    @on("back-set")
    async def place(self, talk: Talk, duel_id: int, side: bool) -> None:
        how, amount = talk.answers.text("at") or backing.POOL, talk.answers.gold("amount")
        await backing.place(talk, how, duel_id, side ^ (how == backing.DIES), amount)

    @app_commands.command(name="bets")
    @talks
    async def my_bets(self, talk: Talk) -> None:
        """Everything that you have riding, and your betting record."""
        await self.riding(talk)

    @on("my-bets")
    async def riding(self, talk: Talk) -> None:
        book = Button("The judge's book", "judges-book", (0, 0))
        await talk.turn(listing(await talk.read(ledgers.betting_record), [book, HOME]))

    @on("judges-book")
    async def judges_book(self, talk: Talk, _: int, page: int) -> None:
        found = await talk.read(ledgers.judges_ledger, page)
        await talk.turn(listing(found, pager("judges-book", 0, page, found.more)))

    @on("rankings")
    async def rankings(self, talk: Talk) -> None:
        await talk.say(rankings(await talk.read(read_standings)))

    @on("standings")
    async def standings_for_one(self, talk: Talk) -> None:
        await talk.turn(with_home(standings(await talk.read(read_standings))))

    @on("slip")
    async def slip(self, talk: Talk) -> None:
        await talk.turn(with_home(_slip(await talk.read(slips.slip))))

    @on("ratings")
    async def chart(self, talk: Talk) -> None:
        ratings = await talk.read(league.ratings)
        await talk.think()
        await talk.say(Message(files=[await self.house.painter.chart(ratings)]))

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
    async def todo(self, talk: Talk, season: Number | None = None) -> None:
        """What the bot has changed, to copy back to a roster that lives in a file.

        Args:
            season: An earlier season
        """
        await talk.look_back(season)
        found = await talk.read(slips.slip)
        await talk.say(listing(found) if season else _slip(found))

    @on("copied")
    async def copied(self, talk: Talk, up_to: int) -> None:
        await talk.turn(_slip(await talk.do(slips.copied, up_to)))

    @app_commands.command(name="standings")
    @talks
    async def show_standings(self, talk: Talk, season: Number | None = None) -> None:
        """The league table, the best duellists, fattest purses and luckiest punters.

        Args:
            season: An earlier season
        """
        await talk.look_back(season)
        await talk.say(standings(await talk.read(read_standings)), private=False)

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

"""/watch and /wanted, and the buttons of verdicts and bounties."""

import discord
from discord import app_commands

from bot.campaign.events import agreement
from bot.campaign.games import briefings
from bot.campaign.outlaws import badges, bounties, table_rolls, watch_views
from bot.store.records import Kind
from bot.telling.record import verdict_record
from cogs.cards.forms import Box, Form
from cogs.cards.lists import listing
from cogs.cards.message import File, Message, pager
from cogs.duelling.duel_commands import HOW_TO_VERIFY
from cogs.options import Die, Number, WarbandName
from cogs.outlaws import way_back_page
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk


class Watch(GoatCog):
    """The Watch's commands, and the buttons of its verdicts and bounties."""

    group = app_commands.Group(name="watch", description="Your dealings with the Watch")

    @group.command()
    @talks
    async def record(self, talk: Talk, warband: WarbandName | None = None) -> None:
        """See the Watch's file on a warband.

        Args:
            warband: Yours, unless you name another
        """
        found = await talk.read(briefings.watch_record, warband)
        await talk.say(listing(found, pager("watch-file", found.ref, 0, found.more)))

    @on("watch-file")
    async def file_page(self, talk: Talk, warband_id: int, page: int) -> None:
        found = await talk.read(briefings.watch_page, warband_id, page)
        await talk.turn(listing(found, pager("watch-file", warband_id, page, found.more)))

    @group.command()
    @talks
    async def roll(
        self,
        talk: Talk,
        battle: Number,
        first: Die,
        second: Die,
        accuser: discord.User | None = None,
        accused: discord.User | None = None,
    ) -> None:
        """Enter 2D6 rolled for the Watch at the table. The other player confirms.

        Args:
            battle: The battle's number, from its card
            first: One die
            second: The other die
            accuser: Who accused you, if several fought
            accused: Whose roll it was, if not yours
        """
        accuser_id = accuser.id if accuser else None
        accused_id = accused.id if accused else None
        await talk.act(table_rolls.enter_roll, battle, (first, second), accuser_id, accused_id)

    @group.command()
    @talks
    async def resign(self, talk: Talk) -> None:
        """Give back the Watchmen's badge, and leave the Watch."""
        await talk.act(badges.resign)

    @group.command()
    @talks
    async def pardon(self, talk: Talk) -> None:
        """As an outlaw, pay the fine or demand trial by combat, if your club allows it."""
        await way_back_page.offer(talk)

    @app_commands.command()
    @talks
    async def wanted(self, talk: Talk, warband: WarbandName | None = None) -> None:
        """List the outlaws and their bounties.

        Args:
            warband: Show this warband's wanted poster
        """
        if warband is None:
            found = await talk.read(briefings.wanted, 0)
            await talk.say(listing(found, pager("wanted", 0, 0, found.more)), private=False)
            return
        outlaw, prices = await talk.read(briefings.poster, warband)
        await talk.think(private=False)
        poster = await self.house.painter.poster(outlaw.name, prices)
        await talk.say(Message(files=[poster]), private=False)

    @on("wanted")
    async def page(self, talk: Talk, _: int, page: int) -> None:
        found = await talk.read(briefings.wanted, page)
        await talk.turn(listing(found, pager("wanted", 0, page, found.more)))

    @on("roll-amend")
    async def ask_dice(self, talk: Talk, verdict_id: int, revision: int) -> None:
        case = await talk.read(agreement.to_amend, Kind.VERDICT, verdict_id, revision)
        box = Box("dice", "The two dice", f"{case.dice[0]} {case.dice[1]}")
        await talk.ask(Form("Amend the roll", "roll-amended", (verdict_id, revision), [box]))

    @on("roll-amended")
    async def amend_roll(self, talk: Talk, verdict_id: int, revision: int) -> None:
        first, second = talk.answers.dice("dice", 2)
        await talk.act(table_rolls.amend_roll, verdict_id, revision, (first, second))

    @on("badge")
    async def answer_badge(self, talk: Talk, verdict_id: int, accept: bool) -> None:
        await talk.act(badges.answer_badge, verdict_id, accept)

    @on("verdict-record")
    async def download(self, talk: Talk, verdict_id: int) -> None:
        case = await talk.read(watch_views.sealed_verdict, verdict_id)
        data = verdict_record(
            case.sealed_charge or case.charge, case.dice, case.seed, case.nonce, case.rules_version
        )
        await talk.say(Message(HOW_TO_VERIFY, files=[File(f"verdict-{case.id}.json", data)]))

    @on("bounty-cost")
    async def ask_cost(self, talk: Talk, bounty_id: int) -> None:
        bounty = await talk.read(bounties.cost_form, bounty_id)
        box = Box("cost", "Total cost", str(bounty.cost or ""), "Hire fee, gear and mutations")
        await talk.ask(
            Form(f"The price of {bounty.victim}", "bounty-cost-set", (bounty.id,), [box])
        )

    @on("bounty-cost-set")
    async def set_cost(self, talk: Talk, bounty_id: int) -> None:
        await talk.act(bounties.set_cost, bounty_id, talk.answers.gold("cost"))

    # Only cards that earlier releases posted have these buttons.

    @on("roll")
    async def answer_roll(self, talk: Talk, verdict_id: int, agree: bool) -> None:
        # An amended card has other buttons, so this one answers for the first revision.
        await talk.act(table_rolls.answer_roll, verdict_id, agree, 1)

    @on("bounty-confirm")
    async def confirm_bounty(self, talk: Talk, bounty_id: int, revision: int) -> None:
        await talk.act(agreement.confirm, Kind.BOUNTY, bounty_id, revision)

    @on("bounty-dispute")
    async def dispute_bounty(self, talk: Talk, bounty_id: int) -> None:
        await talk.act(agreement.dispute, Kind.BOUNTY, bounty_id, None)

    @on("bounty-withdraw")
    async def withdraw_bounty(self, talk: Talk, bounty_id: int) -> None:
        await talk.act(agreement.withdraw, Kind.BOUNTY, bounty_id)

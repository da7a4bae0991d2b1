"""/duel: what is open, and duels fought with real dice."""

from typing import Literal

import discord
from discord import app_commands

from bot.campaign import posts
from bot.campaign.duelling import table_duels, table_waiting
from bot.campaign.events import agreement
from bot.campaign.tavern import histories
from bot.store.records import Kind
from cogs.cards.lists import listing
from cogs.cards.message import pager
from cogs.duelling.table_duel_card import result_form
from cogs.options import Die, Gold, MyDuellist, Number, Sentence, Target, kinds_that
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk
from rules.terms import Weapon

_Who = Literal["nobody", "my hero", "their hero", "both"]


def _pair(who: _Who) -> tuple[bool, bool]:
    """Whether it takes in his own hero, and whether it takes in the other."""
    return who in ("my hero", "both"), who in ("their hero", "both")


def _winning_side(key: str) -> int | None:
    """A form or button gives the winner as his side's number, and a draw as anything else."""
    return int(key) if key in ("0", "1") else None


class TableDuels(GoatCog):
    """The commands and buttons of a duel with real dice."""

    group = app_commands.Group(name="duel", description="Open duels, and duels with real dice")

    @group.command(name="list")
    @talks
    async def list_open(self, talk: Talk) -> None:
        """List everything that is open: duels, reports, claims, captives and ransoms."""
        await self.page(talk, 0, 0)

    @on("open")
    async def page(self, talk: Talk, _: int, page: int) -> None:
        found = await talk.read(histories.open_business, page)
        await talk.turn(listing(found, pager("open", 0, page, found.more)))

    @app_commands.command()
    @app_commands.choices(kind=kinds_that(lambda card: card.on_request))
    @talks
    async def card(
        self,
        talk: Talk,
        number: Number,
        kind: str = "duel",
    ) -> None:
        """Post a card again, here.

        Args:
            number: Its number, from /duel list or /log
            kind: What it is (duel)
        """
        await talk.act(posts.post_again, Kind(kind), number)

    @group.command()
    @talks
    async def record(
        self,
        talk: Talk,
        opponent: discord.User,
        winner: Literal["my hero", "their hero", "draw"],
        out_of_action: _Who | None = None,
        injury: Sentence = "",
        their_injury: Sentence = "",
        broke_code: _Who = "nobody",
        hero: MyDuellist | None = None,
        target: Target | None = None,
        weapon: Literal["sword", "pistol", "duelling-pistol"] | None = None,
        stake: Gold | None = None,
        crowd_die: Die | None = None,
    ) -> None:
        """Enter a duel fought with real dice. Your opponent confirms it.

        Args:
            opponent: The other player
            winner: Who won
            out_of_action: Who went out of action (with swords, the loser)
            injury: The fallen hero's D66, then any further D6s: 23 4. If empty, the judge rolls
            their_injury: Only if both fell: theirs, with yours under injury
            broke_code: Who broke the code of honour, and so gains no experience
            hero: Your hero (your captain)
            target: Their hero (their captain)
            weapon: What they fought with (sword)
            stake: Gold that each side risked
            crowd_die: The winner's D6 for the crowd. If empty, the judge rolls
        """
        told = table_duels.TableDuel(
            opponent_id=opponent.id,
            winner={"my hero": 0, "their hero": 1, "draw": None}[winner],
            out_of_action=_pair(out_of_action) if out_of_action else None,
            injury=injury,
            their_injury=their_injury,
            broke_code=_pair(broke_code),
            crowd_die=crowd_die,
            hero=hero,
            target=target,
            weapon=Weapon(weapon) if weapon else None,
            stake=stake,
        )
        await talk.act(table_duels.record, told)

    @on("table-amend")
    async def ask_result(self, talk: Talk, duel_id: int, revision: int) -> None:
        await talk.ask(result_form(await talk.read(table_duels.result_form, duel_id, revision)))

    @on("table-result")
    async def enter_result(self, talk: Talk, duel_id: int, revision: int) -> None:
        said = talk.answers
        fell = said.chosen("fell")
        told = table_duels.TableDuel(
            opponent_id=0,
            winner=_winning_side(said.text("winner")),
            out_of_action=("0" in fell, "1" in fell) if fell else None,
            injury=said.text("injury"),
            their_injury=said.text("their_injury"),
            crowd_die=said.dice("crowd", 1)[0] if said.text("crowd") else None,
        )
        await talk.act(table_duels.enter_result, duel_id, revision, told)

    @on("table-correct")
    async def correct(
        self,
        talk: Talk,
        duel_id: int,
        revision: int,
        winner: str,
        flags: str,
        fall_unsaid: bool,
        injury: str,
        their_injury: str,
        crowd_die: int,
        stake: int,
        weapon: int,
    ) -> None:
        """The keys are a whole result, as `/duel record` put it on the button."""
        a_fell, b_fell, a_broke, b_broke = (flag == "1" for flag in flags)
        told = table_duels.TableDuel(
            opponent_id=0,
            winner=_winning_side(winner),
            out_of_action=None if fall_unsaid else (a_fell, b_fell),
            injury=injury.strip("-"),
            their_injury=their_injury.strip("-"),
            broke_code=(a_broke, b_broke),
            crowd_die=crowd_die or None,
            weapon=list(Weapon)[weapon],
            stake=stake,
        )
        await talk.act(table_duels.correct, duel_id, revision, told)

    @on("table-fell")
    async def loser_fell(self, talk: Talk, duel_id: int, revision: int) -> None:
        duel = await talk.read(table_duels.result_form, duel_id, revision)
        if duel.report and duel.report.result.winner is None:  # either may have, or both
            await talk.ask(result_form(duel))
        else:
            await talk.act(table_duels.loser_fell, duel_id, revision)

    @on("table-quit")
    async def call_off(self, talk: Talk, duel_id: int) -> None:
        await talk.act(table_waiting.call_off, duel_id)

    # Only cards that earlier releases posted have these buttons.

    @on("table-confirm")
    async def confirm(self, talk: Talk, duel_id: int, revision: int) -> None:
        await talk.act(agreement.confirm, Kind.DUEL, duel_id, revision)

    @on("table-dispute")
    async def dispute(self, talk: Talk, duel_id: int, revision: int) -> None:
        await talk.act(agreement.dispute, Kind.DUEL, duel_id, revision)

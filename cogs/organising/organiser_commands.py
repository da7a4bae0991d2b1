"""/organiser. Who may use it is checked at run time, so the command is not hidden from anyone."""

import discord
from discord import app_commands

from bot.campaign.events.agreement import Agreed
from bot.campaign.events.kinds import Voidable
from bot.campaign.games import rounds
from bot.campaign.organising import organiser, seasons, voids, warrants
from bot.store.posts import Post
from bot.store.records import Kind
from cogs.cards.forms import Box, Form
from cogs.cards.message import BAD, BLOOD, Button, Message, embed, plain, within
from cogs.games import round_preview
from cogs.options import (
    Number,
    Sentence,
    WarbandName,
    kinds_that,
)
from cogs.organising import _house_rule_commands, _season_end_card, _warband_commands  # noqa: F401 (subcommands)
from cogs.organising._group import group
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk


async def _preview_void(talk: Talk, kind: Kind, number: int, reason: str) -> None:
    effects = await talk.read(voids.rehearse, kind, number)
    warrant = await talk.do(warrants.issue_warrant, kind, number, reason, effects)
    lines = within((f"- {plain(line)}" for line in effects), 4000)
    card = embed(f"Void {kind} {number}?", lines, colour=BLOOD, footer="Nothing has changed yet.")
    await talk.say(Message(card=card, rows=[[Button("Void", "void", (warrant.id,), BAD)]]))


async def _end_season(talk: Talk, warrant_id: int, judge_finishes: bool) -> None:
    while await talk.do(seasons.close_some, warrant_id, judge_finishes):
        pass
    await talk.act(seasons.end, warrant_id)


class Organiser(GoatCog):
    """It holds the whole group, and defines the subcommands for events and seasons."""

    group = group

    @group.command()
    @talks
    async def act(self, talk: Talk, reason: Sentence, warband: WarbandName | None = None) -> None:
        """Use commands and buttons as an absent player, for 15 minutes.

        Args:
            reason: Why
            warband: Whose place you take. Leave empty to stop
        """
        await talk.act(warrants.act_for, warband, reason)

    @on("act-again")
    async def act_again(self, talk: Talk, warrant_id: int) -> None:
        await talk.act(warrants.act_again, warrant_id)

    @group.command()
    @app_commands.choices(kind=kinds_that(lambda k: isinstance(k, Agreed) and not k.is_offer))
    @talks
    async def settle(
        self,
        talk: Talk,
        kind: str,
        number: Number,
        uphold: bool,
        reason: Sentence,
    ) -> None:
        """Decide a disputed or unanswered result, report, roll or claim.

        Args:
            kind: What it is
            number: From its card
            uphold: True confirms it. False rejects it
            reason: Why
        """
        await talk.act(organiser.settle, Kind(kind), number, uphold, reason)

    @group.command(name="round")
    @talks
    async def draw_round(
        self,
        talk: Talk,
        date: Sentence = "",
        reason: Sentence = rounds.USUAL_REASON,
        preview: bool = False,
    ) -> None:
        """Draw a round: a fixture for everyone who is not away, with few repeats.

        Args:
            date: Such as Saturday 19:30, 2 Jan or 02/01/2027, in the club's time. Bets close then
            reason: Why
            preview: See the draw in private first, and change it
        """
        drawn: Post | rounds.Preview
        if preview:
            drawn = await talk.do(rounds.prepare, date, reason)
        else:
            drawn = await talk.do(rounds.draw_or_ask, date, reason)
        await (talk.show(drawn) if isinstance(drawn, Post) else talk.say(round_preview.card(drawn)))

    @group.command()
    @app_commands.choices(kind=kinds_that(lambda card: isinstance(card, Voidable)))
    @talks
    async def void(
        self,
        talk: Talk,
        kind: str,
        number: Number,
        reason: Sentence,
    ) -> None:
        """Undo a duel, a battle or any other event, after a preview.

        Args:
            kind: What it is
            number: From its card or /log
            reason: Why
        """
        await _preview_void(talk, Kind(kind), number, reason)

    @on("void-first")
    async def ask_why_void(self, talk: Talk, kind: Kind, number: int) -> None:
        box = Box("reason", "Why", hint="You see a preview before anything changes")
        await talk.ask(Form(f"Void {kind} {number}", "void-why", (kind, number), [box]))

    @on("void-why")
    async def preview_void(self, talk: Talk, kind: Kind, number: int) -> None:
        await _preview_void(talk, kind, number, talk.answers.text("reason"))

    @on("void")
    async def confirm_void(self, talk: Talk, warrant_id: int) -> None:
        await talk.act(voids.confirm, warrant_id)

    @group.command(name="end-season")
    @talks
    async def end_season(self, talk: Talk, reason: Sentence) -> None:
        """Archive this season and start the next, after a preview.

        Args:
            reason: Why
        """
        warrant, outlook = await talk.do(
            lambda club: (seasons.propose_end(club, reason), seasons.outlook(club))
        )
        await talk.say(_season_end_card.preview(warrant.id, outlook))

    @on("end-season")
    async def confirm_end(self, talk: Talk, warrant_id: int) -> None:
        await _end_season(talk, warrant_id, judge_finishes=False)

    @on("end-season-after")
    async def finish_and_end(self, talk: Talk, warrant_id: int) -> None:
        await _end_season(talk, warrant_id, judge_finishes=True)

    @group.command(name="pass")
    @talks
    async def pass_on(
        self, talk: Talk, player: discord.User, reason: Sentence = "a change of guard"
    ) -> None:
        """In a group DM, make another player the organiser.

        Args:
            player: The new organiser
            reason: Why
        """
        await talk.act(organiser.pass_on, player.id, reason)

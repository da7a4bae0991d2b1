"""/organiser. Who may use it is checked at run time, so the command is not hidden from anyone."""

from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.campaign.club import Refusal
from bot.campaign.events.agreement import Agreed
from bot.campaign.events.kinds import Voidable
from bot.campaign.games import rounds
from bot.campaign.organising import organiser, seasons, voids, warrants
from bot.campaign.roster import heroes
from bot.rosters.roster import MOST_GOLD
from bot.store.organising import Warrant
from bot.store.records import Kind
from cogs.cards import permissions
from cogs.cards.message import BAD, BLOOD, Button, Message, embed, plain, within
from cogs.options import (
    AnyHero,
    Count,
    Gold,
    Number,
    Price,
    TextChannel,
    WarbandName,
    WarbandType,
    kinds_that,
)
from cogs.organising import _own_lists, checkup
from cogs.tavern import help_cards
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Invitation, Talk
from rules.injuries import Status
from rules.terms import Injuries
from rules.watch import Standing

_CLEARS = {"channel": "channel_id", "role": "organiser_role_id", "largest stake": "largest_stake"}
_DECREES = {"outlaw": Standing.OUTLAW, "deputise": Standing.WATCHMEN, "pardon": Standing.CLEAN}


def _preview(title: str, warrant: Warrant, button: Button) -> Message:
    lines = within((f"- {plain(line)}" for line in warrant.preview), 4000)
    return Message(card=embed(title, lines, (), BLOOD, "Nothing has changed yet."), rows=[[button]])


def _need_a_way_in(talk: Talk, channel: app_commands.AppCommandChannel) -> None:
    """Refuses an announcement channel that the bot could not post in."""
    doors = talk.house.herald.postman.doors
    place_id = talk.visit.place_id
    if doors.is_stranger(talk.visit):
        invite = permissions.invite_link(talk.interaction.application_id)
        text = "I was added to this server without the bot scope, so I cannot announce anything."
        raise Invitation(f"{text} Nothing was changed.", invite)
    lacks = doors.in_cache(place_id, channel.id)
    if lacks is None:
        lacks = doors.known(place_id, channel.id)
    if permissions.keeps_out(lacks):
        raise Refusal(f"{permissions.in_words(lacks, f'#{channel.name}')} Nothing was changed.")


class Organiser(GoatCog):
    group = app_commands.Group(
        name="organiser", description="Run the campaign, and put mistakes right"
    )

    @group.command()
    @talks
    async def settings(
        self,
        talk: Talk,
        channel: TextChannel | None = None,
        role: discord.Role | None = None,
        expiry_hours: Range[int, 1, 720] | None = None,
        silence_brings_fear: bool | None = None,
        window_minutes: Range[int, 1, 10080] | None = None,
        last_call_seconds: Range[int, 0, 86400] | None = None,
        rest_days: Range[int, 0, 365] | None = None,
        largest_stake: Gold | None = None,
        side_bets: bool | None = None,
        injuries: Literal["full", "no-death", "none"] | None = None,
        breaches: bool | None = None,
        outlawed_at: Range[int, 2, 11] | None = None,
        clear: Literal["channel", "role", "largest stake"] | None = None,
        reason: str = "the club's house rules",
        most_from_the_judge: Gold | None = None,
        punters_purse: Gold | None = None,
        points_for_a_win: Range[int, 0, 99] | None = None,
        points_for_a_draw: Range[int, 0, 99] | None = None,
        points_for_a_loss: Range[int, 0, 99] | None = None,
        one_paid_duel: bool | None = None,
        way_back: bool | None = None,
        witch_hunters_are_authorities: bool | None = None,
        town_cryer: bool | None = None,
    ) -> None:
        """Show the settings, or change some.

        Args:
            channel: Where verdicts, edits and decrees are announced
            role: Who else is an organiser
            expiry_hours: How long offers, reports and accusations stay open (72)
            silence_brings_fear: An expired offer counts as declined (True)
            window_minutes: The longest betting window (60)
            last_call_seconds: The shortest betting window (60)
            rest_days: Rest after a duel, ended early by a battle (0)
            largest_stake: The most on one stake or bet
            side_bets: Other warbands may bet (True)
            injuries: no-death makes Dead a Deep Wound (full)
            breaches: The code may be broken by consent (True)
            outlawed_at: Outlawed on this total or less (2)
            clear: Unset one of these
            reason: Why
            most_from_the_judge: The most that one can win at his prices on a duel (100)
            punters_purse: What a player with no warband gets to bet with (50)
            points_for_a_win: In the league (3)
            points_for_a_draw: In the league (1)
            points_for_a_loss: In the league (0)
            one_paid_duel: Only one duel between battles earns a hero XP and gold (False)
            way_back: Outlaws may pay a fine, or demand trial by combat (False)
            witch_hunters_are_authorities: Attacking them counts -3 with the Watch (True)
            town_cryer: Post the Town Cryer every week (False)
        """
        if role and role.is_default():
            raise Refusal("That would make everyone an organiser. Name a smaller role.")
        if channel:
            await talk.read(organiser.settings)
            _need_a_way_in(talk, channel)
        given: dict[str, Any] = {
            "channel_id": channel and channel.id,
            "organiser_role_id": role and role.id,
            "expiry_hours": expiry_hours,
            "silence_brings_fear": silence_brings_fear,
            "window_minutes": window_minutes,
            "last_call_seconds": last_call_seconds,
            "rest_days": rest_days,
            "largest_stake": largest_stake,
            "side_bets": side_bets,
            "injuries": injuries and Injuries(injuries),
            "breaches": breaches,
            "outlawed_at": outlawed_at,
            "most_from_the_judge": most_from_the_judge,
            "punters_purse": punters_purse,
            "points_for_a_win": points_for_a_win,
            "points_for_a_draw": points_for_a_draw,
            "points_for_a_loss": points_for_a_loss,
            "one_paid_duel": one_paid_duel,
            "way_back": way_back,
            "witch_hunters_are_authorities": witch_hunters_are_authorities,
            "town_cryer": town_cryer,
        }
        changes = {name: value for name, value in given.items() if value is not None}
        if clear:
            changes[_CLEARS[clear]] = None
        if not changes:
            await talk.say(help_cards.settings(await talk.read(organiser.settings)))
            return
        words = {name: help_cards.setting_words(name, value) for name, value in changes.items()}
        # The log is plain text, where a mention would show as a number.
        for name, place in (("channel_id", channel), ("organiser_role_id", role)):
            if place and changes[name]:
                label, _ = words[name]
                words[name] = label, place.name
        told = "; ".join(f"{label.lower()}: {value}" for label, value in words.values())
        await talk.act(organiser.configure, changes, told, reason)
        if role and not checkup.can_call(role):
            await talk.say(checkup.unmentionable(role.name))

    @group.command()
    @talks
    async def prices(
        self, talk: Talk, text: str | None = None, reason: str = _own_lists.USUAL_REASON
    ) -> None:
        """Set the club's prices, bans and starting gold. With no text, edit them all in a form.

        Args:
            text: Lines to add, such as Light armour: 10 // Banned: Crimson Shade
            reason: Why
        """
        await _own_lists.prices(talk, text, reason)

    @group.command(name="list")
    @talks
    async def own_list(
        self,
        talk: Talk,
        file: discord.Attachment | None = None,
        type: WarbandType | None = None,
        reason: str = _own_lists.USUAL_REASON,
    ) -> None:
        """Download a warband list to edit, or upload the club's own. With no option, see them.

        Args:
            file: A list to make the club's own
            type: A list to download
            reason: Why
        """
        await _own_lists.own_list(talk, file, type, reason)

    @group.command()
    @talks
    async def gold(
        self,
        talk: Talk,
        warband: WarbandName,
        amount: Range[int, -MOST_GOLD, MOST_GOLD],
        reason: str,
    ) -> None:
        """Give or take gold.

        Args:
            warband: Whose
            amount: Negative to take; a shortfall becomes a debt
            reason: Why
        """
        await talk.act(organiser.adjust_gold, warband, amount, reason)

    @group.command()
    @talks
    async def xp(
        self,
        talk: Talk,
        warband: WarbandName,
        hero: AnyHero,
        amount: Range[int, -99, 99],
        reason: str,
    ) -> None:
        """Give or take experience.

        Args:
            warband: Which
            hero: Who
            amount: Negative to take
            reason: Why
        """
        await talk.act(organiser.adjust_xp, warband, hero, amount, reason)

    @group.command()
    @talks
    async def hero(
        self,
        talk: Talk,
        warband: WarbandName,
        hero: AnyHero,
        reason: str,
        name: str | None = None,
        stats: str | None = None,
        add: str | None = None,
        drop: str | None = None,
        cost: Price | None = None,
        leader: bool | None = None,
        misses: Count | None = None,
        status: Literal["active", "absent", "dead", "retired"] | None = None,
    ) -> None:
        """Edit any hero, living or not.

        Args:
            warband: Which
            hero: Who
            reason: Why
            name: A new name
            stats: Such as WS5 T4
            add: Skills or gear to add
            drop: Skills or gear to take away
            cost: The total cost
            leader: Make this hero the leader
            misses: Games still to miss
            status: Bring back, or strike off
        """
        wish = heroes.Edit(
            name=name,
            stats=stats,
            add=add,
            drop=drop,
            cost=cost,
            leader=leader,
            misses=misses,
            status=Status(status) if status else None,
        )
        await talk.act(organiser.edit_hero, warband, hero, wish, reason)

    @group.command()
    @talks
    async def act(self, talk: Talk, reason: str, warband: WarbandName | None = None) -> None:
        """Use commands and buttons as an absent player, for 15 minutes.

        Args:
            reason: Why
            warband: Whose place you take. Empty stops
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
        reason: str,
    ) -> None:
        """Decide a disputed or unanswered result, report, roll or claim.

        Args:
            kind: What it is
            number: From its card
            uphold: True confirms it; False throws it out
            reason: Why
        """
        await talk.act(organiser.settle, Kind(kind), number, uphold, reason)

    @group.command()
    @talks
    async def decree(
        self,
        talk: Talk,
        warband: WarbandName,
        decree: Literal["outlaw", "deputise", "pardon"],
        reason: str,
    ) -> None:
        """Outlaw, deputise or pardon a warband.

        Args:
            warband: Which
            decree: A pardon also takes away a star
            reason: Why
        """
        await talk.act(organiser.set_standing, warband, _DECREES[decree], reason)

    @group.command()
    @talks
    async def wizards(
        self, talk: Talk, warband: WarbandName, reason: str, count: Range[int, 0, 20] | None = None
    ) -> None:
        """Correct a warband's count of renegade wizards.

        Args:
            warband: Which
            reason: Why
            count: Empty counts them from the roster again
        """
        await talk.act(organiser.count_wizards, warband, count, reason)

    @group.command()
    @talks
    async def handover(
        self, talk: Talk, warband: WarbandName, player: discord.User, reason: str
    ) -> None:
        """Give a warband, even a retired one, to a player.

        Args:
            warband: Which
            player: Its new player
            reason: Why
        """
        if player.bot:
            raise Refusal("Bots make poor captains. Name a player.")
        await talk.act(organiser.hand_over, warband, player.id, reason)

    @group.command()
    @talks
    async def retire(self, talk: Talk, warband: WarbandName, reason: str) -> None:
        """Retire a warband, even an outlaw or a debtor.

        Args:
            warband: Which
            reason: Why
        """
        await talk.act(organiser.retire, warband, reason)

    @group.command(name="round")
    @talks
    async def draw_round(self, talk: Talk, date: str = "", reason: str = "a new round") -> None:
        """Draw a round: a fixture for everyone who is not away, with few repeats.

        Args:
            date: 2027-01-09 (noon UTC), or 2027-01-09 19:30+01:00. Bets close then
            reason: Why
        """
        await talk.act(rounds.draw, date, reason)

    @group.command()
    @app_commands.choices(kind=kinds_that(lambda card: isinstance(card, Voidable)))
    @talks
    async def void(
        self,
        talk: Talk,
        kind: str,
        number: Number,
        reason: str,
    ) -> None:
        """Undo a duel, a battle or any other event, after a preview.

        Args:
            kind: What it is
            number: From its card or /log
            reason: Why
        """
        preview = await talk.read(voids.rehearse, Kind(kind), number)
        warrant = await talk.do(warrants.issue_warrant, Kind(kind), number, reason, preview)
        await talk.say(
            _preview(f"Void {kind} {number}?", warrant, Button("Void", "void", (warrant.id,), BAD))
        )

    @on("void")
    async def confirm_void(self, talk: Talk, warrant_id: int) -> None:
        await talk.act(voids.confirm, warrant_id)

    @group.command(name="end-season")
    @talks
    async def end_season(self, talk: Talk, reason: str) -> None:
        """Archive this season and start the next, after a preview.

        Args:
            reason: Why
        """
        warrant = await talk.do(seasons.propose_end, reason)
        await talk.say(
            _preview(
                "End the season?",
                warrant,
                Button("End the season", "end-season", (warrant.id,), BAD),
            )
        )

    @on("end-season")
    async def confirm_end(self, talk: Talk, warrant_id: int) -> None:
        await talk.act(seasons.end, warrant_id)

    @group.command(name="pass")
    @talks
    async def pass_on(
        self, talk: Talk, player: discord.User, reason: str = "a change of guard"
    ) -> None:
        """In a group DM, make another player the organiser.

        Args:
            player: Your successor
            reason: Why
        """
        await talk.act(organiser.pass_on, player.id, reason)

"""/organiser settings, prices and list: the rules that a club plays by."""

from typing import Any, Literal

import discord
from discord.app_commands import Range

from bot.campaign.organising import organiser
from cogs.options import (
    Gold,
    Lines,
    Sentence,
    TextChannel,
    WarbandType,
)
from cogs.organising import _own_lists, _setting_cards, checkup
from cogs.organising._group import group
from cogs.organising._setting_changes import checked_and_told
from cogs.wiring.cog import GoatCog, talks
from cogs.wiring.talk import Talk
from rules.terms import Injuries

_CLEARS = {"channel": "channel_id", "role": "organiser_role_id", "largest stake": "largest_stake"}


class HouseRuleCommands(GoatCog):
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
        reason: Sentence = _own_lists.USUAL_REASON,
        most_from_the_judge: Gold | None = None,
        punters_purse: Gold | None = None,
        points_for_a_win: Range[int, 0, 99] | None = None,
        points_for_a_draw: Range[int, 0, 99] | None = None,
        points_for_a_loss: Range[int, 0, 99] | None = None,
        one_paid_duel: bool | None = None,
        way_back: bool | None = None,
        witch_hunters_are_authorities: bool | None = None,
        town_cryer: bool | None = None,
        stances: bool | None = None,
        champions_duty: bool | None = None,
    ) -> None:
        """Show the settings, or change some.

        Args:
            channel: Where verdicts, edits and organisers' changes are announced
            role: Who else is an organiser
            expiry_hours: How long offers, reports and accusations stay open (72)
            silence_brings_fear: An expired offer counts as declined (True)
            window_minutes: The longest betting window (60)
            last_call_seconds: The shortest betting window (60)
            rest_days: Rest after a duel, ended early by a battle (0)
            largest_stake: The most on one stake or bet
            side_bets: Other warbands may bet (True)
            injuries: In duels, no-death makes Dead a Deep Wound (full)
            breaches: The code may be broken by consent (True)
            outlawed_at: Outlawed on this total or less (2)
            clear: Put one of these back to empty
            reason: Why
            most_from_the_judge: The most that one can win at the judge's prices on a duel (100)
            punters_purse: What a player with no warband gets to bet with (50)
            points_for_a_win: In the league (3)
            points_for_a_draw: In the league (1)
            points_for_a_loss: In the league (0)
            one_paid_duel: Only one duel between battles earns a hero XP and gold (False)
            way_back: Outlaws may pay a fine, or demand trial by combat (False)
            witch_hunters_are_authorities: Attacking them counts -3 with the Watch (True)
            town_cryer: Post the Town Cryer every week (False)
            stances: Each duellist picks a stance in secret, and one may get a bonus (False)
            champions_duty: The champion must answer a challenge to the yield (False)
        """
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
            "stances": stances,
            "champions_duty": champions_duty,
        }
        changes = {name: value for name, value in given.items() if value is not None}
        if clear:
            changes[_CLEARS[clear]] = None
        if not changes:
            chosen = await talk.read(organiser.settings)
            await talk.say(_setting_cards.every_setting(chosen, for_organiser=True))
            return
        places = {"channel_id": channel, "organiser_role_id": role}
        names = {name: place.name for name, place in places.items() if place}
        told = await checked_and_told(talk, changes, names)
        await talk.act(organiser.configure, changes, told, reason)
        if role and not checkup.can_call(role):
            await talk.say(checkup.unmentionable(role.name))

    @group.command()
    @talks
    async def prices(
        self, talk: Talk, text: Lines | None = None, reason: Sentence = _own_lists.USUAL_REASON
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
        reason: Sentence = _own_lists.USUAL_REASON,
    ) -> None:
        """Download a warband list to edit, or upload the club's own. With no option, see them.

        Args:
            file: A list to make the club's own
            type: A list to download
            reason: Why
        """
        await _own_lists.own_list(talk, file, type, reason)

"""/battle, and the buttons of a battle's card."""

from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands

from bot.campaign.club import Refusal
from bot.campaign.events import agreement
from bot.campaign.games import battle_view, battles, briefings, fixture_links, income, reports
from bot.campaign.games.reports import Told
from bot.campaign.outlaws import accusations, bounties, table_rolls, verdicts
from bot.store.records import Kind
from cogs.cards.lists import listing
from cogs.cards.message import Message, plain, ways_on
from cogs.games import battle_card as cards
from cogs.options import Scenario
from cogs.outlaws import claim_form
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk

_MINE = 0
_OPPONENTS = 1


def _winning_side(
    result: str | None, named: int | None, ally: int | None, rivals: int
) -> int | None:
    """The side that won, by the options `result`, `winner` and `ally`. None if none did."""
    we_won = result in ("won", "walkover")
    if named is None and (we_won or (result is None and ally is not None)):
        return _MINE
    if named is None and result == "lost":
        if rivals > 1:
            raise Refusal("With three or four warbands, say who won with the winner option.")
        return _OPPONENTS
    among_the_winners = _MINE in (named, ally)
    if (we_won and not among_the_winners) or (result == "lost" and among_the_winners):
        raise Refusal("The result and the winner disagree. Give one or the other.")
    return named


class Battles(GoatCog):
    """/battle, and the buttons of a battle's card."""

    group = app_commands.Group(name="battle", description="Games played at the table")

    @group.command()
    @talks
    async def before(self, talk: Talk, opponent: discord.User) -> None:
        """Before a game: who fears or hates whom, who is missing, and who is wanted.

        Args:
            opponent: Whom you are about to play
        """
        await talk.say(listing(await talk.read(briefings.briefing, opponent.id)), private=False)

    @group.command()
    @talks
    async def report(
        self,
        talk: Talk,
        opponent: discord.User,
        result: Literal["won", "lost", "draw", "walkover"] | None = None,
        ambush: bool = False,
        wiped_out: bool = False,
        authorities: bool | None = None,
        opponent_ambush: bool = False,
        opponent_wiped_out: bool = False,
        opponent_authorities: bool | None = None,
        third: discord.User | None = None,
        fourth: discord.User | None = None,
        winner: discord.User | None = None,
        ally: discord.User | None = None,
        scenario: Scenario = "",
    ) -> None:
        """Report a game. The other players confirm it.

        Args:
            opponent: Whom you played
            result: How it went for you. A walkover means that your opponent did not come
            ambush: You were the attacker in an ambush
            wiped_out: You put every model of an opponent out of action
            authorities: You attacked the authorities (assumed against Watchmen and Witch Hunters)
            opponent_ambush: They were the attacker in an ambush
            opponent_wiped_out: They put every model of an opponent out of action
            opponent_authorities: They attacked the authorities
            third: A third player. To say what that warband did, press Amend on the card
            fourth: A fourth player
            winner: Who won, among three or four
            ally: Which of the players named shares the win
            scenario: What you played, if your fixture does not say
        """
        others = [user.id for user in (third, fourth) if user]
        rivals = [opponent.id, *others]
        me = talk.visit.user_id

        def side_of(user: discord.User | None) -> int | None:
            """0 is the reporter's. An organiser may be acting for his own opponent."""
            if user is None:
                return None
            if user.id in rivals:
                return 1 + rivals.index(user.id)
            if user.id == me:
                return _MINE
            raise Refusal("The winner and the ally must be among the players whom you name.")

        ally_side = side_of(ally)
        won = _winning_side(result, side_of(winner), ally_side, len(rivals))
        told = [
            Told(None, ambush=ambush, wiped_out=wiped_out, authorities=authorities),
            Told(
                opponent.id,
                ambush=opponent_ambush,
                wiped_out=opponent_wiped_out,
                authorities=opponent_authorities,
            ),
            *map(Told, others),
        ]
        await talk.act(
            reports.report,
            [replace(side, won=n == won, ally=n == ally_side) for n, side in enumerate(told)],
            drawn=result == "draw",
            walkover=result == "walkover",
            scenario=scenario,
        )

    @on("battle-another")
    async def another(self, talk: Talk, drawn: bool, a: str, b: str, c: str, d: str) -> None:
        await talk.act(reports.report_another, drawn, (a, b, c, d))

    @on("battle-second")
    async def second(
        self,
        talk: Talk,
        drawn: bool,
        a: str,
        b: str,
        c: str,
        d: str,
        fixture_id: int,
        walkover: bool,
        scenario: int,
    ) -> None:
        await talk.act(
            reports.report_another,
            drawn,
            (a, b, c, d),
            fixture_id=fixture_id or None,
            walkover=walkover,
            scenario=reports.held_back_scenario(scenario, talk.pressed_label),
        )

    @on("battle-fixture")
    async def another_game(self, talk: Talk, battle_id: int, revision: int) -> None:
        named, others = await talk.read(fixture_links.choices, battle_id, revision)
        if not others:
            await self.set_fixture(talk, battle_id, revision, 0)
        elif len(others) == 1 and not named:
            await self.set_fixture(talk, battle_id, revision, others[0].id)
        else:
            await talk.say(cards.which_fixture((battle_id, revision), named, others))

    @on("battle-fixture-set")
    async def set_fixture(self, talk: Talk, battle_id: int, revision: int, fixture_id: int) -> None:
        await talk.act(fixture_links.change, battle_id, revision, fixture_id or None)

    @on("battle-details")
    async def details(self, talk: Talk, battle_id: int) -> None:
        await talk.say(cards.details(await talk.read(battle_view.battle, battle_id)))

    @on("battle-confirm")
    async def confirm(self, talk: Talk, battle_id: int, revision: int) -> None:
        await talk.act(agreement.confirm, Kind.BATTLE, battle_id, revision)

    @on("amend")
    async def amend(self, talk: Talk, battle_id: int, revision: int) -> None:
        await talk.ask(
            cards.amend_form(await talk.read(battle_view.battle_to_amend, battle_id, revision))
        )

    @on("amend-set")
    async def amended(self, talk: Talk, battle_id: int, revision: int) -> None:
        view = await talk.read(battle_view.battle, battle_id)
        winner, facts = cards.amended_facts(view, talk.answers)
        particulars = cards.amended_particulars(talk.answers)
        await talk.act(battles.amend, battle_id, revision, winner, facts, particulars)

    @on("battle-dispute")
    async def dispute(self, talk: Talk, battle_id: int) -> None:
        await talk.act(agreement.dispute, Kind.BATTLE, battle_id, None)

    @on("battle-withdraw")
    async def withdraw(self, talk: Talk, battle_id: int) -> None:
        await talk.act(agreement.withdraw, Kind.BATTLE, battle_id)

    @on("accuse")
    async def report_to_the_watch(self, talk: Talk, battle_id: int) -> None:
        suspects, only_opponent = await talk.read(accusations.suspects, battle_id)
        if only_opponent:
            await self.accuse(talk, battle_id, suspects[0].id)
        else:
            view = await talk.read(battle_view.battle, battle_id)
            await talk.say(cards.suspects(battle_id, suspects, view.if_accused))

    @on("accuse-one")
    async def accuse(self, talk: Talk, battle_id: int, warband_id: int) -> None:
        await talk.act(verdicts.accuse, battle_id, warband_id)

    @on("table-roll")
    async def ask_roll(self, talk: Talk, battle_id: int) -> None:
        cases = await talk.read(table_rolls.table_cases, battle_id)
        await talk.ask(cards.table_roll_form(battle_id, cases))

    @on("table-roll-set")
    async def enter_roll(self, talk: Talk, battle_id: int) -> None:
        accuser_id, accused_id = map(int, talk.answers.text("case").split("-"))
        first, second = talk.answers.dice("dice", 2)
        dice = first, second
        await talk.act(table_rolls.enter_roll_between, battle_id, dice, accuser_id, accused_id)

    @on("income")
    async def income(self, talk: Talk, battle_id: int) -> None:
        await talk.ask(cards.income_form(await talk.read(income.income_form, battle_id)))

    @on("income-set")
    async def enter_income(self, talk: Talk, battle_id: int) -> None:
        earned = talk.answers.gold("income")
        text, steps = await talk.do(income.enter_income_with_care, battle_id, earned)
        await talk.say(Message(plain(text), rows=[ways_on(steps)]))

    @on("claim")
    async def claim(self, talk: Talk, battle_id: int) -> None:
        quarry = await talk.read(bounties.quarry, battle_id)
        if len(claim_form.victim_lists(quarry)) > 1:
            await talk.say(claim_form.which_list(battle_id, quarry))
        else:
            await talk.ask(claim_form.claim_form(battle_id, quarry))

    @on("claim-from")
    async def claim_from(self, talk: Talk, battle_id: int, list_number: int) -> None:
        quarry = await talk.read(bounties.quarry, battle_id)
        await talk.ask(claim_form.claim_form(battle_id, quarry, list_number))

    @on("claim-set")
    async def enter_claim(self, talk: Talk, battle_id: int) -> None:
        said = talk.answers
        outlaw_id, hero_id = map(int, said.text("victim").split("-"))
        claims = [(hero_id, "")] if hero_id else []
        if said.text("henchman") or not hero_id:
            claims.append((0, said.text("henchman")))
        cost = said.gold_if_given("cost")
        captured = said.text("fate") == "captured"
        await talk.act(bounties.claim_all, battle_id, outlaw_id, claims, cost, captured)

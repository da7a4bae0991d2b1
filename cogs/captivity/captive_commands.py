"""/captive, and the buttons on the cards of a captive and of a ransom."""

from discord import app_commands

from bot.campaign.captivity import captives, ransoms
from cogs.captivity import captive_card
from cogs.cards.forms import Box, Form
from cogs.options import AnyCaptive, Gold, Price, Prisoner
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk


class Captives(GoatCog):
    """The /captive commands."""

    captive = app_commands.Group(name="captive", description="Deal with a captured hero")

    @captive.command()
    @talks
    async def ransom(self, talk: Talk, hero: AnyCaptive, price: Gold) -> None:
        """Propose a ransom, as captor or owner. The other must agree.

        Args:
            hero: The captive
            price: In gold crowns
        """
        await talk.act(ransoms.propose_ransom, hero, price)

    @captive.command()
    @talks
    async def release(self, talk: Talk, hero: Prisoner) -> None:
        """Let your captive go.

        Args:
            hero: The captive
        """
        await talk.act(captives.release, hero)

    @captive.command()
    @talks
    async def sell(self, talk: Talk, hero: Prisoner) -> None:
        """Sell your captive to slavers for D6 x 5 gc. The hero is gone for ever.

        Args:
            hero: The captive
        """
        await talk.act(captives.sell, hero)

    @captive.command(name="hand-in")
    @talks
    async def hand_in(self, talk: Talk, hero: Prisoner, cost: Price | None = None) -> None:
        """Hand a captive outlaw to the Watch for the bounty.

        Args:
            hero: The captive
            cost: The captive's total cost, if the bot has it wrong or does not know it
        """
        await talk.act(captives.hand_in, hero, cost)


class CaptiveButtons(GoatCog):
    """The buttons of a captive's card and of a ransom's."""

    @on("captive-ransom")
    async def ask_price(self, talk: Talk, hero_id: int) -> None:
        name = await talk.read(captives.held_name, hero_id)
        box = Box("price", "Gold crowns", hint="The other player must agree")
        await talk.ask(Form(f"A ransom for {name}", "captive-price", (hero_id,), [box]))

    @on("captive-price")
    async def propose_price(self, talk: Talk, hero_id: int) -> None:
        name = await talk.read(captives.held_name, hero_id)
        await talk.act(ransoms.propose_ransom, name, talk.answers.gold("price"))

    @on("captive-hand-in")
    async def hand_in_by_button(self, talk: Talk, hero_id: int) -> None:
        await talk.act(captives.hand_in, await talk.read(captives.prisoners_name, hero_id), None)

    @on("captive-release")
    async def release_from_card(self, talk: Talk, hero_id: int) -> None:
        await talk.act(captives.release, await talk.read(captives.prisoners_name, hero_id))

    @on("captive-ask-sale")
    async def ask_before_selling(self, talk: Talk, hero_id: int) -> None:
        name = await talk.read(captives.prisoners_name, hero_id)
        await talk.turn(captive_card.sale_question(await talk.read(captives.my_prisoner, name)))

    @on("captive-sell")
    async def sell_from_card(self, talk: Talk, hero_id: int) -> None:
        await talk.act(captives.sell, await talk.read(captives.prisoners_name, hero_id))

    @on("ransom")
    async def answer_ransom(self, talk: Talk, ransom_id: int, agree: bool) -> None:
        await talk.act(ransoms.answer_ransom, ransom_id, agree)

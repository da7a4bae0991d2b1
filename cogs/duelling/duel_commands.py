"""/challenge, /odds, and the buttons of a duel's card."""

from typing import Literal

import discord
from discord import app_commands

from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import challenges, changing_terms, duel_view, duels, offers
from bot.store.duelling import OFFERS, DuelState, Offer
from bot.store.posts import Post
from bot.store.records import Step
from bot.telling.record import duel_record
from bot.telling.stance_words import stance_name
from cogs.cards.message import File, Message
from cogs.duelling import _rolls_card, _stance_lines, _terms_form, duel_card, inspection
from cogs.options import Drug, Gold, MyDuellist, Sentence, Target
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk
from rules.duel import weapons_offered
from rules.stances import Stance
from rules.terms import Breach, Terms, Weapon

HOW_TO_VERIFY = (
    "Anyone can check these dice on a computer with `twisted-goat verify`, and compare what it"
    " prints with the cards."
)
_BREACHES = {
    None: (),
    "own armour": (Breach.ARMOUR,),
    "second blade": (Breach.SECOND_BLADE,),
    "both": tuple(Breach),
}


def _opponent(talk: Talk, user: discord.User) -> int | None:
    """His id, or None for the bot itself, which fields the house champion."""
    bot = talk.interaction.client.user
    return None if bot and user.id == bot.id else user.id


async def _inspect(
    talk: Talk, terms: Terms, weapons: list[Weapon], scouting: duel_view.Scouting | None = None
) -> None:
    oddsmaker = talk.house.painter.oddsmaker
    place_id = talk.visit.place_id
    quotes = await talk.patiently(oddsmaker.quote(terms, weapons, place_id))
    idle = await talk.patiently(oddsmaker.idle(terms, weapons, place_id))
    small_print = duel_card.small_print(scouting.duel) if scouting else []
    stances = _stance_lines.for_details(scouting, weapons, quotes) if scouting else []
    await talk.say(inspection.details(terms, weapons, quotes, idle, small_print, stances))


class Duels(GoatCog):
    """The commands and buttons of a duel that the judge rolls."""

    @app_commands.command()
    @talks
    async def challenge(
        self,
        talk: Talk,
        opponent: discord.User,
        hero: MyDuellist | None = None,
        target: Target | None = None,
        stake: Gold = 0,
        reason: Sentence = "",
        shields: bool = False,
        helmets: bool = False,
        drug: Drug = "",
        practice: bool = False,
        breach: Literal["own armour", "second blade", "both"] | None = None,
        to: Literal["the end", "the yield"] = "the end",
    ) -> None:
        """Challenge another player's hero to a duel.

        Args:
            opponent: A player, or the bot itself for practice
            hero: Who fights for you (your captain)
            target: The hero that you challenge (their captain)
            stake: Gold that each side risks
            reason: The reason for the duel, or an insult
            shields: Allow shields and bucklers
            helmets: Allow helmets
            drug: Doses that your hero owns, and takes
            practice: A practice duel changes no gold, experience or injuries
            breach: Break the code of honour openly. Your hero gains no experience
            to: To the yield, nobody is hurt and the duel earns less (the end)
        """
        wish = challenges.Challenge(
            opponent_id=_opponent(talk, opponent),
            hero=hero,
            target=target,
            offer=Offer(stake, shields=shields, helmets=helmets, to_the_yield=to == "the yield"),
            reason=reason,
            drugs=drug,
            breaches=_BREACHES[breach],
            practice=practice,
        )
        await talk.act(challenges.challenge, wish)

    @app_commands.command()
    @talks
    async def odds(
        self,
        talk: Talk,
        opponent: discord.User,
        hero: MyDuellist | None = None,
        target: Target | None = None,
        shields: bool = False,
        helmets: bool = False,
        drug: Drug = "",
        challenger: discord.User | None = None,
    ) -> None:
        """Each hero's exact chance to win and to die, with each weapon.

        Args:
            opponent: A player, or the bot itself
            hero: Your hero (your captain)
            target: Their hero (their captain)
            shields: With shields and bucklers
            helmets: With helmets
            drug: Doses that your hero takes
            challenger: The other player, for a duel that is not your own
        """
        if challenger is None and await talk.read(lambda club: club.my_warband()) is None:
            raise Refusal(
                "You have no hero here. To compare two players' heroes, give /odds both an opponent"
                " and a challenger.",
                steps=[Step("Open duels", "goat-bet"), Step("Muster a warband", "goat-muster")],
            )
        wish = challenges.Challenge(
            opponent_id=_opponent(talk, opponent),
            hero=hero,
            target=target,
            offer=Offer(shields=shields, helmets=helmets),
            drugs=drug,
        )
        _, _, terms = await talk.read(
            challenges.pairing, wish, challenger.id if challenger else None
        )
        weapons = weapons_offered(terms)
        oddsmaker = self.house.painter.oddsmaker
        if len(oddsmaker.at_hand(terms, weapons)) < len(weapons):
            oddsmaker.need_room(talk.visit.place_id)
            await talk.think()
        await _inspect(talk, terms, weapons)

    @on("details")
    async def details(self, talk: Talk, duel_id: int) -> None:
        scouting = await talk.read(duel_view.scouting, duel_id)
        duel = scouting.duel
        weapons = weapons_offered(duel.terms) if duel.state in OFFERS else [duel.terms.weapon]
        await _inspect(talk, duel.terms, weapons, scouting)

    @on("rematch")
    async def rematch(self, talk: Talk, duel_id: int) -> None:
        await talk.act(challenges.rematch, duel_id)

    @on("rematch-for")
    async def rematch_for_less(self, talk: Talk, duel_id: int, stake: int) -> None:
        await talk.act(challenges.rematch, duel_id, stake)

    @on("accept")
    async def accept(self, talk: Talk, duel_id: int, revision: int, weapon: Weapon) -> None:
        await talk.act(duels.accept, duel_id, revision, weapon)

    @on("terms")
    async def terms(self, talk: Talk, duel_id: int, revision: int) -> None:
        await talk.ask(
            _terms_form.terms_form(await talk.read(changing_terms.terms_form, duel_id, revision))
        )

    @on("terms-set")
    async def set_terms(self, talk: Talk, duel_id: int, revision: int) -> None:
        said = talk.answers
        gear = said.chosen("gear")
        wish = Offer(
            said.gold("stake"),
            shields="shields" in gear,
            helmets="helmets" in gear,
            to_the_yield="yield" in said.chosen("to"),
        )
        breaches = tuple(breach for breach in Breach if breach in said.chosen("breach"))
        await talk.act(
            changing_terms.set_terms, duel_id, revision, wish, said.chosen("drug"), breaches
        )

    @on("breach")
    async def answer_breach(self, talk: Talk, duel_id: int, revision: int, allow: bool) -> None:
        await talk.act(changing_terms.answer_breach, duel_id, revision, allow)

    @on("renew")
    async def renew(self, talk: Talk, duel_id: int, revision: int) -> None:
        await talk.act(changing_terms.renew, duel_id, revision)

    @on("decline")
    async def decline(self, talk: Talk, duel_id: int, revision: int) -> None:
        await talk.act(offers.decline, duel_id, revision)

    @on("withdraw")
    async def withdraw(self, talk: Talk, duel_id: int) -> None:
        await talk.act(offers.withdraw, duel_id)

    @on("ready")
    async def ready(self, talk: Talk, duel_id: int) -> None:
        await talk.act(duels.ready, duel_id)

    @on("stance")
    async def take_stance(self, talk: Talk, duel_id: int, stance: Stance) -> None:
        def pick(club: Club) -> tuple[Post, bool]:
            card = duels.take_stance(club, duel_id, stance)
            return card, club.books.duels.get(duel_id).state is DuelState.BETTING

        card, still_secret = await talk.do(pick)
        await talk.show(card)
        if still_secret:
            await talk.say(
                f"You picked {stance_name(stance)}. It is secret until the duel is fought."
            )

    @on("real-dice")
    async def real_dice(self, talk: Talk, duel_id: int) -> None:
        await talk.act(duels.choose_real_dice, duel_id)

    @on("rolls")
    async def every_roll(self, talk: Talk, duel_id: int) -> None:
        await talk.say(_rolls_card.rolls(await talk.read(duel_view.fought, duel_id), 0))

    @on("rolls-page")
    async def more_rolls(self, talk: Talk, duel_id: int, page: int) -> None:
        await talk.turn(_rolls_card.rolls(await talk.read(duel_view.fought, duel_id), page))

    @on("duel-record")
    async def record(self, talk: Talk, duel_id: int) -> None:
        view = await talk.read(duel_view.fought, duel_id)
        duel = view.duel
        bout = view.bout
        assert bout
        data = duel_record(duel.terms, bout.outcome, duel.seed, bout.nonce, bout.rules_version)
        await talk.say(Message(HOW_TO_VERIFY, files=[File(f"duel-{duel.id}.json", data)]))

"""The buttons of an outlaw's way back: the fine, the trial, and volunteering for it."""

from bot.campaign.outlaws import fines, trials
from bot.store.duelling import CHALLENGED
from bot.telling.duel_words import WEAPON_NAMES
from bot.telling.words import percent
from cogs.cards.message import (
    PRIMARY,
    Button,
    Message,
    plain,
    with_home,
)
from cogs.duelling.inspection import chance_words
from cogs.outlaws.way_back_page import offer
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk
from rules.duel import weapons_offered
from rules.terms import Weapon


class Pardons(GoatCog):
    """The buttons of an outlaw's fine and trial."""

    @on("way-back")
    async def way_back(self, talk: Talk) -> None:
        await offer(talk)

    @on("fine")
    async def pay(self, talk: Talk, amount: int) -> None:
        await talk.act(fines.pay, amount)

    @on("trial")
    async def demand(self, talk: Talk) -> None:
        await talk.act(trials.demand)

    @on("volunteer")
    async def choose_weapon(self, talk: Talk, duel_id: int) -> None:
        duel = await talk.read(trials.as_volunteer, duel_id)
        assert duel.b_hero
        weapons = weapons_offered(duel.terms)
        oddsmaker = self.house.painter.oddsmaker
        quotes = await talk.patiently(oddsmaker.quote(duel.terms, weapons, talk.visit.place_id))
        row = []
        for weapon, odds in quotes.items():
            label = WEAPON_NAMES[weapon]
            if odds:
                label += f" · {chance_words(odds, CHALLENGED)}"
            keys = (duel.id, duel.revision, duel.b_hero, weapon.value)
            row.append(Button(label, "volunteer-with", keys, PRIMARY))
        risk = max((odds.b_dies for odds in quotes.values() if odds), default=0)
        text = (
            f"Choose a weapon, and {plain(duel.terms.b.hero.name)} fights for the Watch."
            f" 💀 The risk of death is up to {percent(risk)}."
        )
        await talk.turn(with_home(Message(text, rows=[row])))

    @on("volunteer-with")
    async def volunteer(
        self, talk: Talk, duel_id: int, revision: int, hero_id: int, weapon: Weapon
    ) -> None:
        await talk.act(trials.volunteer, duel_id, revision, hero_id, weapon)

    @on("stand-aside")
    async def stand_aside(self, talk: Talk, duel_id: int) -> None:
        await talk.act(trials.stand_aside, duel_id)

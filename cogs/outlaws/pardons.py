"""An outlaw's way back: the private page that offers it, the fine's card, and volunteering."""

from bot.campaign import lookups
from bot.campaign.club import Club
from bot.campaign.duelling.challenges import HOUSE_CHAMPION
from bot.campaign.outlaws import fines, trials, way_back
from bot.store.records import Kind
from bot.telling.duel_words import WEAPON_NAMES
from bot.telling.words import percent
from cogs.cards.drawings import draws
from cogs.cards.message import (
    ASH,
    BAD,
    BLOOD,
    GOOD,
    MOSS,
    PRIMARY,
    Button,
    Message,
    embed,
    plain,
    with_home,
    within,
)
from cogs.duelling.inspection import chance_words
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk
from rules.duel import weapons_offered
from rules.terms import Terms, Weapon


@draws(Kind.FINE)
def card(view: fines.FineView) -> Message:
    fine, name = view.fine, plain(view.warband)
    if not fine.state.stands:
        return Message(
            card=embed(f"The fine of {name}", "Voided by an organiser.", (), ASH, f"Fine {fine.id}")
        )
    said = f"It has paid a fine of **{fine.amount} gc**, and the posters come down."
    return Message(card=embed(f"🕊️ {name} is pardoned", said, (), MOSS, f"Fine {fine.id}"))


def _case(club: Club) -> tuple[way_back.Case, Terms, bool]:
    case = way_back.case_of(club, club.mine())
    terms = Terms(
        lookups.duellist(club, case.leader), HOUSE_CHAMPION, injuries=club.settings.injuries
    )
    return case, terms, bool(trials.watchmen(club))


async def offer(talk: Talk) -> None:
    case, terms, watchmen = await talk.read(_case)
    leader, buttons = plain(case.leader), []
    fine = f"Nobody has said what {leader} cost. `/hero edit` with `cost` sets the fine."
    if case.fine:
        fine = f"**{case.fine} gc**, and you are pardoned."
        buttons.append(Button(f"Pay the fine · {case.fine} gc", "fine", (case.fine,), GOOD))
    trial = f"Not now. {plain(case.no_trial)}."
    if not case.no_trial:
        asked = talk.house.painter.oddsmaker.quote(
            terms, weapons_offered(terms), talk.visit.place_id
        )
        known = [odds for odds in (await talk.patiently(asked)).values() if odds]
        worst = max(known, key=lambda odds: odds.b_wins, default=None)
        lines = [
            f"{leader} duels the Watch's champion, who picks the weapon. A win is a pardon. A loss"
            " doubles the fine, and the injury stands.",
            f"Against the house: {chance_words(worst, 0)} to win, 💀 {percent(worst.a_dies)}."
            if worst
            else "",
            "A Watchmen's leader may volunteer instead." * watchmen,
        ]
        trial = within(lines)
        buttons.append(Button("Trial by combat", "trial", (), BAD))
    shown = embed(
        f"⚖️ A way back for {plain(case.warband)}",
        "",
        [("The fine", fine), ("Trial by combat", trial)],
        BLOOD,
    )
    await talk.turn(with_home(Message(card=shown, rows=[buttons])))


class Pardons(GoatCog):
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
        weapons, oddsmaker = weapons_offered(duel.terms), self.house.painter.oddsmaker
        quotes = await talk.patiently(oddsmaker.quote(duel.terms, weapons, talk.visit.place_id))
        row = []
        for weapon, odds in quotes.items():
            keys = duel.id, duel.revision, duel.b_hero or 0, weapon.value
            label = WEAPON_NAMES[weapon] + (f" · {chance_words(odds, 1)}" if odds else "")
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

"""Challenging from /goat: a menu of rivals, then a form."""

from bot.campaign.club import Club
from bot.campaign.duelling import challenges
from bot.campaign.tavern import form_choices
from bot.store.duelling import Offer
from bot.store.posts import Post
from bot.store.roster import Warrior
from cogs.cards._warband_menu import warband_menu
from cogs.cards.forms import Answers, Box, Choice, Form
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk


def _terms(for_a_captain: bool) -> Choice:
    """One list for all three, since a form has room for only five fields."""
    return Choice(
        "gear",
        "Terms",
        options={"yield": "To the yield", "shields": "Allow shields", "helmets": "Allow helmets"},
        chosen=["yield"] if for_a_captain else [],
        several=True,
        hint="To the yield, nobody is hurt. Without it, the loser rolls for injury and may die",
        notes={"yield": "The stake counts. 1 XP each, and no gold from the crowd"},
    )


def _heroes(id: str, label: str, heroes: list[Warrior], hint: str | None = None) -> Choice:
    options = {str(w.id): f"{w} · {w.what or 'hero'}, {w.hero.xp} XP" for w in heroes}
    return Choice(id, label, options, list(options)[:1], hint=hint)


def _challenge_form(rival_id: int, fit: form_choices.Duellists) -> Form:
    fields: list[Box | Choice] = [_heroes("hero", "Your hero", fit.mine)]
    if rival_id:
        fields += [
            _heroes("target", "Their hero", fit.theirs, "A captain may challenge only a captain"),
            _terms(for_a_captain=fit.led_by_the_captain),
            Box(
                "stake",
                "Stake",
                hint=f"The gold that each side risks. You have {fit.gold} gc",
                required=False,
            ),
            Box("reason", "The reason, or an insult", required=False),
        ]
    return Form(
        "A challenge" if rival_id else "Practice", "goat-challenge-set", (rival_id,), fields
    )


def _challenge(club: Club, rival_id: int, said: Answers) -> Post:
    def named(field: str) -> str | None:
        picked = said.text(field)
        return str(club.books.heroes.get(int(picked))) if picked.isdigit() else None

    terms = said.chosen("gear")
    offer = Offer(
        stake=said.gold_if_given("stake") or 0,
        shields="shields" in terms,
        helmets="helmets" in terms,
        to_the_yield="yield" in terms,
    )
    opponent_id = challenges.player_of(club, rival_id) if rival_id else None
    wish = challenges.Challenge(
        opponent_id, named("hero"), named("target"), offer, said.text("reason")
    )
    return challenges.challenge(club, wish)


async def open_form(talk: Talk, rival_id: int) -> None:
    """Ask for a challenge to this warband or, with 0, for practice."""
    await talk.ask(_challenge_form(rival_id, await talk.read(form_choices.duellists, rival_id)))


class ChallengeForm(GoatCog):
    """The buttons and the form of a challenge from /goat."""

    @on("goat-challenge")
    async def whom_to_challenge(self, talk: Talk) -> None:
        house = {"0": f"{challenges.HOUSE_CHAMPION.hero.name} · the house champion, for practice"}
        found = await talk.read(form_choices.of_mine, True)
        await talk.turn(warband_menu("Whom do you challenge?", "goat-challenge-whom", found, house))

    @on("goat-challenge-whom")
    async def ask_challenge(self, talk: Talk, _: int) -> None:
        await open_form(talk, int(talk.picked[0]))

    @on("goat-challenge-set")
    async def challenge(self, talk: Talk, rival_id: int) -> None:
        await talk.act(_challenge, rival_id, talk.answers)

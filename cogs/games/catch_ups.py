"""Catch-up, in an organiser's Set-up: a menu, a form, and the one post that it makes."""

from bot.campaign.club import Club, Refusal
from bot.campaign.games import catch_ups, rounds
from bot.campaign.games.catch_up_event import CatchUpView
from bot.store.records import Kind
from bot.store.roster import Warband
from cogs.cards._warband_menu import warband_menu
from cogs.cards.drawings import draws
from cogs.cards.forms import Box, Form
from cogs.cards.message import GOOD, Button, Message, mentions, owners, plain
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk


@draws(Kind.CATCH_UP)
def card(view: CatchUpView) -> Message:
    """It reads like any other act of an organiser's."""
    if not view.catch_up.state.stands:
        which = f"Catch-up {view.catch_up.id}, for {plain(view.warband)}"
        return Message(f"-# {which}, was cancelled by an organiser.")
    by = f" <@{view.decree.organiser_id}>" if view.decree.organiser_id else ""
    ping = owners([view.warband])
    text = f"⚖️ **Organiser**{by}: {plain(view.decree.text)}\n{mentions(ping)}"
    buttons = [Button("Advances", "advances", (), GOOD)] if view.advances_due else []
    return Message(text.strip(), rows=[buttons], ping=ping)


def _candidates(club: Club) -> list[Warband]:
    """The newest first, since it is most often for a latecomer."""
    club.need_organiser()
    if not (found := rounds.entrants(club)):
        raise Refusal("Nobody has a warband yet.")
    return found[::-1]


def _form(gap: catch_ups.Gap) -> Form:
    fields = [
        Box("gold", "Gold crowns", required=False),
        Box("xp", "Experience for each hero and henchman", required=False),
        Box("reason", "Why", "joined late"),
    ]
    intro = (
        f"Its rating is **{gap.rating}**. A typical rating in the club is **{gap.usual_rating}**."
    )
    return Form(f"Catch-up for {gap.warband}", "catch-up-set", (gap.warband.id,), fields, intro)


class CatchingUp(GoatCog):
    """An organiser gives a whole warband gold and experience."""

    @on("catch-up")
    async def for_whom(self, talk: Talk) -> None:
        question = "Which warband is to get catch-up gold and experience?"
        await talk.turn(warband_menu(question, "catch-up-for", await talk.read(_candidates), {}))

    @on("catch-up-for")
    async def ask(self, talk: Talk, _: int) -> None:
        await talk.ask(_form(await talk.read(catch_ups.gap, int(talk.picked[0]))))

    @on("catch-up-set")
    async def give(self, talk: Talk, warband_id: int) -> None:
        said = talk.answers
        crowns = said.gold_if_given("gold") or 0
        xp = said.number("xp", catch_ups.MOST_XP)
        await talk.act(catch_ups.give, warband_id, crowns, xp, said.text("reason"))

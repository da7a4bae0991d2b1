"""Betting from /goat: the duels and fixtures that take bets now."""

from collections.abc import Sequence

from bot.campaign.tavern import form_choices
from bot.store.betting import Fixture
from bot.store.duelling import Duel
from bot.store.roster import Warband
from bot.telling.duel_words import names
from cogs.cards.message import HOME, PRIMARY, Button, Message, clip, plain
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk

_BOOKS_SHOWN = 4
_NOTHING_OPEN = (
    "There is nothing to bet on now. Bets open when two other players agree on a duel or a game."
    " With `/wager` you can bet against another player on anything."
)
_Book = tuple[str, list[Button]]
"""A line, and a row of buttons."""


def _on_a_duel(duel: Duel) -> _Book:
    heroes = names(duel.terms, longest=24)
    row = [*_backing("back", duel.id, heroes), Button("Odds", "details", (duel.id,))]
    return f"⚔️ {plain(' v '.join(heroes))}", row


def _on_a_fixture(fixture: Fixture, players: list[Warband]) -> _Book:
    warbands = [clip(warband.name, 40) for warband in players]
    return f"📅 {plain(' v '.join(warbands))}", _backing("back-game", fixture.id, warbands)


def _backing(action: str, ref: int, runners: Sequence[str]) -> list[Button]:
    return [
        Button(f"Bet on {name}", action, (ref, side), PRIMARY) for side, name in enumerate(runners)
    ]


class OpenBooks(GoatCog):
    """Bet on /goat."""

    @on("goat-bet")
    async def what_to_bet_on(self, talk: Talk) -> None:
        duels, fixtures = await talk.read(form_choices.open_books)
        books = [_on_a_duel(duel) for duel in duels]
        books += [_on_a_fixture(fixture, players) for fixture, players in fixtures]
        lines = [line for line, _ in books[:_BOOKS_SHOWN]]
        if len(books) > _BOOKS_SHOWN:
            lines.append(f"`/bet` offers the other {len(books) - _BOOKS_SHOWN}.")
        text = "\n".join(["Who do you think will win?", *lines]) if books else _NOTHING_OPEN
        rows = [*(row for _, row in books[:_BOOKS_SHOWN]), [Button("My bets", "my-bets"), HOME]]
        await talk.turn(Message(text, rows=rows))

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


def _books(
    duels: list[Duel], fixtures: list[tuple[Fixture, list[Warband]]]
) -> list[tuple[str, list[Button]]]:
    """A line and a row of buttons for each."""

    def book(mark: str, action: str, ref: int, runners: Sequence[str]) -> tuple[str, list[Button]]:
        row = [
            Button(f"Bet on {name}", action, (ref, n), PRIMARY) for n, name in enumerate(runners)
        ]
        if action == "back":
            row.append(Button("Odds", "details", (ref,)))
        return f"{mark} {plain(' v '.join(runners))}", row

    return [
        *(book("⚔️", "back", duel.id, names(duel.terms, 24)) for duel in duels),
        *(
            book("📅", "back-game", f.id, [clip(w.name, 40) for w in players])
            for f, players in fixtures
        ),
    ]


class OpenBooks(GoatCog):
    """Bet on /goat."""

    @on("goat-bet")
    async def what_to_bet_on(self, talk: Talk) -> None:
        books = _books(*await talk.read(form_choices.open_books))
        lines = [line for line, _ in books[:_BOOKS_SHOWN]]
        if len(books) > _BOOKS_SHOWN:
            lines.append(f"`/bet` offers the other {len(books) - _BOOKS_SHOWN}.")
        text = "\n".join(["Who do you think will win?", *lines]) if books else _NOTHING_OPEN
        rows = [*(row for _, row in books[:_BOOKS_SHOWN]), [Button("My bets", "my-bets"), HOME]]
        await talk.turn(Message(text, rows=rows))

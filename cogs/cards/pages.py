"""An illustrated page as a card's picture."""

from bot.telling.page import Page
from cogs.cards.drawings import Picture
from cogs.cards.message import File, plain
from rules.dice import Event
from rules.fortunes import Fortunes
from rules.terms import Terms


def picture(page: Page, duel: tuple[Terms, tuple[Event, ...]] | None = None) -> Picture:
    """The page, to be printed off the event loop, with the duel that it charts."""

    def draw(fortunes: Fortunes | None) -> File:
        from bot.telling import broadsheet  # Pillow is loaded with the first picture

        return File("page.png", broadsheet.draw(page, fortunes), page.in_words())

    return Picture((page, duel), draw, duel)


def as_lines(page: Page) -> list[str]:
    """The page in words, for a card whose picture is not ready."""
    return [
        f"**{column.heading}:** "
        + "; ".join(plain(", ".join(filter(None, row))) for row in column.rows)
        for column in page.columns
    ]

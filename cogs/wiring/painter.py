"""Turning a letter from the outbox into a message. Odds and pictures may come a moment later."""

import logging
from functools import partial

from bot.campaign import views
from bot.campaign.duelling.duel_view import DuelView
from bot.campaign.posts import Letter
from bot.rosters.roster import Roster
from bot.store.records import Kind
from bot.telling.watch import Prices
from cogs.cards import lists
from cogs.cards.drawings import Picture, drawing_of, picture_of
from cogs.cards.message import File, Message
from cogs.duelling import duel_card
from cogs.outlaws import verdict_card
from cogs.wiring.oddsmaker import Oddsmaker
from cogs.wiring.workshop import Workshop
from rules.fortunes import Fortunes
from rules.lists import BUNDLED, Catalogue

log = logging.getLogger(__name__)

_PICTURES_KEPT = 24


class Painter:
    def __init__(self) -> None:
        self.oddsmaker = Oddsmaker()
        self._press = Workshop("pictures", _PICTURES_KEPT)  # a font serves one thread at a time

    def sketch(self, letter: Letter) -> tuple[Message, bool]:
        """The message as it can be shown at once, and whether that is all of it."""
        view = letter.view
        kind = letter.post.kind
        if isinstance(view, views.NoticeView):
            return lists.notice(view, letter.link), True
        if isinstance(view, DuelView) and kind is Kind.DUEL:
            weapons = duel_card.weapons_to_quote(view.duel)
            quotes = self.oddsmaker.at_hand(view.duel.terms, weapons)
            return duel_card.card(view, quotes), len(quotes) == len(weapons)
        if picture := picture_of(kind, view):
            drawn = self._press.done
            return drawing_of(kind)(view, drawn.get(picture.key)), picture.key in drawn
        return drawing_of(kind)(view), True

    async def paint(self, letter: Letter) -> Message:
        """The whole message, however long its odds or its picture take."""
        view = letter.view
        kind = letter.post.kind
        if isinstance(view, DuelView) and kind is Kind.DUEL:
            weapons = duel_card.weapons_to_quote(view.duel)
            quotes = await self.oddsmaker.quote(view.duel.terms, weapons, letter.place_id)
            return duel_card.card(view, quotes)
        if not letter.post.notice and (picture := picture_of(kind, view)):
            return drawing_of(kind)(view, await self.illustrate(picture, letter.place_id))
        return self.sketch(letter)[0]

    async def illustrate(self, picture: Picture, place_id: int) -> File | None:
        fortunes = None
        if picture.duel and picture.key not in self._press.done:
            fortunes = await self.oddsmaker.swings(*picture.duel, place_id)
        return await self._press.make(picture.key, partial(_print, picture, fortunes), place_id)

    async def poster(self, warband_name: str, prices: Prices) -> File:
        return await self._press.run(partial(verdict_card.wanted_poster, warband_name, prices))

    async def sheet(self, roster: Roster, catalogue: Catalogue = BUNDLED) -> list[File]:
        return await self._press.run(partial(_print_sheet, roster, catalogue))

    async def chart(self, ratings: dict[str, list[int]]) -> File:
        return await self._press.run(partial(_print_chart, ratings))

    def close(self) -> None:
        self.oddsmaker.close()
        self._press.close()


def _print(picture: Picture, fortunes: Fortunes | None) -> File | None:
    try:
        return picture.draw(fortunes)
    except Exception:
        log.exception("A picture could not be drawn, so its card goes without")
        return None


def _print_sheet(roster: Roster, catalogue: Catalogue) -> list[File]:
    from bot.telling import sheet

    drawn = sheet.draw(roster, catalogue)
    return [File("roster.png", drawn.picture, drawn.alt_text), File("roster.pdf", drawn.pdf)]


def _print_chart(ratings: dict[str, list[int]]) -> File:
    from bot.telling import ratings_chart

    return File("ratings.png", ratings_chart.draw(ratings), ratings_chart.alt_text(ratings))

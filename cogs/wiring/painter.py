"""Turning a letter from the outbox into a message. Odds and posters may come a moment later."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.campaign import views
from bot.campaign.posts import Letter
from bot.rosters.roster import Roster
from bot.store.records import Kind
from bot.telling.watch import Prices
from cogs.cards import duel, lists, watch
from cogs.cards.drawings import drawing_of
from cogs.cards.message import File, Message
from cogs.wiring.oddsmaker import Oddsmaker


class Painter:
    def __init__(self) -> None:
        self.oddsmaker = Oddsmaker()
        self._press = ThreadPoolExecutor(1, "posters")  # a Pillow font serves one thread at a time

    def sketch(self, letter: Letter) -> tuple[Message, bool]:
        """The message as it can be shown at once, and whether that is all of it."""
        view = letter.view
        if isinstance(view, views.NoticeView):
            return lists.notice(view, letter.link), True
        if isinstance(view, views.DuelView) and letter.post.kind is Kind.DUEL:
            weapons = duel.weapons_to_quote(view.duel)
            quotes = self.oddsmaker.at_hand(view.duel.terms, weapons)
            return duel.card(view, quotes), len(quotes) == len(weapons)
        whole = not (isinstance(view, views.VerdictView) and watch.has_poster(view.verdict))
        return drawing_of(letter.post.kind)(view), whole

    async def paint(self, letter: Letter) -> Message:
        view = letter.view
        if isinstance(view, views.DuelView) and letter.post.kind is Kind.DUEL:
            weapons = duel.weapons_to_quote(view.duel)
            return duel.card(view, await self.oddsmaker.quote(view.duel.terms, weapons))
        if isinstance(view, views.VerdictView) and watch.has_poster(view.verdict):
            name = view.warbands[view.verdict.accused_id].name
            return watch.verdict(view, await self.poster(name, view.verdict.prices))
        return self.sketch(letter)[0]

    async def poster(self, warband_name: str, prices: Prices) -> File:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._press, _print, warband_name, prices)

    async def sheet(self, roster: Roster) -> list[File]:
        return await asyncio.get_running_loop().run_in_executor(self._press, _print_sheet, roster)

    async def chart(self, ratings: dict[str, list[int]]) -> File:
        return await asyncio.get_running_loop().run_in_executor(self._press, _print_chart, ratings)

    def close(self) -> None:
        self.oddsmaker.close()
        self._press.shutdown(wait=False, cancel_futures=True)


def _print(warband_name: str, prices: Prices) -> File:
    from bot.telling import poster  # Pillow is loaded only once somebody is outlawed

    return File(
        "wanted.png", poster.draw(warband_name, prices), poster.alt_text(warband_name, prices)
    )


def _print_sheet(roster: Roster) -> list[File]:
    from bot.telling import sheet

    drawn = sheet.draw(roster)
    return [File("roster.png", drawn.picture, drawn.alt_text), File("roster.pdf", drawn.pdf)]


def _print_chart(ratings: dict[str, list[int]]) -> File:
    from bot.telling import chart

    return File("ratings.png", chart.draw(ratings), chart.alt_text(ratings))

"""Every roll of a fought duel, a page at a time."""

from bot.campaign.duelling.duel_view import DuelView
from bot.store.duelling import Bout, Duel
from bot.telling.rolls import every_roll
from cogs.cards.message import ASH, Button, Message, embed, pager
from cogs.duelling import _duel_lines

_ROLLS_A_PAGE = 30
_ROOM_FOR_A_TURN = 6  # with fewer lines left than this, a turn begins on the next page


def rolls(view: DuelView, page: int) -> Message:
    """One page of the rolls, counted from 0."""
    duel = view.duel
    bout = view.bout
    assert bout
    pages = _pages(duel, bout)
    page = min(page, len(pages) - 1)
    footer = f"Page {page + 1} of {len(pages)}"
    buttons = pager("rolls-page", duel.id, page, more=page + 1 < len(pages))
    if not duel.report:
        footer += f" · seed {duel.seed} · nonce {bout.nonce} · rules version {bout.rules_version}"
        buttons.append(Button("Record", "duel-record", (duel.id,)))
    text = "\n".join(pages[page])
    shown = embed(f"Every roll of duel {duel.id}", text, colour=ASH, footer=footer)
    return Message(card=shown, rows=[buttons])


def _pages(duel: Duel, bout: Bout) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    for is_heading, line in every_roll(bout.outcome.log, _duel_lines.short_names(duel), duel.terms):
        room = _ROLLS_A_PAGE - len(pages[-1])
        if room == 0 or (is_heading and room <= _ROOM_FOR_A_TURN):
            pages.append([])
        pages[-1].append(f"**{line}**" if is_heading else line)
    return pages

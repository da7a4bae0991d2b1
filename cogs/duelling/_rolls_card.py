"""Every roll of a fought duel, a page at a time."""

from bot.campaign.duelling.duel_view import DuelView
from bot.telling.rolls import every_roll
from cogs.cards.message import ASH, Button, Message, embed, pager
from cogs.duelling.result_card import _short_names

_ROLLS_A_PAGE = 30


def rolls(view: DuelView, page: int) -> Message:
    duel, bout = view.duel, view.bout
    assert bout
    sheets: list[list[str]] = [[]]
    for heading, line in every_roll(bout.outcome.log, _short_names(view), duel.terms):
        if len(sheets[-1]) >= _ROLLS_A_PAGE - (6 if heading else 0):  # break between turns if near
            sheets.append([])
        sheets[-1].append(f"**{line}**" if heading else line)
    pages = len(sheets)
    page = min(page, pages - 1)
    text = "\n".join(sheets[page])
    footer = f"Page {page + 1} of {pages}"
    buttons = pager("rolls-page", duel.id, page, page + 1 < pages)
    if not duel.report:
        footer += f" · seed {duel.seed} · nonce {bout.nonce} · rules version {bout.rules_version}"
        buttons.append(Button("Record", "duel-record", (duel.id,)))
    return Message(
        card=embed(f"Every roll of duel {duel.id}", text, (), ASH, footer), rows=[buttons]
    )

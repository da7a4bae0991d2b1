"""The one card that follows a duel from the challenge to its end."""

from bot.campaign.duelling.duel_view import DuelView
from bot.campaign.listing import state_words
from bot.store.duelling import ACCEPTED, OFFERS, Bout, Duel, DuelState
from bot.store.records import Kind
from bot.telling.duel_words import headline
from cogs.cards.drawings import draws
from cogs.cards.message import ASH, Button, Message, embed, plain, within
from cogs.duelling import _accepted_card, _duel_lines, _offer_card
from cogs.duelling.inspection import Quotes
from rules.dice import seal
from rules.duel import weapons_offered
from rules.terms import Weapon


@draws(Kind.DUEL)
def card(view: DuelView, quotes: Quotes | None = None) -> Message:
    """The card for the stage that the duel has reached, with any odds that are known by now."""
    duel = view.duel
    if duel.state in OFFERS and duel.trial:
        return _offer_card.call_for_a_champion(view)
    if duel.state in OFFERS:
        return _offer_card.card(view, quotes or {})
    if duel.state in (*ACCEPTED, DuelState.RECORDED):
        return _accepted_card.card(view, quotes or {})
    if duel.state is DuelState.FOUGHT and view.bout:
        return _fought(duel, view.bout)
    return _came_to_nothing(duel)


def _fought(duel: Duel, bout: Bout) -> Message:
    # The winner is hidden as a spoiler, since the result may still be being told below.
    result = f"Fought: ||{plain(headline(duel.terms, bout.outcome))}||."
    shown = embed(
        " v ".join(_duel_lines.hero_names(duel)),
        within([_duel_lines.insult(duel), result], 3000),
        colour=ASH,
        footer=_duel_lines.footer(duel),
    )
    row = [Button("Every roll", "rolls", (duel.id,)), _duel_lines.details_button(duel)]
    return Message(card=shown, rows=[row])


def _came_to_nothing(duel: Duel) -> Message:
    title = f"{' v '.join(_duel_lines.hero_names(duel))}: {state_words(duel.state)}"
    ending = plain(duel.remark)
    if duel.offer.stake:
        ending += " Every stake goes back."
    said = within([_duel_lines.insult(duel), ending], 3000)
    return Message(card=embed(title, said, colour=ASH, footer=_duel_lines.footer(duel)))


def weapons_to_quote(duel: Duel) -> list[Weapon]:
    """The weapons whose odds its card shows."""
    if duel.state in OFFERS and not duel.trial:
        return weapons_offered(duel.terms)
    if duel.state is DuelState.BETTING:
        return [duel.terms.weapon]
    return []


def small_print(duel: Duel) -> list[str]:
    """The lines that end its Details."""
    lines = []
    if not duel.practice and not duel.terms.to_the_yield:
        lines.append("Any gold from the crowd is D6 x 6 gc.")
    if not duel.report:
        lines.append(f"The dice are sealed, so nobody can change them: `{seal(duel.seed)}`")
    return lines

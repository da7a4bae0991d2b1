"""The private page that offers an outlaw the fine or a trial."""

from bot.campaign.club import Club
from bot.campaign.outlaws import trials, way_back
from bot.store.duelling import CHALLENGER
from bot.telling.words import percent
from cogs.cards.message import (
    BAD,
    BLOOD,
    GOOD,
    Button,
    Message,
    embed,
    plain,
    with_home,
    within,
)
from cogs.duelling.inspection import chance_words
from cogs.wiring.talk import Talk
from rules.duel import weapons_offered
from rules.odds import Odds
from rules.terms import Terms


def _case(club: Club) -> tuple[way_back.Case, Terms, bool]:
    """This player's case, his terms against the house, and whether a Watchman could volunteer."""
    case = way_back.case_of(club, club.mine())
    return case, trials.opening_terms(club, case.leader), bool(trials.watchmen(club))


async def offer(talk: Talk) -> None:
    """Show an outlaw what each way back would cost or risk, with its button."""
    case, terms, has_watchmen = await talk.read(_case)
    buttons = []
    if case.fine:
        fine = f"**{case.fine} gc**, and you are pardoned."
        buttons.append(Button(f"Pay the fine · {case.fine} gc", "fine", (case.fine,), GOOD))
    else:
        leader = plain(case.leader)
        fine = f"Nobody has said what {leader} cost. `/hero edit` with `cost` sets the fine."
    if case.no_trial:
        trial = f"Not now. {plain(case.no_trial)}."
    else:
        trial = _trial_words(case, await _worst_odds(talk, terms), has_watchmen)
        buttons.append(Button("Trial by combat", "trial", style=BAD))
    shown = embed(
        f"⚖️ A pardon for {plain(case.warband)}",
        fields=[("The fine", fine), ("Trial by combat", trial)],
        colour=BLOOD,
    )
    await talk.turn(with_home(Message(card=shown, rows=[buttons])))


async def _worst_odds(talk: Talk, terms: Terms) -> Odds | None:
    """With the weapon that the house champion would pick."""
    asked = talk.house.painter.oddsmaker.quote(terms, weapons_offered(terms), talk.visit.place_id)
    quotes = await talk.patiently(asked)
    return max(filter(None, quotes.values()), key=lambda odds: odds.b_wins, default=None)


def _trial_words(case: way_back.Case, odds: Odds | None, has_watchmen: bool) -> str:
    lines = [
        f"{plain(case.leader)} duels the house champion, who picks the weapon. A win is a pardon."
        " A loss doubles the fine, and any injury is real."
    ]
    if odds:
        chance = chance_words(odds, CHALLENGER)
        lines.append(f"Against him: {chance} to win, 💀 {percent(odds.a_dies)} to die.")
    if has_watchmen:
        lines.append("A Watchmen's leader may volunteer instead.")
    return within(lines)

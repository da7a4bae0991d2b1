"""The private page that offers an outlaw the fine or a trial."""

from bot.campaign import lookups
from bot.campaign.club import Club
from bot.campaign.duelling.challenges import HOUSE_CHAMPION
from bot.campaign.outlaws import trials, way_back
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
from rules.terms import Terms


def _case(club: Club) -> tuple[way_back.Case, Terms, bool]:
    case = way_back.case_of(club, club.mine())
    terms = Terms(
        lookups.duellist(club, case.leader), HOUSE_CHAMPION, injuries=club.settings.injuries
    )
    return case, terms, bool(trials.watchmen(club))


async def offer(talk: Talk) -> None:
    case, terms, watchmen = await talk.read(_case)
    leader, buttons = plain(case.leader), []
    fine = f"Nobody has said what {leader} cost. `/hero edit` with `cost` sets the fine."
    if case.fine:
        fine = f"**{case.fine} gc**, and you are pardoned."
        buttons.append(Button(f"Pay the fine · {case.fine} gc", "fine", (case.fine,), GOOD))
    trial = f"Not now. {plain(case.no_trial)}."
    if not case.no_trial:
        asked = talk.house.painter.oddsmaker.quote(
            terms, weapons_offered(terms), talk.visit.place_id
        )
        known = [odds for odds in (await talk.patiently(asked)).values() if odds]
        worst = max(known, key=lambda odds: odds.b_wins, default=None)
        lines = [
            f"{leader} duels the Watch's champion, who picks the weapon. A win is a pardon. A loss"
            " doubles the fine, and the injury stands.",
            f"Against the house: {chance_words(worst, 0)} to win, 💀 {percent(worst.a_dies)}."
            if worst
            else "",
            "A Watchmen's leader may volunteer instead." * watchmen,
        ]
        trial = within(lines)
        buttons.append(Button("Trial by combat", "trial", (), BAD))
    shown = embed(
        f"⚖️ A way back for {plain(case.warband)}",
        "",
        [("The fine", fine), ("Trial by combat", trial)],
        BLOOD,
    )
    await talk.turn(with_home(Message(card=shown, rows=[buttons])))

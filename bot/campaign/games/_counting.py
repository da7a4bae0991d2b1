"""Making a battle stop counting as a game played: for a void, or because it was a walkover."""

from bot.campaign import changes, gold
from bot.campaign.club import Club
from bot.campaign.events import reliance
from bot.campaign.games import income
from bot.campaign.outlaws import verdicts
from bot.store.games import Battle
from bot.store.records import Kind


def uncount(club: Club, battle: Battle) -> list[str]:
    """It is no scenario fought, and the Fear that it spent is back. Returns the news of that."""
    for side in club.books.sides.of(battle.id):
        side.counts = False
        club.books.sides.save(side)
        verdicts.weigh_again(club, side)
    news = []
    for fear in club.books.fears.spent_in(battle.id):
        fear.spent_in = None
        club.books.fears.save(fear)
        news.append(f"{club.books.heroes.get(fear.hero_id)} is afraid again.")
    return news


def why_not_a_walkover(club: Club, battle: Battle) -> str | None:
    """Why a confirmed battle can no longer be amended to a walkover, if it cannot."""
    parts, later = reliance.resting_on(club, battle.cause)
    aftermaths = club.books.aftermaths.after(battle.id)
    found = [
        *(row.cause for row in aftermaths if row.state.stands),
        *(row.cause for row in club.books.verdicts.on(battle.id) if row.state.stands),
        *(cause for cause in [*parts, *later] if cause.kind is not Kind.FIXTURE),
    ]
    if not found:
        return None
    return (
        f"Battle {battle.id} was played, as shown by {', '.join(dict.fromkeys(found))}. Ask an"
        " organiser to void the battle, and then report the walkover."
    )


def make_a_walkover(club: Club, battle: Battle) -> None:
    """Take back all that confirming it did, and any income entered for it."""
    changes.undo(club, battle.cause)
    for side in club.books.sides.of(battle.id):
        purse = gold.treasury(side.warband_id)
        memo = "Watchmen's pay, taken back"
        gold.move(club, purse, gold.OUTSIDE, side.pay, battle.cause, memo, again=True)
        side.pay = 0
        side.earned = None
        income.pay_income(club, side)
    uncount(club, battle)
    battle.due_at = 0
    club.books.clear_deadline(Kind.BATTLE, battle.id)

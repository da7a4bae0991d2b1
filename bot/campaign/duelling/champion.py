"""The club's champion. The title passes to whoever beats him or, if vacant, to the next winner."""

from bot.campaign.club import Club
from bot.campaign.roster import whole
from bot.store.duelling import Duel
from bot.store.roster import Warrior


def holder(club: Club) -> Warrior | None:
    """The champion, if there is one. He is found from the duels that stand, so a void undoes it."""
    duel = club.books.duels.last_title_bout()
    if duel is None or duel.winner is None:
        return None
    winner = club.books.heroes.get(duel.heroes[duel.winner])
    warband = club.warband(winner.warband_id)
    if not whole.on_roster(winner) or not warband.owner_id or warband.retired:
        return None  # nobody could ever take it from one who cannot be challenged
    return winner


def at_stake(champion: Warrior | None, duel: Duel) -> bool:
    """Whether this duel is for the title, when this hero holds it or nobody does."""
    if duel.practice or duel.b_hero is None:
        return False
    return champion is None or champion.id in duel.heroes


def contest(club: Club, duel: Duel) -> None:
    """Note that a duel was for the title. Call it with the winner known, before any fate."""
    champion = holder(club)
    if duel.winner is not None and at_stake(champion, duel):
        duel.title_bout = club.books.duels.title_bouts() + 1
        duel.title_from = champion.id if champion else None

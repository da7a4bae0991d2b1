"""The club's champion. The title passes to whoever beats him or, if vacant, to the next winner."""

from bot.campaign.club import Club
from bot.campaign.roster import whole
from bot.store.duelling import Duel
from bot.store.roster import Warrior


def holder(club: Club) -> Warrior | None:
    """Found from the duels that stand, so that a void gives the title back."""
    duel = club.books.duels.last_title_bout()
    if duel is None or duel.winner is None:
        return None
    winner = club.books.heroes.get(duel.heroes[duel.winner])
    warband = club.warband(winner.warband_id)
    # Nobody could ever take it from one who is out of reach of a challenge.
    return winner if whole.on_roster(winner) and warband.owner_id and not warband.retired else None


def at_stake(champion: Warrior | None, duel: Duel) -> bool:
    real = not duel.practice and duel.b_hero is not None
    return real and (champion is None or champion.id in duel.heroes)


def contest(club: Club, duel: Duel) -> None:
    """Call it once the winner is known, and before the loser meets his fate."""
    champion = holder(club)
    if duel.winner is not None and at_stake(champion, duel):
        duel.title_bout = club.books.duels.title_bouts() + 1
        duel.title_from = champion.id if champion else None

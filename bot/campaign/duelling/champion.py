"""The club's champion. The title passes to whoever beats him or, if vacant, to the next winner.

Where the club plays the champion's duty, he also loses it by refusing a challenge to the yield.
"""

from bot.campaign.club import DAY, Club
from bot.campaign.duelling import _fear
from bot.campaign.roster import whole
from bot.store.duelling import Duel, DuelState
from bot.store.roster import Warrior

_DAYS_OF_REST = 7  # after winning or defending the title


def holder(club: Club) -> Warrior | None:
    """The champion, if there is one. He is found from the duels that stand, so a void undoes it."""
    duel = club.books.duels.last_title_bout()
    if duel is None:
        return None
    hero_id = duel.title_to if duel.winner is None else duel.heroes[duel.winner]
    assert hero_id
    winner = club.books.heroes.get(hero_id)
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


def duty_from(club: Club, offer: Duel) -> float | None:
    """The time from which refusing this offer costs the title. None if it cannot, as it stands."""
    in_force = offer.settings.champions_duty and club.settings.champions_duty
    if not in_force or offer.state is not DuelState.OFFERED or not offer.terms.to_the_yield:
        return None
    champion = holder(club)
    if champion is None or champion.id != offer.b_hero or _fear.excuse(club, offer):
        return None
    last_bout = club.books.duels.last_title_bout()
    assert last_bout
    rested_at = last_bout.fought_at + _DAYS_OF_REST * DAY
    return rested_at if rested_at <= offer.due_at else None


def _binds_him(club: Club, offer: Duel) -> bool:
    since = duty_from(club, offer)
    return since is not None and since <= club.now


def forfeit(club: Club, refused: Duel) -> Warrior | None:
    """If refusing this offer costs the title, note so on it, and return who takes the title.

    That is whoever has waited longest for an answer. Call it while the offer is still open.
    """
    if not _binds_him(club, refused):
        return None
    oldest = next(offer for offer in club.books.duels.open() if _binds_him(club, offer))
    refused.title_bout = club.books.duels.title_bouts() + 1
    refused.title_from = refused.b_hero
    refused.title_to = oldest.a_hero
    refused.fought_at = club.now  # the new champion's days of rest count from it
    return club.books.heroes.get(oldest.a_hero)

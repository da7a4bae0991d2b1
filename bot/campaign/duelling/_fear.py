"""A hero who declines a challenge will Fear the challenger in their next battle."""

from bot.campaign.club import Club
from bot.campaign.roster import availability
from bot.store.duelling import CHALLENGED, Duel, Fear
from rules.duel import cannot_shoot
from rules.psychology import fearless


def spared_fear(club: Club, duel: Duel) -> str | None:
    """Why declining would bring no Fear today, if it would not."""
    return excuse(club, duel) or _immunity(duel)


def excuse(club: Club, duel: Duel) -> str | None:
    """Why any hero could decline this challenge today with no shame, if he could."""
    if duel.practice:
        return "It is only practice."
    for hero_id in duel.heroes:
        if other := availability.engagement(club, hero_id):
            return f"Declining brings no Fear while a hero is in duel {other.id}."
    return _unfair_terms(duel)


def spared_by_the_terms(duel: Duel) -> str | None:
    """Why declining these terms would bring no Fear on any day, if it would not."""
    return _unfair_terms(duel) or _immunity(duel)


def _unfair_terms(duel: Duel) -> str | None:
    if duel.terms.a.breaches:
        return "Declining brings no Fear, because the challenger breaks the code."
    if cannot_shoot(duel.terms.a):
        return "Declining brings no Fear, because the challenger cannot use pistols."
    if duel.terms_refused:
        return "Declining brings no Fear, because the challenger refused the new terms."
    return None


def _immunity(duel: Duel) -> str | None:
    if fearless(duel.terms.b, foe=duel.terms.a):
        return f"{duel.terms.b.hero.name} is immune to Fear."
    return None


def frighten(club: Club, duel: Duel) -> str:
    """Give the challenged hero his Fear, unless he is spared it. Returns the news either way."""
    if spared := spared_fear(club, duel):
        return spared
    club.books.fears.add(Fear(duel.id, hero_id=duel.heroes[CHALLENGED], feared_id=duel.a_hero))
    return f"{duel.terms.b.hero.name} will Fear {duel.terms.a.hero.name} in their next battle."

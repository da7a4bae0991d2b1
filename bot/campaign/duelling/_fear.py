"""The Fear that comes of declining a challenge."""

from bot.campaign import lookups
from bot.campaign.club import Club
from bot.store.duelling import Duel, Fear
from rules.duel import cannot_shoot
from rules.psychology import fearless


def spared_fear(club: Club, duel: Duel) -> str | None:
    """Why declining would bring no Fear, if it would not."""
    if duel.practice:
        return "It is only practice."
    for hero_id in duel.heroes:
        if other := lookups.engagement(club, hero_id):
            return f"While it waits for duel {other.id}, it brings no Fear."
    return _never_afraid(duel)


def _never_afraid(duel: Duel) -> str | None:
    if duel.terms.a.breaches:
        return "There is no Fear in refusing one who breaks the code."
    if cannot_shoot(duel.terms.a):
        return "There is no Fear in refusing one who leaves no choice of weapon."
    if duel.terms_refused:
        return "There is no Fear in declining, since the terms asked for were refused."
    if fearless(duel.terms.b, foe=duel.terms.a):
        return f"{duel.terms.b.hero.name} is immune to Fear."
    return None


def _frighten(club: Club, duel: Duel) -> str:
    if spared := spared_fear(club, duel):
        return spared
    club.books.fears.add(Fear(duel.id, duel.heroes[1], duel.a_hero))
    return f"{duel.terms.b.hero.name} will Fear {duel.terms.a.hero.name} in their next battle."

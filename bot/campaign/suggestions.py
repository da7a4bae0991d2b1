"""Names for autocomplete. It only suggests, so every use case resolves the name again."""

from bot.campaign import lookups
from bot.campaign.betting import pool_bets
from bot.campaign.captivity import captives
from bot.campaign.club import Club
from bot.campaign.games import fixtures
from bot.campaign.roster import availability
from rules.catalogue import find_type
from rules.code import doses
from rules.injuries import Status


def warbands(club: Club) -> list[str]:
    return [name for name, _ in lookups.warband_names(club)]


def heroes(club: Club, warband: str | None, fallen_too: bool = False) -> list[str]:
    of = club.books.heroes.of if fallen_too else club.books.heroes.with_henchmen
    found = of(lookups.find_warband(club, warband).id)
    return [str(warrior) for warrior in found if fallen_too or not warrior.status.gone]


def duellists(club: Club, user_id: int | None) -> list[str]:
    warband = club.mine() if user_id is None else club.theirs(user_id)
    found = lookups.living(club, warband.id)
    return [str(w) for w in found if w.status is Status.ACTIVE and not w.hero.hired_sword]


def classes(club: Club) -> list[str]:
    kind = find_type(club.mine().type)
    return [unit.name for unit in kind.units if unit.race != "-"] if kind else []


def drugs(club: Club, hero: str | None) -> list[str]:
    owned = doses(availability.duellist(club, lookups.find_hero(club, club.mine(), hero)))
    return [*map(str, owned), *([", ".join(owned)] if len(owned) > 1 else [])]


def runners(club: Club) -> list[str]:
    return [name for name, _ in (*pool_bets.runners(club), *fixtures.runners(club))]


def prisoners(club: Club, own_too: bool) -> list[str]:
    return [name for name, _ in captives.prisoners(club, own_too)]

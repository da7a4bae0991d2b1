"""Names for autocomplete. It only suggests, so every use case resolves the name again."""

from bot.campaign import lookups
from bot.campaign.betting import fixture_bets, pool_bets
from bot.campaign.captivity import captives
from bot.campaign.club import Club
from bot.campaign.roster import availability
from rules.code import doses
from rules.injuries import Status


def warbands(club: Club) -> list[str]:
    """Every warband of the season, those playing first."""
    return [name for name, _ in lookups.warband_names(club)]


def heroes(club: Club, warband: str | None, fallen_too: bool = False) -> list[str]:
    """A warband's living warriors and groups or, with `fallen_too`, every hero that it has had."""
    warband_id = lookups.find_warband(club, warband).id
    if fallen_too:
        return [str(warrior) for warrior in club.books.heroes.of(warband_id)]
    everyone = club.books.heroes.with_henchmen(warband_id)
    return [str(warrior) for warrior in everyone if not warrior.status.gone]


def duellists(club: Club, user_id: int | None) -> list[str]:
    """That player's heroes who could duel, or the visitor's own."""
    warband = club.mine() if user_id is None else club.theirs(user_id)
    found = lookups.living(club, warband.id)
    return [str(w) for w in found if w.status is Status.ACTIVE and not w.hero.hired_sword]


def classes(club: Club) -> list[str]:
    """The classes on the list of the visitor's warband."""
    kind = club.catalogue.list_named(club.mine().type)
    return [each.name for each in kind.classes if each.gains_xp] if kind else []


def drugs(club: Club, hero: str | None) -> list[str]:
    """Each drug that this hero carries, and then all of them together."""
    owned = doses(availability.duellist(club, lookups.find_hero(club, club.mine(), hero)))
    choices = [str(drug) for drug in owned]
    if len(owned) > 1:
        choices.append(", ".join(owned))
    return choices


def runners(club: Club) -> list[str]:
    """The heroes and warbands that can be bet on now."""
    return [name for name, _ in (*pool_bets.runners(club), *fixture_bets.runners(club))]


def prisoners(club: Club, own_too: bool) -> list[str]:
    """The captives whom the visitor holds and, with `own_too`, his own who are held."""
    return [name for name, _ in captives.prisoners(club, own_too)]

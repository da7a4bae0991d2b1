"""The two heroes of a duel: what they bring, whether they can meet, and how they stand today."""

from collections.abc import Iterable
from dataclasses import replace

from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import stances
from bot.campaign.roster import availability
from bot.store.duelling import Duel, DuelState
from rules import RULES_VERSION
from rules.code import doses, possible_breaches, taken
from rules.duel import weapons_offered
from rules.items import identify
from rules.lists import Word
from rules.psychology import unliving
from rules.readings import reading_of, sealed_terms
from rules.terms import Breach, Duellist, Terms
from rules.traits import Trait


def prepared(
    club: Club, duellist: Duellist, drug_names: Iterable[str], breaches: tuple[Breach, ...]
) -> Duellist:
    """The duellist with these drugs and breaches of the code. Raises `Refusal` if he lacks one."""
    drugs = [_dose_called(club, typed, duellist) for typed in drug_names]
    if breaches and not club.settings.breaches:
        raise Refusal(
            "This club does not allow the code to be broken. Leave the breach option out."
        )
    for breach in breaches:
        if breach not in possible_breaches(duellist):
            lack = (
                "owns no heavier armour"
                if breach is Breach.ARMOUR
                else "has no free hand for a second blade"
            )
            raise Refusal(f"{duellist.hero.name} {lack}, and so cannot break the code that way.")
    return replace(duellist, drugs=tuple(dict.fromkeys(drugs)), breaches=breaches)


def _dose_called(club: Club, typed: str, duellist: Duellist) -> Trait:
    name = duellist.hero.name
    if unliving(duellist):
        raise Refusal(f"Drugs do nothing for {name}. Leave the drug out.")
    if reading_of(duellist).has(Word.BARS, "drugs"):
        raise Refusal(f"The warband's rules do not let {name} take drugs. Leave the drug out.")
    drug = identify(typed, catalogue=club.catalogue).trait
    if drug is None or drug not in doses(duellist):
        owned = ", ".join(doses(duellist)) or "none"
        raise Refusal(f"{name} has no dose of {typed} (doses: {owned}). /hero edit adds one.")
    return drug


def obstacle(club: Club, duel: Duel) -> str | None:
    """Why these two cannot meet at all, if they cannot."""
    for hero_id in duel.heroes:
        if why := availability.unfit(club, club.books.heroes.get(hero_id), duel.practice):
            return why
    # Either player may record a table duel, so its first hero need not be the challenger.
    if duel.terms.a.captain and not duel.terms.b.captain and duel.state is not DuelState.RECORDED:
        return f"{duel.terms.a.hero.name} is a captain, and may challenge only the opposing captain"
    if not weapons_offered(duel.terms):
        return "Neither hero could ever wound the other"
    return None


def terms_today(club: Club, duel: Duel) -> Terms:
    """The duel's terms, with both heroes and the club's rules as they are today."""
    challenger = _refreshed(club, duel.terms.a, duel.a_hero)
    challenged = duel.terms.b  # the house champion never changes
    if duel.b_hero is not None:
        challenged = _refreshed(club, duel.terms.b, duel.b_hero)
    return replace(
        duel.terms,
        a=challenger,
        b=challenged,
        injuries=club.settings.injuries,
        with_stances=stances.are_played(club, duel.state),
    )


def under_todays_rules(club: Club, terms: Terms) -> Terms:
    """The terms that a duel is accepted on: an offer may date from an older rules version."""
    return sealed_terms(terms.under(RULES_VERSION), club.catalogue)


def _refreshed(club: Club, old: Duellist, hero_id: int) -> Duellist:
    """He keeps those of his drugs and breaches that he still has the means for."""
    new = replace(availability.duellist(club, club.books.heroes.get(hero_id)), drugs=old.drugs)
    breaches = tuple(breach for breach in old.breaches if breach in possible_breaches(new))
    return replace(new, drugs=taken(new), breaches=breaches)

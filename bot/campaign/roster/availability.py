"""Whether a warrior is free to duel, and whether he is free to be changed."""

from bot.campaign.club import Club, Refusal
from bot.campaign.postbattle import holds
from bot.campaign.roster.leaders import captain
from bot.store.duelling import Duel
from bot.store.roster import Warrior
from bot.telling.duel_words import STATUS_WORDS
from bot.telling.words import plural
from rules.injuries import Status
from rules.readings import sealed
from rules.terms import Duellist


def unfit(club: Club, warrior: Warrior, practice: bool = False) -> str | None:
    """Why he cannot duel, if he cannot."""
    if club.warband(warrior.warband_id).retired:
        return f"{club.warband(warrior.warband_id)} has retired"
    if warrior.status is not Status.ACTIVE:
        return f"{warrior} {STATUS_WORDS[warrior.status]}"
    if warrior.hero.hired_sword:
        return f"{warrior} is a hired sword, and only heroes duel"
    if warrior.misses and not practice:
        return f"{warrior} must first miss {plural(warrior.misses, 'game')}"
    if warrior.rest_until > club.now and not practice:
        return f"{warrior} is resting after a duel"
    return None


def engagement(club: Club, hero_id: int) -> Duel | None:
    """The accepted duel that he has yet to fight."""
    return club.books.duels.pledging(hero_id)


def need_free(club: Club, warrior: Warrior) -> None:
    """Refuse to change a warrior who is pledged to a duel, or held by an unfinished aftermath."""
    holds.need_not_held(club, warrior)
    if duel := engagement(club, warrior.id):
        raise Refusal(f"{warrior} is in duel {duel.id}. Try again once it is fought.")


def duellist(club: Club, warrior: Warrior) -> Duellist:
    """A hero as he would come to a duel today, sealed with what the lists say of him."""
    warband = club.warband(warrior.warband_id)
    as_he_stands = Duellist(
        warrior.hero,
        warband=warband.name,
        warband_type=warband.type,
        captain=captain(club, warband) is warrior,
        former_names=warrior.former_names,
        former_warband_names=warband.former_names,
    )
    return sealed(as_he_stands, club.catalogue)

"""Trial by combat, against a Watchmen's leader who volunteers, or else the house champion."""

from dataclasses import replace

from bot.campaign import lookups
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.duelling import calling_off, duel_state, duellists, duels
from bot.campaign.duelling.challenges import HOUSE_CHAMPION
from bot.campaign.outlaws import bounty_prices, way_back
from bot.campaign.roster import availability, leaders
from bot.store.duelling import Duel, DuelState, Offer
from bot.store.posts import Post
from bot.store.records import Kind
from bot.store.roster import Warband, Warrior
from rules.chances import TooHeavy
from rules.duel import weapons_offered
from rules.odds import odds
from rules.terms import Terms, Weapon
from rules.watch import Standing

_EFFORT = 100_000  # these odds hold up the database


def against_the_house(club: Club, leader: Warrior) -> Terms:
    """The terms of this leader's trial, with the weapon that is best for the house champion."""
    terms = opening_terms(club, leader)

    def his_chance(weapon: Weapon) -> float:
        try:
            return odds(replace(terms, weapon=weapon), _EFFORT).b_wins
        except TooHeavy:
            return 0

    return replace(terms, weapon=max(weapons_offered(terms), key=his_chance, default=Weapon.SWORD))


def opening_terms(club: Club, leader: Warrior) -> Terms:
    """This leader against the house champion, before a weapon is picked."""
    return Terms(
        a=availability.duellist(club, leader),
        b=HOUSE_CHAMPION,
        injuries=club.settings.injuries,
        with_stances=club.settings.stances,
    )


def watchmen(club: Club, passed: tuple[int, ...] = ()) -> list[Warband]:
    """The warbands that could volunteer, leaving out those that have `passed`."""
    playing = club.books.warbands.playing()
    return [each for each in playing if each.id not in passed and _could_volunteer(club, each)]


def _could_volunteer(club: Club, warband: Warband) -> bool:
    if warband.standing is not Standing.WATCHMEN or not warband.owner_id or warband.away:
        return False
    leader = leaders.captain(club, warband)
    return leader is not None and not availability.unfit(club, leader)


def demand(club: Club) -> Post:
    """An outlaw demands a trial. It waits up to a day for a volunteer, if there could be one."""
    case = way_back.case_of(club, club.mine())
    if case.no_trial:
        raise Refusal(f"{case.no_trial}, so there is no trial now. The fine can still be paid.")
    availability.need_free(club, case.leader)
    duel = Duel(
        a_warband=case.warband.id,
        b_warband=None,
        a_hero=case.leader.id,
        b_hero=None,
        terms=opening_terms(club, case.leader),
        offer=Offer(),
        stake=0,
        settings=club.settings,
        seed=club.new_seed(),
        channel_id=club.here,
        trial=case.trial,
    )
    if why := duellists.obstacle(club, duel):
        raise Refusal(f"{why}, so there is no trial. The fine can still be paid.")
    bounty_prices.note_prices(duel, club.catalogue)
    club.books.duels.add(duel)
    club.log(f"Duel {duel.id}: {case.warband} demands trial by combat.")
    if not watchmen(club):
        return house_fights(club, duel)
    return duel_state.due_at(club, duel, min(club.expiry, club.now + DAY))


def house_fights(club: Club, duel: Duel) -> Post:
    """Nobody has volunteered, so the house champion takes the trial."""
    leader = club.books.heroes.get(duel.a_hero)
    if other := availability.engagement(club, leader.id):
        why = f"{leader} is in duel {other.id}, and can demand a trial again after it."
        return calling_off.close(club, duel, DuelState.CALLED_OFF, why, tell=duel.warbands)
    duel.terms = against_the_house(club, leader)
    return duels.begin(club, duel, duel.terms.weapon)


def _open_to_me(club: Club, duel_id: int, revision: int | None = None) -> tuple[Duel, Warband]:
    duel = duel_state.load(club, duel_id, [DuelState.OFFERED], revision=revision)
    if not duel.trial or club.mine().standing is not Standing.WATCHMEN:
        raise Refusal("That is for Watchmen. If none volunteers, the house champion fights.")
    return duel, club.mine()


def as_volunteer(club: Club, duel_id: int, revision: int | None = None) -> Duel:
    """A copy of the trial with this player's leader in it. Nothing is saved."""
    duel, mine = _open_to_me(club, duel_id, revision)
    leader = lookups.find_hero(club, mine, None)
    terms = replace(duel.terms, b=availability.duellist(club, leader))
    his = replace(duel, b_warband=mine.id, b_hero=leader.id, terms=terms)
    if why := duellists.obstacle(club, his):
        raise Refusal(f"{why}. Leave it to the house champion.")
    return his


def volunteer(club: Club, duel_id: int, revision: int, hero_id: int, weapon: Weapon) -> Post:
    """A Watchmen's leader takes the trial, with this weapon. `hero_id` is whom he was shown."""
    his = as_volunteer(club, duel_id, revision)
    if his.b_hero != hero_id:
        raise Refusal("Somebody else leads your warband now. Press Volunteer again.")
    duel = club.books.duels.get(duel_id)
    duel.b_warband = his.b_warband
    duel.b_hero = his.b_hero
    duel.terms = his.terms
    bounty_prices.note_prices(duel, club.catalogue)
    return duels.begin(club, duel, weapon)


def stand_aside(club: Club, duel_id: int) -> Post:
    """A Watchman will not volunteer. Once none is left who could, the house fights."""
    duel, mine = _open_to_me(club, duel_id)
    assert duel.trial
    if mine.id not in duel.trial.passed:
        duel.trial = replace(duel.trial, passed=(*duel.trial.passed, mine.id))
    if not watchmen(club, duel.trial.passed):
        return house_fights(club, duel)
    club.books.duels.save(duel)
    return club.card(Kind.DUEL, duel.id)

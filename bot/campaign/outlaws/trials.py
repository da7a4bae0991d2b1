"""Trial by combat, against a Watchmen's leader who volunteers, or else the house champion."""

from dataclasses import replace

from bot.campaign import lookups
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.duelling import calling_off, duel_state, duellists, duels
from bot.campaign.duelling.challenges import HOUSE_CHAMPION
from bot.campaign.duelling.settlement import pledge
from bot.campaign.outlaws import bounty_prices, way_back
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
    """With the weapon that gives the house champion his best chance."""
    terms = Terms(lookups.duellist(club, leader), HOUSE_CHAMPION, injuries=club.settings.injuries)

    def his_chance(weapon: Weapon) -> float:
        try:
            return odds(replace(terms, weapon=weapon), _EFFORT).b_wins
        except TooHeavy:
            return 0

    return replace(terms, weapon=max(weapons_offered(terms), key=his_chance, default=Weapon.SWORD))


def watchmen(club: Club, passed: tuple[int, ...] = ()) -> list[Warband]:
    """Those who could volunteer."""
    return [
        warband
        for warband in club.books.warbands.playing()
        if warband.standing is Standing.WATCHMEN and warband.owner_id and not warband.away
        if warband.id not in passed
        if (leader := lookups.captain(club, warband)) and not lookups.unfit(club, leader)
    ]


def demand(club: Club) -> Post:
    case = way_back.case_of(club, club.mine())
    if case.no_trial:
        raise Refusal(f"{case.no_trial}, so there is no trial now. The fine can still be paid.")
    lookups.need_free(club, case.leader)
    terms = Terms(
        lookups.duellist(club, case.leader), HOUSE_CHAMPION, injuries=club.settings.injuries
    )
    duel = Duel(
        case.warband.id, None, case.leader.id, None, terms, Offer(), 0, club.settings,
        club.new_seed(), club.here, trial=case.trial,
    )  # fmt: skip
    if why := duellists.obstacle(club, duel):
        raise Refusal(f"{why}, so there is no trial. The fine can still be paid.")
    bounty_prices.note_prices(duel)
    club.books.duels.add(duel)
    club.log(f"Duel {duel.id}: {case.warband} demands trial by combat.")
    if not watchmen(club):
        return house_fights(club, duel)
    return duel_state.due_at(club, duel, min(club.expiry, club.now + DAY))


def house_fights(club: Club, duel: Duel) -> Post:
    leader = club.books.heroes.get(duel.a_hero)
    if other := lookups.engagement(club, leader.id):
        why = f"{leader} is pledged to duel {other.id}, and can demand a trial again after it."
        return calling_off.close(club, duel, DuelState.CALLED_OFF, why, duel.warbands)
    duel.terms = against_the_house(club, leader)
    pledge(club, duel, "")
    return duels.fight(club, duel)


def _open_to_me(club: Club, duel_id: int, revision: int | None = None) -> tuple[Duel, Warband]:
    duel = duel_state.load(club, duel_id, [DuelState.OFFERED], None, revision)
    if not duel.trial or club.mine().standing is not Standing.WATCHMEN:
        raise Refusal("That is for Watchmen. If none volunteers, the house champion fights.")
    return duel, club.mine()


def as_volunteer(club: Club, duel_id: int, revision: int | None = None) -> Duel:
    """The trial with this player's leader in it. Nothing is saved."""
    duel, mine = _open_to_me(club, duel_id, revision)
    leader = lookups.find_hero(club, mine, None)
    terms = replace(duel.terms, b=lookups.duellist(club, leader))
    his = replace(duel, b_warband=mine.id, b_hero=leader.id, terms=terms)
    if why := duellists.obstacle(club, his):
        raise Refusal(f"{why}. Leave it to the house champion.")
    return his


def volunteer(club: Club, duel_id: int, revision: int, hero_id: int, weapon: Weapon) -> Post:
    his, duel = as_volunteer(club, duel_id, revision), club.books.duels.get(duel_id)
    if his.b_hero != hero_id:
        raise Refusal("Somebody else leads your warband now. Press Volunteer again.")
    vars(duel).update(vars(his))
    bounty_prices.note_prices(duel)
    return duels.begin(club, duel, weapon)


def stand_aside(club: Club, duel_id: int) -> Post:
    duel, mine = _open_to_me(club, duel_id)
    assert duel.trial
    duel.trial = replace(duel.trial, passed=tuple(dict.fromkeys((*duel.trial.passed, mine.id))))
    if not watchmen(club, duel.trial.passed):
        return house_fights(club, duel)
    return club.card(Kind.DUEL, club.books.duels.save(duel).id)

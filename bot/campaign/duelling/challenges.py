"""Issuing a challenge: who may call out whom, and for how much."""

from dataclasses import dataclass, replace

from bot.campaign import gold, limits, lookups
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling.calling_off import close
from bot.campaign.duelling.duel_state import restart_clock
from bot.campaign.duelling.duellists import obstacle, prepared
from bot.campaign.outlaws.bounty_prices import note_prices
from bot.rosters.cells import tidy
from bot.rosters.entries import split_items
from bot.store.duelling import OFFERS, Duel, DuelState, Offer
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.store.roster import Warrior
from rules.catalogue import PLAIN_CAPTAIN
from rules.terms import Breach, Duellist, Terms

HOUSE_CHAMPION = Duellist(PLAIN_CAPTAIN.recruit("Old Gruff"), "The Twisted Goat", captain=True)
ANOTHER = Step("Challenge somebody", "goat-challenge")


@dataclass(frozen=True)
class Challenge:
    opponent_id: int | None
    """None challenges the house champion."""
    hero: str | None = None
    target: str | None = None
    offer: Offer = Offer()  # noqa: RUF009 (frozen)
    reason: str = ""
    drugs: str = ""
    breaches: tuple[Breach, ...] = ()
    practice: bool = False


def pairing(club: Club, wish: Challenge) -> tuple[Warrior, Warrior | None, Terms]:
    mine = club.mine()
    hero = lookups.find_hero(club, mine, wish.hero)
    foe = None
    if wish.opponent_id is not None:
        theirs = club.theirs(wish.opponent_id)
        if theirs is mine:
            raise Refusal(
                "Heroes duel other warbands. To practise alone, challenge the bot itself."
            )
        foe = lookups.find_hero(club, theirs, wish.target)
    a = prepared(club, lookups.duellist(club, hero), split_items(wish.drugs), wish.breaches)
    b = lookups.duellist(club, foe) if foe else HOUSE_CHAMPION
    offer = wish.offer
    terms = Terms(a, b, shields=offer.shields, helmets=offer.helmets)
    return hero, foe, replace(terms, injuries=club.settings.injuries)


def draw_up(club: Club, wish: Challenge, state: DuelState) -> Duel:
    """Check everything that the code asks of a new duel, and hold the challenger's stake."""
    hero, foe, terms = pairing(club, wish)
    practice = wish.practice or foe is None
    offer = replace(wish.offer, stake=0) if practice else wish.offer
    limits.checked_gold(offer.stake, "stake")
    need_modest(club.settings.largest_stake, offer.stake)
    duel = Duel(
        hero.warband_id,
        foe.warband_id if foe else None,
        hero.id,
        foe.id if foe else None,
        terms,
        offer,
        offer.stake,
        club.settings,
        club.new_seed(),
        club.here,
        state,
        practice=practice,
        reason=limits.checked_reason(wish.reason) if tidy(wish.reason) else "",
    )
    if why := obstacle(club, duel):
        raise Refusal(f"{why}. {_way_round(club, duel)}")
    note_prices(duel)
    if practice:
        _clear_old_practice(club, duel.a_warband)
    else:
        _need_room(club, duel)
    club.books.duels.add(duel)
    otherwise = "Stake less, or correct your gold with /warband gold."
    gold.hold(club, club.warband(duel.a_warband), offer.stake, duel.cause, "stake", otherwise)
    return duel


def _way_round(club: Club, duel: Duel) -> str:
    if lookups.unfit(club, club.books.heroes.get(duel.a_hero), duel.practice):
        return "Send another with the hero option."
    if duel.terms.a.captain and duel.state is not DuelState.RECORDED:
        return "Any of your other heroes may challenge anyone: give both hero and target."
    return "Choose another with the hero or target option."


def challenge(club: Club, wish: Challenge) -> Post:
    if wish.opponent_id is not None and (theirs := club.theirs(wish.opponent_id)).away:
        raise Refusal(f"{theirs} is away and takes no new challenges. Try when they are back.")
    duel = draw_up(club, wish, DuelState.OFFERED)
    if not duel.practice:
        if (mine := club.mine()).away:
            mine.away = False
            club.books.warbands.save(mine)
            club.log(f"{mine} is back, and open to challenges.")
        club.log(f"Duel {duel.id}: {duel.terms.a.hero.name} challenges {duel.terms.b.hero.name}.")
    return restart_clock(club, duel, DuelState.OFFERED)


def rematch(club: Club, duel_id: int) -> Post:
    """The same heroes and terms, with whoever presses as the challenger."""
    old = club.books.duels.get(duel_id)
    if not club.acts_for(*old.warbands):
        raise Refusal("A rematch is for the two duellists' players. /goat starts your own duel.")
    side = old.warbands.index(club.mine().id)
    heroes = [club.books.heroes.get(id) for id in (old.heroes[::-1] if side else old.heroes)]
    for hero in heroes:
        if why := lookups.unfit(club, hero, old.practice):
            raise Refusal(f"{why}, so there is no rematch now.", steps=[ANOTHER])
    if len(heroes) == 1:  # against the house, it is practice
        return challenge(club, Challenge(None, str(heroes[0])))
    mine, theirs = (lookups.duellist(club, hero) for hero in heroes)
    if mine.captain and not theirs.captain:
        foe = theirs.hero.name
        text = f"A captain may challenge only a captain, so this rematch is for {foe} to ask."
        raise Refusal(text, steps=[ANOTHER])
    offer = Offer(old.stake, old.terms.shields, old.terms.helmets)
    opponent_id = player_of(club, heroes[1].warband_id)
    names = map(str, heroes)
    return challenge(
        club, Challenge(opponent_id, next(names), next(names), offer, practice=old.practice)
    )


def player_of(club: Club, warband_id: int) -> int:
    warband = club.warband(warband_id)
    if warband.retired or not warband.owner_id:
        raise Refusal(f"{warband} has no player now. Choose another warband.")
    return warband.owner_id


def need_modest(largest: int | None, amount: int) -> None:
    if largest is not None and amount > largest:
        raise Refusal(f"The most that this club allows on one wager is {largest} gc.")


def _clear_old_practice(club: Club, warband_id: int) -> None:
    """Practice has no limit, so the oldest open ones make way."""
    mine = [d for d in club.books.duels.open() if d.practice and d.a_warband == warband_id]
    for duel in mine[: max(0, len(mine) + 1 - limits.MOST_OPEN_DUELS)]:
        close(club, duel, DuelState.WITHDRAWN, "It made way for a newer practice duel.", ())


def _need_room(club: Club, new: Duel) -> None:
    others = [duel for duel in club.books.duels.open() if not duel.practice]
    for duel in others:
        if set(duel.heroes) == set(new.heroes):
            text = f"These two have a quarrel already: duel {duel.id}. Answer it on its card."
        elif duel.a_hero == new.a_hero and duel.state in OFFERS and new.state in OFFERS:
            name = new.terms.a.hero.name
            text = f"{name} has a challenge out already: duel {duel.id}. Withdraw it first."
        else:
            continue
        raise Refusal(text, club.link_to(Kind.DUEL, duel.id))
    if sum(duel.a_warband == new.a_warband for duel in others) >= limits.MOST_OPEN_DUELS:
        raise Refusal(f"You have {limits.MOST_OPEN_DUELS} challenges open. Withdraw one first.")

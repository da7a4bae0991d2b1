"""Issuing a challenge: who may call out whom, and for how much."""

from dataclasses import dataclass, replace

from bot.campaign import gold, limits, lookups
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import calling_off, duel_state, duellists, stances
from bot.campaign.outlaws import bounty_prices
from bot.campaign.postbattle import holds
from bot.campaign.roster import availability
from bot.rosters.cells import tidy
from bot.rosters.entries import split_items
from bot.store.duelling import OFFERS, Duel, DuelState, Offer
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.store.roster import Warrior
from bot.telling.words import plural
from rules.catalogue import PLAIN_CAPTAIN
from rules.terms import Breach, Duellist, Terms

HOUSE_CHAMPION = Duellist(PLAIN_CAPTAIN.recruit("Old Gruff"), "The Twisted Goat", captain=True)
ANOTHER = Step("Challenge somebody", "goat-challenge")


@dataclass(frozen=True)
class Challenge:
    """What a player asks for. A hero who is not named is his warband's captain."""

    opponent_id: int | None
    """The other player. None challenges the house champion."""
    hero: str | None = None
    target: str | None = None
    offer: Offer = Offer()  # noqa: RUF009 (frozen)
    reason: str = ""
    drugs: str = ""
    breaches: tuple[Breach, ...] = ()
    practice: bool = False


def challenge(club: Club, wish: Challenge) -> Post:
    """Offer a duel, and hold the challenger's stake until it is answered."""
    if wish.opponent_id is not None:
        theirs = club.theirs(wish.opponent_id)
        if theirs.away:
            raise Refusal(f"{theirs} is away and takes no new challenges. Try when they are back.")
    duel = draw_up(club, wish, DuelState.OFFERED)
    if not duel.practice:
        _come_back(club)
        club.log(f"Duel {duel.id}: {duel.terms.a.hero.name} challenges {duel.terms.b.hero.name}.")
    return duel_state.restart_clock(club, duel, DuelState.OFFERED)


def _come_back(club: Club) -> None:
    """A player who challenges others can be challenged."""
    mine = club.mine()
    if mine.away:
        mine.away = False
        club.books.warbands.save(mine)
        club.log(f"{mine} is back, and open to challenges.")


def pairing(
    club: Club, wish: Challenge, challenger_id: int | None = None
) -> tuple[Warrior, Warrior | None, Terms]:
    """The challenger, his foe (None for the house champion) and their terms. Nothing is saved.

    The challenger is the visitor's hero, or else that of the player `challenger_id`.
    """
    mine = club.theirs(challenger_id) if challenger_id else club.mine()
    hero = lookups.find_hero(club, mine, wish.hero)
    foe = None
    if wish.opponent_id is not None:
        theirs = club.theirs(wish.opponent_id)
        if theirs is mine:
            raise Refusal(
                "Heroes duel other warbands. To practise alone, challenge the bot itself."
            )
        foe = lookups.find_hero(club, theirs, wish.target)
    challenger = availability.duellist(club, hero)
    terms = Terms(
        a=duellists.prepared(club, challenger, split_items(wish.drugs), wish.breaches),
        b=availability.duellist(club, foe) if foe else HOUSE_CHAMPION,
        shields=wish.offer.shields,
        helmets=wish.offer.helmets,
        injuries=club.settings.injuries,
        with_stances=club.settings.stances,
        to_the_yield=wish.offer.to_the_yield,
    )
    return hero, foe, terms


def draw_up(club: Club, wish: Challenge, state: DuelState) -> Duel:
    """Check everything that the code asks of a new duel, and hold the challenger's stake."""
    hero, foe, terms = pairing(club, wish)
    holds.need_not_held(club, hero)
    practice = wish.practice or foe is None
    offer = replace(wish.offer, stake=0) if practice else wish.offer
    limits.checked_gold(offer.stake, "stake")
    need_modest(club.settings.largest_stake, offer.stake)
    duel = Duel(
        a_warband=hero.warband_id,
        b_warband=foe.warband_id if foe else None,
        a_hero=hero.id,
        b_hero=foe.id if foe else None,
        terms=replace(terms, with_stances=stances.are_played(club, state)),
        offer=offer,
        stake=offer.stake,
        settings=club.settings,
        seed=club.new_seed(),
        channel_id=club.here,
        state=state,
        practice=practice,
        reason=limits.checked_reason(wish.reason) if tidy(wish.reason) else "",
    )
    if why := duellists.obstacle(club, duel):
        raise Refusal(f"{why}. {_way_round(club, duel)}")
    bounty_prices.note_prices(duel, club.catalogue)
    if practice:
        _clear_old_practice(club, duel.a_warband)
    else:
        _need_room(club, duel)
    club.books.duels.add(duel)
    gold.hold(
        club,
        club.warband(duel.a_warband),
        offer.stake,
        duel.cause,
        memo="stake",
        otherwise="Stake less, or correct your gold with /warband gold.",
    )
    return duel


def _way_round(club: Club, duel: Duel) -> str:
    """What the challenger can do about two heroes who cannot meet."""
    if availability.unfit(club, club.books.heroes.get(duel.a_hero), duel.practice):
        return "Pick another hero with the hero option."
    if duel.terms.a.captain and duel.state is not DuelState.RECORDED:
        return "Any of your other heroes may challenge anyone: give both hero and target."
    return "Choose another with the hero or target option."


def rematch(club: Club, duel_id: int, stake: int | None = None) -> Post:
    """Offer the same heroes and terms again, with whoever presses as the challenger.

    If he cannot put up the old stake, or this other `stake`, he is offered the most that he can.
    """
    old = club.books.duels.get(duel_id)
    if not club.acts_for(*old.warbands):
        raise Refusal("A rematch is for the two duellists' players. /goat starts your own duel.")
    heroes = [club.books.heroes.get(id) for id in old.heroes]
    if not club.acts_for(old.a_warband):
        heroes.reverse()
    for hero in heroes:
        if why := availability.unfit(club, hero, old.practice):
            raise Refusal(f"{why}, so there is no rematch now.", steps=[ANOTHER])
    if old.b_hero is None:  # against the house, it is practice
        return challenge(club, Challenge(opponent_id=None, hero=str(heroes[0])))
    mine, theirs = heroes
    if (
        availability.duellist(club, mine).captain
        and not availability.duellist(club, theirs).captain
    ):
        text = f"A captain may challenge only a captain, so only {theirs} can ask for this rematch."
        raise Refusal(text, steps=[ANOTHER])
    if stake is None:
        stake = old.stake
    _need_the_stake(club, old, stake)
    wish = Challenge(
        opponent_id=player_of(club, theirs.warband_id),
        hero=str(mine),
        target=str(theirs),
        offer=Offer(
            stake,
            shields=old.terms.shields,
            helmets=old.terms.helmets,
            to_the_yield=old.terms.to_the_yield,
        ),
        practice=old.practice,
    )
    return challenge(club, wish)


def _need_the_stake(club: Club, old: Duel, stake: int) -> None:
    purse = gold.purse(club.books, club.mine().id)
    most = 0 if purse.owes else purse.gold
    if club.settings.largest_stake is not None:
        most = min(most, club.settings.largest_stake)
    if stake <= most:
        return
    steps = [Step("Rematch for no stake", "rematch-for", (old.id, 0))]
    if most:
        steps.append(Step(f"Rematch for {most} gc", "rematch-for", (old.id, most)))
    raise Refusal(f"The stake is {stake} gc, and you can stake {most} gc at most.", steps=steps)


def player_of(club: Club, warband_id: int) -> int:
    """The user who plays this warband. Raises `Refusal` if nobody does."""
    warband = club.warband(warband_id)
    if warband.retired or not warband.owner_id:
        raise Refusal(f"{warband} has no player now. Choose another warband.")
    return warband.owner_id


def need_modest(largest: int | None, amount: int) -> None:
    """Refuse a stake or bet above the club's largest, if it has set one."""
    if largest is not None and amount > largest:
        raise Refusal(f"The most that this club allows on one stake or bet is {largest} gc.")


def _clear_old_practice(club: Club, warband_id: int) -> None:
    """A practice duel is never refused for lack of room: the oldest open ones make way."""
    mine = [
        duel for duel in club.books.duels.open() if duel.practice and duel.a_warband == warband_id
    ]
    while len(mine) >= limits.MOST_OPEN_DUELS:
        remark = "A newer practice duel replaced it."
        calling_off.close(club, mine.pop(0), DuelState.WITHDRAWN, remark, tell=())


def _need_room(club: Club, new: Duel) -> None:
    """Two heroes have one open duel, a hero one open offer, and a warband only so many."""
    others = [duel for duel in club.books.duels.open_of([new.a_warband]) if not duel.practice]
    for duel in others:
        if set(duel.heroes) == set(new.heroes):
            text = (
                f"There is already a challenge between these two: duel {duel.id}. Answer it on"
                " its card."
            )
            raise Refusal(text, club.link_to(Kind.DUEL, duel.id))
        if duel.a_hero == new.a_hero and duel.state in OFFERS and new.state in OFFERS:
            name = new.terms.a.hero.name
            text = f"{name} has already made a challenge: duel {duel.id}. Withdraw it first."
            raise Refusal(text, club.link_to(Kind.DUEL, duel.id))
    mine = [duel for duel in others if duel.a_warband == new.a_warband]
    if len(mine) >= limits.MOST_OPEN_DUELS:
        most = plural(limits.MOST_OPEN_DUELS, "open challenge")
        raise Refusal(f"You can have at most {most}. Withdraw one first.")

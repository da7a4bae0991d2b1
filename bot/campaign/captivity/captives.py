"""Heroes left in other hands: ransomed, released, sold, or sent to the pits."""

from itertools import chain

from bot.campaign import gold, limits, lookups
from bot.campaign.changes import changing
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.events import agreement, kinds
from bot.campaign.outlaws import bounties
from bot.campaign.typed_dice import read_dice
from bot.store.captivity import Ransom
from bot.store.posts import Post
from bot.store.records import Cause, Kind, Stage, Step
from bot.store.roster import Warrior
from bot.telling.duel_words import fate_words
from bot.telling.words import counted
from rules.dice import Cup, stream
from rules.injuries import CAPTIVITY_DAYS, PITS_PURSE, Status, pit_fight, slave_price
from rules.items import GEAR, identify
from rules.terms import Injuries


def _cause(warrior: Warrior) -> Cause:
    """Whatever becomes of him belongs to the duel or aftermath, and is voided with it."""
    if warrior.taken_after:
        return Cause.of(Kind.AFTERMATH, warrior.taken_after)
    return Cause.of(Kind.DUEL, warrior.taken_in or 0)


def prisoners(club: Club, own_too: bool = False) -> list[tuple[str, Warrior]]:
    mine = club.mine()
    held = club.books.heroes.held_by(mine.id)
    if own_too:
        held += [w for w in club.books.heroes.of(mine.id) if w.status is Status.CAPTIVE]
    return lookups.told_apart(club, held)


def my_prisoner(club: Club, name: str) -> Warrior:
    return lookups.pick(name, prisoners(club), "You hold no captive")


def _end_captivity(club: Club, warrior: Warrior, status: Status) -> str:
    cause = _cause(warrior)
    with changing(club, warrior, cause):
        warrior.status = status
        warrior.captor_id = warrior.taken_in = warrior.taken_after = None
    news = lookups.succeed(club, club.warband(warrior.warband_id), cause)
    return f" {news}" if news else ""


def keep_time(club: Club, warrior: Warrior) -> None:
    """However he was taken or freed, a captive has a day of release and a true card."""
    captive = warrior.status is Status.CAPTIVE
    if captive == (club.books.deadline(Kind.CAPTIVE, warrior.id) is not None):
        return
    if captive:
        free_at = club.now + CAPTIVITY_DAYS * DAY
        club.books.set_deadline(Kind.CAPTIVE, warrior.id, free_at)
        club.books.set_deadline(Kind.CAPTIVE, -warrior.id, agreement.reminder_before(club, free_at))
    else:
        for ref in (warrior.id, -warrior.id):
            club.books.clear_deadline(Kind.CAPTIVE, ref)
    club.refresh(Kind.CAPTIVE, warrior.id)


def remind(club: Club, hero_id: int) -> None:
    """A captor is told once that an outlaw, and so a bounty, is about to walk free."""
    warrior, free_at = club.books.heroes.get(hero_id), club.books.deadline(Kind.CAPTIVE, hero_id)
    if (
        warrior.captor_id
        and free_at
        and club.now < free_at
        and bounties.is_worth_handing_in(club, warrior)
    ):
        left = agreement.time_left(club, free_at)
        text = f"{warrior} walks free in {left}, and the bounty goes too."
        club.tell(text, [warrior.captor_id], [Step("Hand in", "captive-hand-in", (hero_id,))])


def set_free(club: Club, warrior: Warrior) -> None:
    _end_captivity(club, warrior, Status.ACTIVE)
    club.refresh(Kind.CAPTIVE, warrior.id)


def held_name(club: Club, hero_id: int) -> str:
    """The name by which this player's commands know a captive whose card he pressed."""
    for name, warrior in prisoners(club, own_too=True):
        if warrior.id == hero_id:
            return name
    raise Refusal(f"{club.books.heroes.get(hero_id)} is no captive of yours, nor held from you.")


def release(club: Club, name: str) -> Post:
    warrior = my_prisoner(club, name)
    _end_captivity(club, warrior, Status.ACTIVE)
    return club.announce(f"{club.mine()} lets {warrior} go, gear and all.", [warrior.warband_id])


def sell(club: Club, name: str) -> Post:
    warrior, mine = my_prisoner(club, name), club.mine()
    price = slave_price(Cup(stream(club.new_seed())))
    gold.move(
        club,
        gold.OUTSIDE,
        gold.treasury(mine.id),
        price,
        _cause(warrior),
        "captive sold",
        again=True,
    )
    gear = [text for text in warrior.hero.items if identify(text).kind in GEAR]
    with changing(club, mine, _cause(warrior)), changing(club, warrior, _cause(warrior)):
        mine.stash, warrior.hero = (*mine.stash, *gear), warrior.hero.losing(gear)
    news = _end_captivity(club, warrior, Status.SOLD)
    news = f" Into their stash: {', '.join(counted(gear))}.{news}" if gear else news
    text = f"{mine} sells {warrior} to slavers for {price} gc (D6 x 5).{news}"
    return club.announce(text, [warrior.warband_id])


def hand_in(club: Club, name: str, cost: int | None) -> Post:
    return bounties.hand_in(club, my_prisoner(club, name), cost)


def walk_free(club: Club, hero_id: int) -> None:
    warrior = club.books.heroes.get(hero_id)
    if warrior.status is Status.CAPTIVE:
        told = [warrior.warband_id, warrior.captor_id or warrior.warband_id]
        set_free(club, warrior)
        club.announce(f"With nobody minding the door, {warrior} walks free.", told)


def propose_ransom(club: Club, name: str, price: int) -> Post:
    warrior = lookups.pick(
        name, prisoners(club, own_too=True), "You hold, and have lost, no captive"
    )
    assert warrior.captor_id
    for older in club.books.ransoms.open():
        if older.hero_id == warrior.id:
            kinds.event(Kind.RANSOM).call_off(club, older, "A newer offer replaces it.")
    ransom = Ransom(
        warrior.id, club.mine().id, warrior.captor_id, limits.checked_gold(price, "price")
    )
    club.log(f"{club.mine()} proposes a ransom of {price} gc for {warrior}.")
    return agreement.propose(club, Kind.RANSOM, club.books.ransoms.add(ransom).id, club.mine().id)


def answer_ransom(club: Club, ransom_id: int, agree: bool) -> Post:
    if agree:
        return agreement.confirm(club, Kind.RANSOM, ransom_id, None)
    if club.acts_for(club.books.ransoms.get(ransom_id).proposer_id):
        return agreement.withdraw(club, Kind.RANSOM, ransom_id)
    return agreement.dispute(club, Kind.RANSOM, ransom_id, None)


def pay_ransom(club: Club, ransom: Ransom) -> Post:
    warrior = club.books.heroes.get(ransom.hero_id)
    owner, captor = club.warband(warrior.warband_id), club.warband(ransom.captor_id)
    gold.need(club, owner, ransom.price, "Propose a lower price with /captive ransom.")
    source, target = gold.treasury(owner.id), gold.treasury(captor.id)
    gold.move(club, source, target, ransom.price, _cause(warrior), "ransom", again=True)
    _end_captivity(club, warrior, Status.ACTIVE)
    card = close_ransom(club, ransom, Stage.SETTLED)
    club.announce(
        f"{owner} pays {captor} {ransom.price} gc, and {warrior} goes home.", [ransom.proposer_id]
    )
    return card


def close_ransom(club: Club, ransom: Ransom, state: Stage) -> Post:
    ransom.state = state
    club.books.ransoms.save(ransom)
    return club.card(Kind.RANSOM, ransom.id)


def drop_stale_ransoms(club: Club) -> None:
    for ransom in club.books.ransoms.open():
        if club.books.heroes.get(ransom.hero_id).captor_id != ransom.captor_id:
            kinds.event(Kind.RANSOM).call_off(club, ransom, "The captive is held no longer.")


def pits(club: Club, name: str, won: bool, injury: str) -> Post:
    mine = club.mine()
    warrior = lookups.find_hero(club, mine, name)
    if warrior.status is not Status.PITS or not (warrior.taken_in or warrior.taken_after):
        raise Refusal(f"{warrior} has not been sold to the pits. /warband show says who has.")
    dice = read_dice(injury)
    if dice and (won or dice[:2] > (3, 5)):
        raise Refusal("Only a loser rolls for injury in the pits, and from 11 to 35.")
    cause, before = _cause(warrior), warrior.hero
    duel = club.books.duels.get(warrior.taken_in) if warrior.taken_in else None
    setting = duel.settings.injuries if duel else Injuries.FULL
    cup = Cup(chain(dice, stream(club.new_seed())))
    fate = pit_fight(cup, lookups.duellist(club, warrior), won, setting)
    with changing(club, warrior, cause):
        warrior.hero, warrior.status = fate.hero, fate.status
        if fate.status is not Status.PITS:  # Multiple Injuries can send him back in
            warrior.taken_in = warrior.taken_after = None
        warrior.misses += fate.misses
    if won:
        gold.move(
            club, gold.OUTSIDE, gold.treasury(mine.id), PITS_PURSE, cause, "the pits", again=True
        )
    how = f"wins in the pits, and {PITS_PURSE} gc with it" if won else "loses in the pits"
    news = lookups.succeed(club, mine, cause) or ""
    words = "; ".join(fate_words(before, fate, mine.type))
    return club.announce(f"{warrior} of {mine} {how}: {words}. {news}".strip())

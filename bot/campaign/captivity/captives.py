"""Heroes left in other hands: ransomed, released, sold, or sent to the pits."""

from bot.campaign import gold, lookups
from bot.campaign.captivity._ending import _cause, _end_captivity
from bot.campaign.changes import changing
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.events import agreement
from bot.campaign.outlaws import handing_in
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.store.roster import Warrior
from bot.telling.words import counted
from rules.dice import Cup, stream
from rules.injuries import CAPTIVITY_DAYS, Status, slave_price
from rules.items import GEAR, identify


def prisoners(club: Club, own_too: bool = False) -> list[tuple[str, Warrior]]:
    mine = club.mine()
    held = club.books.heroes.held_by(mine.id)
    if own_too:
        held += [w for w in club.books.heroes.of(mine.id) if w.status is Status.CAPTIVE]
    return lookups.told_apart(club, held)


def my_prisoner(club: Club, name: str) -> Warrior:
    return lookups.pick(name, prisoners(club), "You hold no captive")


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
        and handing_in.is_worth_handing_in(club, warrior)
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
    return handing_in.hand_in(club, my_prisoner(club, name), cost)


def walk_free(club: Club, hero_id: int) -> None:
    warrior = club.books.heroes.get(hero_id)
    if warrior.status is Status.CAPTIVE:
        told = [warrior.warband_id, warrior.captor_id or warrior.warband_id]
        set_free(club, warrior)
        club.announce(f"With nobody minding the door, {warrior} walks free.", told)

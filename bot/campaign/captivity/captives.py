"""A hero in another warband's hands: released, sold, handed in, or left until he walks free."""

from bot.campaign import gold, lookups
from bot.campaign.captivity import _ending
from bot.campaign.changes import changing
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.events import agreement
from bot.campaign.outlaws import handing_in
from bot.campaign.roster import whole
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.store.roster import Warrior
from bot.telling.words import counted
from rules.dice import Cup, stream
from rules.injuries import CAPTIVITY_DAYS, Status, slave_price
from rules.items import GEAR, identify
from rules.lists import Rule, Word, rules_of


def prisoners(club: Club, own_too: bool = False) -> list[tuple[str, Warrior]]:
    """By name, the captives whom this player holds; with `own_too`, his own lost heroes as well."""
    mine = club.mine()
    held = club.books.heroes.held_by(mine.id)
    if own_too:
        held += [hero for hero in club.books.heroes.of(mine.id) if hero.status is Status.CAPTIVE]
    return lookups.told_apart(club, held)


def my_prisoner(club: Club, name: str) -> Warrior:
    """The captive of this name whom this player holds. Raises `Refusal` if there is none."""
    return lookups.pick(name, prisoners(club), "You hold no captive")


def held_name(club: Club, hero_id: int) -> str:
    """The name by which this player's commands know a captive whose card he pressed."""
    for name, warrior in prisoners(club, own_too=True):
        if warrior.id == hero_id:
            return name
    raise Refusal(
        f"{club.books.heroes.get(hero_id)} is not your captive, and not a captured hero of yours."
    )


def prisoners_name(club: Club, hero_id: int) -> str:
    """As `held_name`, for a button that only the captor may press."""
    name = held_name(club, hero_id)
    warrior = club.books.heroes.get(hero_id)
    if warrior.captor_id and not club.acts_for(warrior.captor_id):
        raise Refusal(
            f"Only {club.warband(warrior.captor_id)} can do that. You can offer a ransom.",
            steps=[Step(f"Ransom {warrior}", "captive-ransom", (hero_id,))],
        )
    return name


def captors_rules(club: Club, captive: Warrior) -> tuple[Rule, ...]:
    """The special rules about captives that anybody in his captor's warband has."""
    if captive.captor_id is None:
        return ()
    captor = club.warband(captive.captor_id)
    found = {}
    for warrior in whole.warriors(club, captor.id):
        for rule in rules_of(warrior.hero, captor.type, club.catalogue, warrior.is_group):
            if any(effect.word is Word.CAPTIVE for effect in rule.effects):
                found[rule.name] = rule
    return tuple(found.values())


def release(club: Club, name: str) -> Post:
    """Let a captive go home with his gear, for nothing."""
    warrior = my_prisoner(club, name)
    _ending.end_captivity(club, warrior, Status.ACTIVE)
    return club.announce(
        f"{club.mine()} lets {warrior} go home with all gear.", [warrior.warband_id]
    )


def sell(club: Club, name: str) -> Post:
    """Sell a captive to slavers, for good. His captor gets the price and his gear."""
    warrior = my_prisoner(club, name)
    captor = club.mine()
    cause = _ending.cause_of(warrior)
    price = slave_price(Cup(stream(club.new_seed())))
    purse = gold.treasury(captor.id)
    gold.move(club, gold.OUTSIDE, purse, price, cause, memo="captive sold", again=True)
    catalogue = club.catalogue
    gear = [text for text in warrior.hero.items if identify(text, catalogue=catalogue).kind in GEAR]
    with changing(club, warrior, cause):
        warrior.hero = warrior.hero.losing(gear)
    with changing(club, captor, cause):
        captor.stash = (*captor.stash, *gear)
    news = [f"{captor} sells {warrior} to slavers for {price} gc (D6 x 5)."]
    if gear:
        news.append(f"Into their stash: {', '.join(counted(gear))}.")
    if succession := _ending.end_captivity(club, warrior, Status.SOLD):
        news.append(succession)
    return club.announce(" ".join(news), [warrior.warband_id])


def hand_in(club: Club, name: str, cost: int | None) -> Post:
    """Hand a captive outlaw to the Watch, for his bounty."""
    return handing_in.hand_in(club, my_prisoner(club, name), cost)


def keep_time(club: Club, warrior: Warrior) -> None:
    """Give a new captive his day of release, or clear a freed one's, and redraw his card.

    A hero has one deadline under his id, so the reminder's is kept under its negative.
    """
    is_captive = warrior.status is Status.CAPTIVE
    has_deadline = club.books.deadline(Kind.CAPTIVE, warrior.id) is not None
    if is_captive == has_deadline:
        return
    reminder_ref = -warrior.id
    if is_captive:
        free_at = club.now + CAPTIVITY_DAYS * DAY
        remind_at = agreement.reminder_before(club, free_at)
        club.books.set_deadline(Kind.CAPTIVE, warrior.id, free_at)
        club.books.set_deadline(Kind.CAPTIVE, reminder_ref, remind_at)
    else:
        club.books.clear_deadline(Kind.CAPTIVE, warrior.id)
        club.books.clear_deadline(Kind.CAPTIVE, reminder_ref)
    club.refresh(Kind.CAPTIVE, warrior.id)


def remind(club: Club, hero_id: int) -> None:
    """Tell a captor that an outlaw is about to walk free, and his bounty with him."""
    warrior = club.books.heroes.get(hero_id)
    free_at = club.books.deadline(Kind.CAPTIVE, hero_id)
    if free_at is None or club.now >= free_at:
        return
    if warrior.captor_id and handing_in.is_worth_handing_in(club, warrior):
        left = agreement.time_left(club, free_at)
        text = f"{warrior} goes free in {left}, and then there is no bounty."
        club.tell(text, [warrior.captor_id], [Step("Hand in", "captive-hand-in", (hero_id,))])


def walk_free(club: Club, hero_id: int) -> None:
    """Free a captive whose captor has decided nothing in time, and tell both players."""
    warrior = club.books.heroes.get(hero_id)
    if warrior.status is Status.CAPTIVE:
        told = [warrior.warband_id, warrior.captor_id or warrior.warband_id]
        set_free(club, warrior)
        club.announce(f"Nothing was decided in time, so {warrior} goes free.", told)


def set_free(club: Club, warrior: Warrior) -> None:
    """Send a captive home, with no announcement."""
    _ending.end_captivity(club, warrior, Status.ACTIVE)
    club.refresh(Kind.CAPTIVE, warrior.id)

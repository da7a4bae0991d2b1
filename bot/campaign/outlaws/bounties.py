"""The price on an outlaw's head: claimed, confirmed, and paid once."""

from collections.abc import Sequence

from bot.campaign import limits
from bot.campaign.club import Club, Refusal
from bot.campaign.events import agreement, reliance
from bot.campaign.games import battles
from bot.campaign.outlaws._bounty_filing import _NO_OUTLAWS, _await_answer, _file
from bot.campaign.outlaws.bounty_prices import _as_fielded, _cost
from bot.campaign.outlaws.bounty_victims import _why_not, victim_name
from bot.store.outlaws import Bounty
from bot.store.posts import Post
from bot.store.records import Cause, Kind
from bot.store.roster import Warband, Warrior
from rules.catalogue import find_type
from rules.injuries import Status
from rules.names import key, singular, stem
from rules.watch import Standing


def quarry(club: Club, battle_id: int) -> list[tuple[Warband, list[Warrior]]]:
    """The outlaws whom this player fought, each with the heroes still unclaimed."""
    battle = battles.confirmed(club, battle_id)
    mine = battles.my_side(club, battle)
    if Standing.OUTLAW in (mine.standing, club.mine().standing):
        raise Refusal(_NO_OUTLAWS)
    outlaws = [
        s.warband_id for s in club.books.sides.of(battle.id) if s.standing is Standing.OUTLAW
    ]
    if not outlaws:
        raise Refusal("Nobody was an outlaw when this battle began, so it pays no bounty.")
    return [
        (
            club.warband(id),
            [w for w in club.books.heroes.with_henchmen(id) if not _why_not(club, w, battle_id)],
        )
        for id in outlaws
    ]


def offer(club: Club, aftermath: Cause, battle_id: int, hunter_id: int, warrior: Warrior) -> None:
    """A claim that the outlaw's own aftermath has made, for the hunter to confirm."""
    fielded = _as_fielded(club, warrior, battle_id)
    if fielded is None or _why_not(club, warrior, battle_id):
        return
    captured = warrior.status is Status.CAPTIVE
    bounty = Bounty(hunter_id, warrior.warband_id, victim_name(warrior), fielded.price, captured)
    bounty.hero_id, bounty.battle_id = warrior.id, battle_id
    bounty.unpriced, bounty.struck = fielded.unpriced, True
    reliance.part_of(club, _file(club, bounty).cause, aftermath)
    agreement.propose(club, Kind.BOUNTY, bounty.id, warrior.warband_id)


def claim(
    club: Club,
    battle_id: int,
    outlaw_id: int,
    hero_id: int | None,
    henchman: str,
    cost: int | None,
    captured: bool,
) -> Post:
    outlaw = next((w for w, _ in quarry(club, battle_id) if w.id == outlaw_id), None)
    if outlaw is None:
        raise Refusal(f"That warband was no outlaw in battle {battle_id}.")
    named = [
        w
        for w in club.books.heroes.with_henchmen(outlaw.id)
        if w.id == hero_id or (not hero_id and _answers_to(w, henchman))
    ]
    warrior = min(named, key=lambda w: bool(_why_not(club, w, battle_id)), default=None)
    left_out: tuple[str, ...] = ()
    if warrior:
        if why := _why_not(club, warrior, battle_id):
            raise Refusal(why)
        fielded = _as_fielded(club, warrior, battle_id)
        assert fielded
        victim, listed, left_out = victim_name(warrior), fielded.price, fielded.unpriced
    else:
        victim = limits.checked_text(henchman, "henchman's name")
        for other in club.books.bounties.on(outlaw.id):
            if other.battle_id == battle_id and key(other.victim) == key(victim):
                raise Refusal(f"{victim} is bounty {other.id} already. Give a second one a number.")
        kind = find_type(outlaw.type)
        unit = kind.unit(victim.rstrip("0123456789 ")) if kind else None
        listed = unit.cost if unit else None
    if (
        sum(b.hunter_id == club.mine().id for b in club.books.bounties.open())
        >= limits.MOST_OPEN_CLAIMS
    ):
        raise Refusal("Too many of your claims await an answer. /duel list shows them.")
    bounty = Bounty(club.mine().id, outlaw.id, victim, _cost(victim, cost, listed), captured)
    bounty.hero_id, bounty.battle_id = warrior.id if warrior else None, battle_id
    bounty.unpriced = left_out if cost is None else ()
    club.log(f"{club.mine()} claims {bounty.cost} gc for {victim} of {outlaw}.")
    return _await_answer(club, _file(club, bounty))


def _answers_to(warrior: Warrior, typed: str) -> bool:
    """A group is known by its class too."""
    classes = [warrior.hero.unit, singular(warrior.hero.unit)] if warrior.is_group else []
    return key(typed) == key(str(warrior)) or stem(typed) in map(stem, filter(None, classes))


def claim_all(
    club: Club,
    battle_id: int,
    outlaw_id: int,
    victims: Sequence[tuple[int, str]],
    cost: int | None,
    captured: bool,
) -> Post:
    """A claim for each hero's id or henchman's name. A typed cost is the last one's."""
    costs = [*[None] * (len(victims) - 1), cost]
    cards = [
        claim(club, battle_id, outlaw_id, hero_id or None, henchman, typed, captured)
        for (hero_id, henchman), typed in zip(victims, costs, strict=True)
    ]
    return cards[0]


def cost_form(club: Club, bounty_id: int) -> Bounty:
    agreement.to_amend(club, Kind.BOUNTY, bounty_id)
    return club.books.bounties.get(bounty_id)


def set_cost(club: Club, bounty_id: int, cost: int) -> Post:
    bounty = cost_form(club, bounty_id)
    bounty.cost = limits.checked_gold(cost, "cost", least=1)
    bounty.revision, bounty.unpriced = bounty.revision + 1, ()
    return agreement.amended(club, Kind.BOUNTY, bounty.id, f": {cost} gc for {bounty.victim}")

"""Claiming the bounty on an outlaw who fell in a battle. The other player confirms the claim."""

from collections.abc import Sequence

from bot.campaign import limits
from bot.campaign.club import Club, Refusal
from bot.campaign.events import agreement, reliance
from bot.campaign.games import battles
from bot.campaign.outlaws import _bounty_filing, bounty_prices, casualties
from bot.campaign.outlaws.bounty_victims import victim_name, why_moot, why_unclaimable
from bot.store.outlaws import Bounty
from bot.store.posts import Post
from bot.store.records import Cause, Kind, Step
from bot.store.roster import Warband, Warrior
from rules.catalogue import find_type
from rules.injuries import Status
from rules.names import key, singular, stem
from rules.watch import Standing


def quarry(club: Club, battle_id: int) -> list[tuple[Warband, list[Warrior]]]:
    """The outlaws whom this player fought, each with the warriors who can still be claimed."""
    found = []
    for outlaw in _outlaws_fought(club, battle_id):
        warriors = club.books.heroes.with_henchmen(outlaw.id)
        unclaimed = [each for each in warriors if not why_unclaimable(club, each, battle_id)]
        found.append((outlaw, unclaimed))
    return found


def _outlaws_fought(club: Club, battle_id: int) -> list[Warband]:
    """Raises `Refusal` if this battle can pay this player no bounty."""
    battle = battles.confirmed(club, battle_id)
    mine = battles.my_side(club, battle)
    if Standing.OUTLAW in (mine.standing, club.mine().standing):
        raise Refusal(_bounty_filing.NO_OUTLAWS)
    outlaws = [side for side in club.books.sides.of(battle.id) if side.standing is Standing.OUTLAW]
    if not outlaws:
        raise Refusal("Nobody was an outlaw when this battle began, so it pays no bounty.")
    return [club.warband(side.warband_id) for side in outlaws]


def claim(
    club: Club,
    battle_id: int,
    outlaw_id: int,
    hero_id: int | None,
    henchman: str,
    cost: int | None,
    captured: bool,
) -> Post:
    """Claim one victim: a warrior by his id, or else a henchman by the name that was typed.

    With no `cost`, the price is the roster's.
    """
    if outlaw_id not in [outlaw.id for outlaw in _outlaws_fought(club, battle_id)]:
        raise Refusal(f"That warband was no outlaw in battle {battle_id}.")
    outlaw = club.warband(outlaw_id)
    if warrior := _warrior_meant(club, outlaw, battle_id, hero_id, henchman):
        bounty = _on_a_warrior(club, battle_id, club.mine().id, warrior)
    else:
        bounty = _on_an_unlisted_henchman(club, battle_id, outlaw, henchman)
    waiting = [each for each in club.books.bounties.open() if each.hunter_id == bounty.hunter_id]
    if len(waiting) >= limits.MOST_OPEN_CLAIMS:
        raise Refusal("Too many of your claims are waiting for an answer. /duel list shows them.")
    bounty.captured = captured
    bounty.cost = bounty_prices.to_claim(bounty.victim, typed=cost, listed=bounty.cost)
    if cost is not None:
        bounty.unpriced = ()
    club.log(f"{club.mine()} claims {bounty.cost} gc for {bounty.victim} ({outlaw}).")
    _bounty_filing.file(club, bounty)
    if warrior:
        _link_to_his_aftermath(club, battle_id, bounty, warrior)
    return _bounty_filing.await_answer(club, bounty)


def _link_to_his_aftermath(club: Club, battle_id: int, bounty: Bounty, warrior: Warrior) -> None:
    """If the outlaw's aftermath has taken this victim already, the claim is for that very loss."""
    aftermath = casualties.finished_aftermath(club, battle_id, warrior.warband_id)
    if aftermath is None:
        return
    loss = casualties.loss_of(casualties.as_left_by(aftermath, warrior))
    if not loss.heads:
        return
    linked = [each for each in casualties.claims_in(club, battle_id, warrior) if each.struck]
    if len(linked) >= loss.heads:
        last = linked[-1].id
        raise Refusal(
            f"Aftermath {aftermath.id} has {loss.heads} of {warrior} dead, claimed already: see"
            f" bounty {last}. If more died, their player can press Correct on that aftermath.",
            steps=[Step(f"Bounty {last}", "look", (Kind.BOUNTY.value, last))],
        )
    bounty.captured = loss.captured
    casualties.link(club, bounty, aftermath)
    if why := why_moot(club, bounty):
        raise Refusal(f"{why} There is no bounty to claim.")


def _warrior_meant(
    club: Club, outlaw: Warband, battle_id: int, hero_id: int | None, henchman: str
) -> Warrior | None:
    """None if he is not on the roster. Raises `Refusal` if he is, and cannot be claimed."""
    warriors = club.books.heroes.with_henchmen(outlaw.id)
    if hero_id:
        named = [warrior for warrior in warriors if warrior.id == hero_id]
    else:
        named = [warrior for warrior in warriors if _answers_to(warrior, henchman)]
    refusals = []
    for warrior in named:
        why = why_unclaimable(club, warrior, battle_id)
        if why is None:
            return warrior
        refusals.append(why)
    if refusals:
        raise Refusal(refusals[0])
    return None


def _answers_to(warrior: Warrior, typed: str) -> bool:
    """A group is known by its class as well as by its name, with or without a number after it."""
    if key(typed) == key(str(warrior)):
        return True
    unit = warrior.hero.unit
    if not warrior.is_group or not unit:
        return False
    return stem(_unnumbered(typed)) in (stem(unit), stem(singular(unit)))


def _unnumbered(name: str) -> str:
    return name.rstrip("0123456789 ")


def _on_a_warrior(club: Club, battle_id: int, hunter_id: int, warrior: Warrior) -> Bounty:
    """A claim, not yet stored, at his price in the battle."""
    fielded = bounty_prices.in_battle(club, warrior, battle_id)
    assert fielded
    return Bounty(
        hunter_id=hunter_id,
        outlaw_id=warrior.warband_id,
        victim=victim_name(warrior),
        cost=fielded.price,
        captured=False,
        hero_id=warrior.id,
        battle_id=battle_id,
        unpriced=fielded.unpriced,
    )


def _on_an_unlisted_henchman(club: Club, battle_id: int, outlaw: Warband, typed: str) -> Bounty:
    """A claim, not yet stored, at his class's hire fee if his name gives the class."""
    victim = limits.checked_text(typed, "henchman's name")
    for other in club.books.bounties.on(outlaw.id):
        if other.battle_id == battle_id and key(other.victim) == key(victim):
            raise Refusal(
                f"{victim} is claimed already, as bounty {other.id}. For a second one, add a"
                " number to the name."
            )
    kind = find_type(outlaw.type, club.catalogue)
    unit = kind.unit(_unnumbered(victim)) if kind else None
    return Bounty(
        hunter_id=club.mine().id,
        outlaw_id=outlaw.id,
        victim=victim,
        cost=unit.cost if unit else None,
        captured=False,
        battle_id=battle_id,
    )


def claim_all(
    club: Club,
    battle_id: int,
    outlaw_id: int,
    victims: Sequence[tuple[int, str]],
    cost: int | None,
    captured: bool,
) -> Post:
    """File a claim for each warrior's id or henchman's name. Returns the first one's card.

    A typed cost is the last victim's.
    """
    cards = []
    for number, (hero_id, henchman) in enumerate(victims, start=1):
        card = claim(
            club,
            battle_id,
            outlaw_id,
            hero_id=hero_id or None,
            henchman=henchman,
            cost=cost if number == len(victims) else None,
            captured=captured,
        )
        cards.append(card)
    return cards[0]


def offer(club: Club, aftermath: Cause, battle_id: int, hunter_id: int, warrior: Warrior) -> None:
    """File the claim on a loss in the outlaw's own aftermath, for the hunter to confirm."""
    if why_unclaimable(club, warrior, battle_id):
        return
    bounty = _on_a_warrior(club, battle_id, hunter_id, warrior)
    bounty.captured = warrior.status is Status.CAPTIVE
    bounty.struck = True
    _bounty_filing.file(club, bounty)
    reliance.part_of(club, bounty.cause, aftermath)
    agreement.propose(club, Kind.BOUNTY, bounty.id, warrior.warband_id)


def admitted(club: Club) -> list[Bounty]:
    """The open claims on a death in the outlaw's own aftermath, at a price that he has accepted.

    A captive's is not among them, since his captor has yet to choose whether to hand him in.
    """
    return [
        bounty
        for bounty in club.books.bounties.open()
        if bounty.struck and bounty.priced_by_outlaw and bounty.cost and not bounty.captured
    ]


def cost_form(club: Club, bounty_id: int) -> Bounty:
    """The claim, if this visitor may change its price."""
    agreement.to_amend(club, Kind.BOUNTY, bounty_id)
    return club.books.bounties.get(bounty_id)


def set_cost(club: Club, bounty_id: int, cost: int) -> Post:
    """Name another price for an open claim, which the other player must then confirm."""
    bounty = cost_form(club, bounty_id)
    bounty.cost = limits.checked_gold(cost, "cost", least=1)
    bounty.unpriced = ()
    bounty.revision += 1
    return agreement.amended(club, Kind.BOUNTY, bounty.id, f": {cost} gc for {bounty.victim}")

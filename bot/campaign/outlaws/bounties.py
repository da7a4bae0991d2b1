"""The price on an outlaw's head: claimed, confirmed, and paid once."""

from collections.abc import Sequence

from bot.campaign import gold, limits, lookups
from bot.campaign.changes import apply, changing
from bot.campaign.club import Club, Refusal
from bot.campaign.events import agreement, kinds, reliance
from bot.campaign.games import battles
from bot.store.changes import Delta
from bot.store.duelling import Duel
from bot.store.games import Fielded
from bot.store.outlaws import Bounty
from bot.store.posts import Post
from bot.store.records import Cause, Kind, Stage
from bot.store.roster import Warband, Warrior
from bot.telling.duel_words import STATUS_WORDS
from rules.catalogue import bounty_price, find_type, unpriced
from rules.injuries import Status
from rules.names import key, singular, stem
from rules.watch import Standing

_NO_OUTLAWS = "Outlaws collect no bounties. Only a pardon would change that."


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


def _why_not(club: Club, warrior: Warrior, battle_id: int, but: int = 0) -> str | None:
    claims = [b for b in claims_on(club, warrior, battle_id) if b.id != but]
    fielded = _as_fielded(club, warrior, battle_id)
    if claims and len(claims) >= (fielded.count if fielded else 1):
        return f"{warrior} has been claimed already, as bounty {claims[-1].id}."
    if fielded is None:
        return f"{warrior} missed battle {battle_id}."
    if warrior.is_group:
        return None
    if warrior.status is Status.CAPTIVE and _battle_of(club, warrior.taken_after) == battle_id:
        return None
    # One whom his owner has struck off can be claimed; one lost in another fight cannot.
    if warrior.status in (Status.CAPTIVE, Status.PITS, Status.SOLD, Status.HANDED_IN) or (
        warrior.status is Status.DEAD and _died_elsewhere(club, warrior, battle_id)
    ):
        return f"{warrior} {STATUS_WORDS[warrior.status]}, but not by battle {battle_id}."
    return None


def claims_on(club: Club, warrior: Warrior, battle_id: int) -> list[Bounty]:
    """A hero pays once in his life, and a group once for each of them in a battle."""
    return [
        bounty
        for bounty in club.books.bounties.on(warrior.warband_id)
        if bounty.hero_id == warrior.id and (not warrior.is_group or bounty.battle_id == battle_id)
    ]


def victim_name(warrior: Warrior) -> str:
    return f"one of {warrior}" if warrior.is_group else str(warrior)


def _as_fielded(club: Club, warrior: Warrior, battle_id: int) -> Fielded | None:
    """None if he did not fight."""
    battle = club.books.battles.get(battle_id)
    carried = battles.side_of(club, battle, warrior.warband_id).carried
    if carried.fielded is not None:
        return next((each for each in carried.fielded if each.id == warrior.id), None)
    if warrior.id in carried.missing:
        return None
    return Fielded(warrior.id, bounty_price(warrior.hero, club.warband(warrior.warband_id).type))


def _battle_of(club: Club, aftermath_id: int | None) -> int | None:
    return club.books.aftermaths.get(aftermath_id).battle_id if aftermath_id else None


def _died_elsewhere(club: Club, warrior: Warrior, battle_id: int) -> bool:
    return any(
        change.event_kind is Kind.DUEL
        or (change.event_kind is Kind.AFTERMATH and _battle_of(club, change.event_id) != battle_id)
        for change in club.books.changes.to_hero(warrior.id)
        if change.delta.swaps.get("status", ("", ""))[1] == "dead"
    )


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


def _price_in(duel: Duel, side: int) -> int | None:
    victim = duel.terms.side(side)
    return max(duel.prices[side], bounty_price(victim.hero, victim.warband_type) or 0) or None


def _file(club: Club, bounty: Bounty) -> Bounty:
    club.books.bounties.add(bounty)
    if bounty.battle_id:
        reliance.on(club, bounty.cause, Cause.of(Kind.BATTLE, bounty.battle_id))
    else:
        reliance.part_of(club, bounty.cause, Cause.of(Kind.DUEL, bounty.duel_id or 0))
        reliance.on_standing(club, bounty.cause, bounty.outlaw_id, Standing.OUTLAW)
    return bounty


def _cost(victim: str, typed: int | None, listed: int | None) -> int:
    cost = listed if typed is None else typed
    if cost is None:
        raise Refusal(f"I do not know what {victim} cost. Claim again, and type the total cost.")
    return limits.checked_gold(cost, "cost", least=1)


def for_a_kill(club: Club, duel: Duel, side: int) -> str | None:
    """A kill in a duel pays by itself. Returns the news, if there is a bounty."""
    hunter, victim = club.warband(duel.warbands[1 - side]), duel.terms.side(side)
    if duel.outlaws != (side,) or hunter.standing is Standing.OUTLAW:
        return None
    for older in club.books.bounties.on(duel.warbands[side]):
        if older.hero_id == duel.heroes[side]:
            if not older.state.open:
                return None
            kinds.event(Kind.BOUNTY).call_off(club, older, "The victim was alive to duel.")
    cost = _price_in(duel, side)
    bounty = Bounty(hunter.id, duel.warbands[side], victim.hero.name, cost, False)
    bounty.hero_id, bounty.duel_id = duel.heroes[side], duel.id
    bounty.unpriced = unpriced(victim.hero)
    _file(club, bounty)
    if cost is None:
        _await_answer(club, bounty)
        return f"There is a bounty on {bounty.victim}, once somebody names the cost."
    _pay(club, bounty)
    return f"The Watch pays {hunter} a bounty of {cost} gc."


def is_worth_handing_in(club: Club, captive: Warrior) -> bool:
    """Whether his captor could claim a bounty, and has not."""
    if captive.captor_id is None or club.warband(captive.captor_id).standing is Standing.OUTLAW:
        return False
    if any(bounty.hero_id == captive.id for bounty in club.books.bounties.on(captive.warband_id)):
        return False
    if battle_id := _battle_of(club, captive.taken_after):
        outlaws = [
            s.warband_id for s in club.books.sides.of(battle_id) if s.standing is Standing.OUTLAW
        ]
        return captive.warband_id in outlaws and captive.captor_id not in outlaws
    duel = club.books.duels.get(captive.taken_in) if captive.taken_in else None
    return duel is not None and duel.outlaws == (duel.heroes.index(captive.id),)


def hand_in(club: Club, warrior: Warrior, cost: int | None) -> Post:
    if battle_id := _battle_of(club, warrior.taken_after):
        for bounty in claims_on(club, warrior, battle_id):
            if cost not in (None, bounty.cost):
                return set_cost(club, bounty.id, cost or 0)
            return confirm(club, bounty.id, bounty.revision)
        return claim(club, battle_id, warrior.warband_id, warrior.id, "", cost, True)
    assert warrior.taken_in
    duel, mine = club.books.duels.get(warrior.taken_in), club.mine()
    side = duel.heroes.index(warrior.id)
    if side not in duel.outlaws:
        raise Refusal(
            f"{warrior} was no outlaw when the duel began. Ransom, release or sell instead."
        )
    if 1 - side in duel.outlaws or mine.standing is Standing.OUTLAW:
        raise Refusal(_NO_OUTLAWS)
    if any(b.hero_id == warrior.id for b in club.books.bounties.on(warrior.warband_id)):
        raise Refusal(f"{warrior} has been claimed already. /duel list shows the claim.")
    listed = _price_in(duel, side)
    bounty = Bounty(
        mine.id, warrior.warband_id, str(warrior), _cost(str(warrior), cost, listed), True
    )
    bounty.hero_id, bounty.duel_id = warrior.id, duel.id
    bounty.unpriced = unpriced(duel.terms.side(side).hero) if cost is None else ()
    _file(club, bounty)
    # A price that the captor names himself needs the owner's word.
    return _pay(club, bounty) if bounty.cost == listed else _await_answer(club, bounty)


def _await_answer(club: Club, bounty: Bounty) -> Post:
    return agreement.propose(club, Kind.BOUNTY, bounty.id, bounty.hunter_id)


def move_to(club: Club, bounty: Bounty, state: Stage) -> Post:
    bounty.state = state
    club.books.bounties.save(bounty)
    return club.card(Kind.BOUNTY, bounty.id)


def confirm(club: Club, bounty_id: int, revision: int) -> Post:
    return agreement.confirm(club, Kind.BOUNTY, bounty_id, revision)


def cost_form(club: Club, bounty_id: int) -> Bounty:
    agreement.to_amend(club, Kind.BOUNTY, bounty_id)
    return club.books.bounties.get(bounty_id)


def set_cost(club: Club, bounty_id: int, cost: int) -> Post:
    bounty = cost_form(club, bounty_id)
    bounty.cost = limits.checked_gold(cost, "cost", least=1)
    bounty.revision, bounty.unpriced = bounty.revision + 1, ()
    return agreement.amended(club, Kind.BOUNTY, bounty.id, f": {cost} gc for {bounty.victim}")


def dispute(club: Club, bounty_id: int) -> Post:
    return agreement.dispute(club, Kind.BOUNTY, bounty_id, None)


def withdraw(club: Club, bounty_id: int) -> Post:
    return agreement.withdraw(club, Kind.BOUNTY, bounty_id)


def time_is_up(club: Club, bounty_id: int) -> None:
    agreement.time_is_up(club, Kind.BOUNTY, bounty_id)


def rule(club: Club, bounty_id: int, uphold: bool, reason: str) -> Post:
    return agreement.decide(club, Kind.BOUNTY, bounty_id, uphold, reason)


def why_moot(club: Club, bounty: Bounty) -> str | None:
    """Why an open claim can no longer be paid, if it cannot."""
    if (hunter := club.warband(bounty.hunter_id)).standing is Standing.OUTLAW:
        return f"{hunter} has been outlawed, and outlaws collect no bounties."
    if bounty.hero_id is None:
        return None
    warrior = club.books.heroes.get(bounty.hero_id)
    was_held = bounty.captured and (bounty.struck or not bounty.battle_id)
    if was_held and warrior.captor_id != bounty.hunter_id:
        return f"{warrior} is no longer their captive."
    return _why_not(club, warrior, bounty.battle_id, but=bounty.id) if bounty.battle_id else None


def pay_and_tell(club: Club, bounty: Bounty) -> Post:
    card = _pay(club, bounty)
    if not club.acts_for(bounty.hunter_id):
        text = f"The Watch pays {bounty.cost} gc for {bounty.victim}."
        club.nudge(card, text, [bounty.hunter_id])
    return card


def _pay(club: Club, bounty: Bounty) -> Post:
    if bounty.cost is None:
        raise Refusal(f"Nobody has said what {bounty.victim} cost. Press Cost first.")
    hunter = club.warband(bounty.hunter_id)
    news = (
        _strike_off(club, bounty, club.books.heroes.get(bounty.hero_id)) if bounty.hero_id else None
    )
    gold.move(club, gold.OUTSIDE, gold.treasury(hunter.id), bounty.cost, bounty.cause, "bounty")
    club.log(f"Bounty {bounty.id}: {hunter} is paid {bounty.cost} gc for {bounty.victim}.")
    card = move_to(club, bounty, Stage.SETTLED)
    if news:
        club.announce(news, [bounty.outlaw_id])
    return card


def _thin_out(club: Club, bounty: Bounty, group: Warrior) -> None:
    """Unless their player has taken the loss off his roster already."""
    fielded = _as_fielded(club, group, bounty.battle_id or 0)
    paid = sum(b.state is Stage.SETTLED for b in claims_on(club, group, bounty.battle_id or 0))
    if fielded and (group.count or 0) >= fielded.count - paid > 0:
        with changing(club, group, bounty.cause):
            apply(group, Delta({"count": -1}))


def _strike_off(club: Club, bounty: Bounty, warrior: Warrior) -> str | None:
    if bounty.struck and not bounty.captured:
        return None
    if warrior.is_group:
        _thin_out(club, bounty, warrior)
        return None
    if bounty.battle_id:
        lookups.need_free(club, warrior)
    elif not bounty.captured:
        return None  # the duel has killed him already
    reliance.on_heroes(club, bounty.cause, [warrior.id])
    with changing(club, warrior, bounty.cause):
        warrior.status = Status.HANDED_IN if bounty.captured else Status.DEAD
        warrior.captor_id = warrior.taken_in = warrior.taken_after = None
    return lookups.succeed(club, club.warband(warrior.warband_id), bounty.cause)

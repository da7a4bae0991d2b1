"""The challenges that a battle gives a warband cause for, ready to be issued in one tap."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.campaign import lookups
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import challenges
from bot.campaign.roster import availability, leaders
from bot.store.aftermaths import Aftermath
from bot.store.duelling import Offer
from bot.store.posts import Post
from bot.store.records import Stage, Step
from bot.store.roster import Warband, Warrior
from rules.injuries import Injury, Status
from rules.postbattle.band import Member


@dataclass(frozen=True)
class Grudge:
    """A hero who could challenge another, and why."""

    aftermath_id: int
    hero: Warrior
    target: Warrior
    theirs: Warband
    reason: str


@dataclass(frozen=True)
class _Wrong:
    """Something that another warband did. Where no hero is named, a captain answers."""

    foe_id: int
    reason: str
    hero_id: int | None = None
    culprit: str = ""


def _wrongs(club: Club, row: Aftermath) -> Iterator[_Wrong]:
    """The gravest first."""
    assert row.result
    assert row.battle_id
    battle = f"battle {row.battle_id}"
    fallen = [(m, m.felled_by) for m in row.result.report.band.members if m.fell and m.felled_by]
    for member, foe_id in fallen:
        if member.is_hero and member.status is Status.DEAD:
            yield _Wrong(foe_id, f"You killed {member} in {battle}.")
    for member, foe_id in fallen:
        if Injury.ENMITY in member.injuries:
            reason = f"I have hated you since {battle}."
            yield _Wrong(foe_id, reason, int(member.key), member.blames)
        if Injury.ROBBED in member.injuries:
            yield _Wrong(foe_id, f"Your warband robbed me in {battle}.", int(member.key))
    for verdict in club.books.verdicts.on(row.battle_id):
        if verdict.accused_id == row.warband_id and verdict.state is Stage.SETTLED:
            yield _Wrong(verdict.accuser_id, f"You reported us to the Watch after {battle}.")
    # It is not asked who felled a henchman, so that is known only where there was one foe.
    if len(row.result.game.foes) == 1:
        for member, foe_id in fallen:
            if member.lost:
                yield _Wrong(foe_id, f"You killed {_those_lost(member)} in {battle}.")
    winners = club.books.battles.get(row.battle_id).winners
    if row.warband_id not in winners:
        for winner_id in winners:
            yield _Wrong(winner_id, f"You won {battle}. Now try it without your warband.")


def _those_lost(member: Member) -> str:
    return str(member) if member.count is None else f"{member.lost} of our {member}"


def _grudge(club: Club, row: Aftermath, wrong: _Wrong) -> Grudge | None:
    """None if the two heroes cannot meet now."""
    theirs = club.warband(wrong.foe_id)
    if not theirs.owner_id or theirs.away:
        return None
    captain = leaders.captain(club, club.warband(row.warband_id))
    hero = club.books.heroes.get(wrong.hero_id) if wrong.hero_id else captain
    target = leaders.captain(club, theirs)
    if hero is not captain:  # a captain may challenge only a captain
        named = (each for each in lookups.living(club, theirs.id) if str(each) == wrong.culprit)
        target = next((each for each in named if not availability.unfit(club, each)), target)
    if hero is None or target is None:
        return None
    if availability.unfit(club, hero) or availability.unfit(club, target):
        return None
    return Grudge(row.id, hero, target, theirs, wrong.reason)


def after(club: Club, row: Aftermath) -> list[Grudge]:
    """One for each pair of heroes, the gravest first. Only a warband's last aftermath has any."""
    if row is not club.books.aftermaths.last_finished(row.warband_id):
        return []
    by_pair: dict[tuple[int, int], Grudge] = {}
    for wrong in _wrongs(club, row):
        if grudge := _grudge(club, row, wrong):
            by_pair.setdefault((grudge.hero.id, grudge.target.id), grudge)
    return list(by_pair.values())


def mine(club: Club, aftermath_id: int) -> list[Grudge]:
    """Those of the visitor's own aftermath."""
    row = club.books.aftermaths.get(aftermath_id)
    if not club.acts_for(row.warband_id):
        raise Refusal(f"That is for the player of {club.warband(row.warband_id)}.")
    return after(club, row)


def issue(club: Club, aftermath_id: int, hero_id: int, target_id: int, to_the_yield: bool) -> Post:
    """Challenge for no stake, if these two heroes still have this quarrel."""
    for grudge in mine(club, aftermath_id):
        if (grudge.hero.id, grudge.target.id) == (hero_id, target_id):
            wish = challenges.Challenge(
                challenges.player_of(club, grudge.theirs.id),
                hero=str(grudge.hero),
                target=str(grudge.target),
                offer=Offer(to_the_yield=to_the_yield),
                reason=grudge.reason,
            )
            return challenges.challenge(club, wish)
    raise Refusal(
        "Those two cannot duel over that battle now.", steps=[Step("Challenge", "goat-challenge")]
    )

"""A roll for the Watch that was thrown at the table: one player enters it, and the other agrees."""

from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.events import agreement
from bot.campaign.games import battles
from bot.campaign.outlaws._cases import _open_case, _why_not
from bot.store.outlaws import Verdict
from bot.store.posts import Post
from bot.store.records import Kind, Stage
from bot.store.roster import Warband


def enter_roll(
    club: Club,
    battle_id: int,
    dice: tuple[int, int],
    accuser_id: int | None,
    accused_id: int | None = None,
) -> Post:
    """The 2D6 thrown at the table: by this player's warband, unless another player is accused."""
    battle = battles.confirmed(club, battle_id)
    mine = battles.my_side(club, battle)
    others = battles.opponents(club, mine)
    accuser, accused = (
        battles.side_of(club, battle, club.theirs(user_id).id) if user_id else None
        for user_id in (accuser_id, accused_id)
    )
    only = others[0] if len(others) == 1 else None
    if accused not in (None, mine) or accuser is mine:
        accuser, accused = mine, accused or only
    else:
        accuser, accused = accuser or only, mine
    if accuser is None or accused is None:
        raise Refusal("Several warbands fought. Name the accuser or the accused.")
    return enter_roll_between(club, battle_id, dice, accuser.warband_id, accused.warband_id)


def table_cases(club: Club, battle_id: int) -> list[tuple[Warband, Warband]]:
    """Each accuser and accused for whom this player could enter a roll from the table."""
    battle = battles.confirmed(club, battle_id)
    mine = battles.my_side(club, battle)
    pairs = [p for other in battles.opponents(club, mine) for p in ((mine, other), (other, mine))]
    bars = [_why_not(club, battle, *pair) for pair in pairs]
    if all(bars):
        raise Refusal(" ".join(dict.fromkeys(filter(None, bars))))
    return [
        (club.warband(accuser.warband_id), club.warband(accused.warband_id))
        for (accuser, accused), bar in zip(pairs, bars, strict=True)
        if not bar
    ]


def enter_roll_between(
    club: Club, battle_id: int, dice: tuple[int, int], accuser_id: int, accused_id: int
) -> Post:
    battle = battles.confirmed(club, battle_id)
    if not club.acts_for(accuser_id, accused_id):
        raise Refusal("Only the accuser or the accused can enter their roll.")
    accuser, accused = (battles.side_of(club, battle, id) for id in (accuser_id, accused_id))
    verdict = _open_case(club, battle, accuser, accused)
    verdict.dice = dice
    club.log(
        f"{club.mine()} enters a roll of {dice[0]} and {dice[1]} by {club.warband(accused_id)}"
        f" for battle {battle.id}."
    )
    return agreement.propose(club, Kind.VERDICT, verdict.id, club.mine().id)


def amend_roll(club: Club, verdict_id: int, revision: int, dice: tuple[int, int]) -> Post:
    verdict: Verdict = agreement.to_amend(club, Kind.VERDICT, verdict_id, revision)
    if dice == verdict.dice:
        raise Refusal("That changes nothing. If the roll is right, press Confirm.")
    verdict.dice, verdict.revision = dice, verdict.revision + 1
    return agreement.amended(club, Kind.VERDICT, verdict.id, f" to {dice[0]} and {dice[1]}")


def answer_roll(club: Club, verdict_id: int, agree: bool, revision: int | None = None) -> Post:
    verdict: Verdict = agreement.unsettled(club, Kind.VERDICT, verdict_id, revision)
    if agree:
        return agreement.confirm(club, Kind.VERDICT, verdict_id, revision)
    if verdict.state is Stage.REFERRED and club.judges(verdict.accused_id, verdict.accuser_id):
        return rule(club, verdict_id, False, "it was referred to the organisers")
    return agreement.dispute(club, Kind.VERDICT, verdict_id, revision)


def rule(club: Club, verdict_id: int, uphold: bool, reason: str) -> Post:
    return agreement.decide(club, Kind.VERDICT, verdict_id, uphold, reason)


def reopen_accusations(club: Club, verdict: Verdict) -> None:
    """A roll that is dropped must not have run out the accuser's time."""
    battle = club.books.battles.get(verdict.battle_id)
    if battle.state is Stage.SETTLED and battle.due_at < club.now + DAY:
        battle.due_at = club.now + DAY
        club.books.set_deadline(Kind.BATTLE, battle.id, battle.due_at)
        battles.move_to(club, battle, battle.state)

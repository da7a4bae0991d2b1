"""A roll for the Watch that was thrown at the table: one player enters it, and the other agrees."""

from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.events import agreement
from bot.campaign.games import battles
from bot.campaign.outlaws import _cases
from bot.store.games import Battle, Side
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
    """Enter the 2D6 thrown by this player's warband, or by another's if he is the accuser.

    The two ids are players'. In a game of two, neither is needed.
    """
    battle = battles.confirmed(club, battle_id)
    mine = battles.my_side(club, battle)
    others = battles.opponents(club, mine)
    only_opponent = others[0] if len(others) == 1 else None
    accuser = _side_played_by(club, battle, accuser_id)
    accused = _side_played_by(club, battle, accused_id)
    accuses_another = accused is not None and accused is not mine
    if accuses_another or accuser is mine:
        accuser = mine
        accused = accused or only_opponent
    else:
        accuser = accuser or only_opponent
        accused = mine
    if accuser is None or accused is None:
        raise Refusal("Several warbands fought. Name the accuser or the accused.")
    return enter_roll_between(club, battle_id, dice, accuser.warband_id, accused.warband_id)


def _side_played_by(club: Club, battle: Battle, user_id: int | None) -> Side | None:
    if not user_id:
        return None
    return battles.side_of(club, battle, club.theirs(user_id).id)


def table_cases(club: Club, battle_id: int) -> list[tuple[Warband, Warband]]:
    """Each accuser and accused for whom this player could enter a roll from the table."""
    battle = battles.confirmed(club, battle_id)
    mine = battles.my_side(club, battle)
    pairs = []
    for other in battles.opponents(club, mine):
        pairs += [(mine, other), (other, mine)]
    return [
        (club.warband(accuser.warband_id), club.warband(accused.warband_id))
        for accuser, accused in _cases.unbarred(club, battle, pairs)
    ]


def enter_roll_between(
    club: Club, battle_id: int, dice: tuple[int, int], accuser_id: int, accused_id: int
) -> Post:
    """Enter the accused warband's 2D6, for the other of the two to confirm."""
    battle = battles.confirmed(club, battle_id)
    if not club.acts_for(accuser_id, accused_id):
        raise Refusal("Only the accuser or the accused can enter their roll.")
    verdict = _cases.open_case(
        club,
        battle,
        accuser=battles.side_of(club, battle, accuser_id),
        accused=battles.side_of(club, battle, accused_id),
    )
    verdict.dice = dice
    club.log(
        f"{club.mine()} enters a roll of {dice[0]} and {dice[1]} by {club.warband(accused_id)}"
        f" for battle {battle.id}."
    )
    return agreement.propose(club, Kind.VERDICT, verdict.id, club.mine().id)


def amend_roll(club: Club, verdict_id: int, revision: int, dice: tuple[int, int]) -> Post:
    """Correct the dice of a roll that waits, which the other player must then confirm."""
    verdict: Verdict = agreement.to_amend(club, Kind.VERDICT, verdict_id, revision)
    if dice == verdict.dice:
        raise Refusal("That changes nothing. If the roll is right, press Confirm.")
    verdict.dice = dice
    verdict.revision += 1
    return agreement.amended(club, Kind.VERDICT, verdict.id, f" to {dice[0]} and {dice[1]}")


def answer_roll(club: Club, verdict_id: int, agree: bool, revision: int | None = None) -> Post:
    """Confirm or dispute a roll. An organiser who rejects a referred one throws it out."""
    verdict: Verdict = agreement.unsettled(club, Kind.VERDICT, verdict_id, revision)
    if agree:
        return agreement.confirm(club, Kind.VERDICT, verdict_id, revision)
    if verdict.state is Stage.REFERRED and club.judges(verdict.accused_id, verdict.accuser_id):
        return rule(club, verdict_id, uphold=False, reason="it was referred to the organisers")
    return agreement.dispute(club, Kind.VERDICT, verdict_id, revision)


def rule(club: Club, verdict_id: int, uphold: bool, reason: str) -> Post:
    """Uphold a roll or throw it out, as an organiser."""
    return agreement.decide(club, Kind.VERDICT, verdict_id, uphold, reason)


def reopen_accusations(club: Club, verdict: Verdict) -> None:
    """Leave at least a day for accusations, since a roll that is dropped has used their time."""
    battle = club.books.battles.get(verdict.battle_id)
    if battle.state is Stage.SETTLED and battle.due_at < club.now + DAY:
        battle.due_at = club.now + DAY
        club.books.set_deadline(Kind.BATTLE, battle.id, battle.due_at)
        battles.move_to(club, battle, battle.state)

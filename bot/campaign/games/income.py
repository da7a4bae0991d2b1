"""A battle's income, for a player who enters the sum instead of playing the aftermath."""

from bot.campaign import gold, limits
from bot.campaign.club import Club, Refusal
from bot.campaign.games.battles import confirmed, my_side
from bot.campaign.roster import mends, whole
from bot.store.games import Side
from bot.store.records import Cause, Kind, Step
from rules.watch import income_kept


def income_form(club: Club, battle_id: int) -> Side:
    """The visitor's side, if he may enter its income by hand."""
    side = my_side(club, confirmed(club, battle_id))
    aftermath = club.books.aftermaths.of(battle_id, side.warband_id)
    if aftermath and aftermath.result:
        raise Refusal(
            f"Your aftermath has counted the income of battle {battle_id}.",
            steps=[Step("Correct it", "after-correct", (aftermath.id,))],
        )
    return side


def enter_income(club: Club, battle_id: int, earned: int) -> str:
    """Enter what the visitor's warband earned, or correct it. Returns what to tell him."""
    side = income_form(club, battle_id)
    side.earned = limits.checked_gold(earned, "income")
    pay_income(club, side)
    cut = f", halved to {side.kept} gc as an outlaw's" if side.halved else ""
    text = f"{club.mine()} earned {earned} gc in battle {battle_id}{cut}."
    club.log(text)
    return text


def enter_income_with_care(club: Club, battle_id: int, earned: int) -> tuple[str, list[Step]]:
    """As `enter_income`, with a mend on offer if the gold may have been counted already."""
    text = enter_income(club, battle_id, earned)
    gold.square(club)
    doubt, steps = mends.income_in_twice(club, income_form(club, battle_id))
    return text + doubt, steps


def pay_income(club: Club, side: Side) -> None:
    """Bring what was paid into line with what is due, whichever of the two last changed."""
    due = income_kept(side.earned or 0, side.halved)
    memo = "income, halved" if side.halved else "income"
    cause = Cause.of(Kind.BATTLE, side.battle_id)
    more = due - side.kept
    gold.move(club, gold.OUTSIDE, gold.treasury(side.warband_id), more, cause, memo, again=True)
    if side.halved and more:
        why = f": the {side.earned} gc earned is halved for an outlaw"
        club.why_gold_moved[side.warband_id, cause] = why
    side.kept = due
    if more and (row := club.books.aftermaths.of(side.battle_id, side.warband_id)) and row.result:
        whole.take_stock(club, row)
    club.books.sides.save(side)
    club.card(Kind.BATTLE, side.battle_id)

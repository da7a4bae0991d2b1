"""The Watch's verdict on a warband: rolling it, and the outlawry or badge that follows."""

from collections.abc import Iterable
from dataclasses import replace

from bot.campaign import flavour, gold
from bot.campaign.changes import changing
from bot.campaign.club import Club, Refusal
from bot.campaign.events import agreement, reliance
from bot.campaign.games import battles, income
from bot.campaign.outlaws import _cases, bounty_prices
from bot.store.games import Side
from bot.store.outlaws import Verdict
from bot.store.posts import Post
from bot.store.records import Cause, Kind, Stage, Step
from bot.telling import flavour_lines
from bot.telling.record import dice_for
from rules import RULES_VERSION
from rules.dice import Cup
from rules.watch import Conduct, Finding, Standing, judge

_RECORD_MATTERS_UP_TO = 10  # scenarios; past that, one more or fewer changes no modifier


def accuse(club: Club, battle_id: int, accused_id: int) -> Post:
    """Report an opponent in this battle to the Watch. The judge rolls the verdict at once."""
    battle = battles.confirmed(club, battle_id)
    accused = battles.side_of(club, battle, accused_id)
    verdict = _cases.open_case(club, battle, battles.my_side(club, battle), accused)
    for older in club.books.verdicts.on(battle.id):
        if older.accused_id == accused_id and _was_really_thrown(club, older):
            raise Refusal(
                f"This was rolled at the table (verdict {older.id}), and nobody rolls twice."
                " Enter that roll again.",
                steps=[Step("Enter the roll", "table-roll", (battle.id,))],
            )
    verdict.seed = accused.seed
    verdict.nonce = club.visit.nonce
    return _give(club, verdict, dice_for(verdict.seed, verdict.charge, verdict.nonce))


def _was_really_thrown(club: Club, roll: Verdict) -> bool:
    """Whether a table roll was dropped without both players, or an organiser, denying it."""
    word = club.books.agreements.on(Kind.VERDICT, roll.id)
    if word is None or roll.state is not Stage.DROPPED:
        return False
    withdrawn_by_one = word.withdrawn and word.opener_id in (roll.accuser_id, roll.accused_id)
    return withdrawn_by_one or agreement.ran_out(club, Kind.VERDICT, roll.id)


def give_as_rolled(club: Club, verdict: Verdict) -> Post:
    """Give the verdict of a roll from the table, with the modifiers that its card showed."""
    card = _give(club, verdict, verdict.dice)
    if is_news(verdict) and not club.acts_for(verdict.accused_id):
        club.nudge(card, f"The Watch has spoken: {verdict.finding}.", [verdict.accused_id])
    return card


def _give(club: Club, verdict: Verdict, faces: Iterable[int]) -> Post:
    accused = club.warband(verdict.accused_id)
    cup = Cup(faces)
    verdict.finding = judge(cup, verdict.charge)
    verdict.dice = cup.log[0].dice
    verdict.rules_version = RULES_VERSION
    lines = flavour_lines.VERDICTS[verdict.finding]
    verdict.flavour = flavour.choose(club, sum(verdict.dice), lambda voice: voice.line(lines))
    side = battles.side_of(club, club.books.battles.get(verdict.battle_id), accused.id)
    if verdict.finding is Finding.OUTLAWED and _cases.is_pardoned_since(club, side):
        # Only an amended report is judged this late.
        club.log(f"Verdict {verdict.id} is dropped, since the pardon of {accused} covers it.")
        return move_to(club, verdict, Stage.DROPPED)
    if verdict.finding is Finding.OUTLAWED:
        verdict.prices = bounty_prices.prices(club, accused)
        with changing(club, accused, verdict.cause):
            accused.standing = Standing.OUTLAW
    elif verdict.finding is Finding.DEPUTISED and accused.standing is Standing.CLEAN:
        _offer_badge(club, verdict)
    club.log(
        f"Verdict {verdict.id}, on {accused} for battle {verdict.battle_id}: {verdict.finding}."
    )
    card = move_to(club, verdict, Stage.SETTLED)
    reliance.on(club, verdict.cause, Cause.of(Kind.BATTLE, verdict.battle_id))
    _note_weighty_battles(club, verdict)
    _take_back_income(club, verdict)
    if aftermath := club.books.aftermaths.of(verdict.battle_id, accused.id):
        club.refresh(Kind.AFTERMATH, aftermath.id)  # its summary offers a grudge for this
    return card


def _take_back_income(club: Club, verdict: Verdict) -> None:
    """Halve what an outlaw has been paid already, and say on the card what that cost him."""
    accused = club.warband(verdict.accused_id)
    had = gold.purse(club.books, accused.id).gold
    reckon_income(club, verdict)
    left = gold.purse(club.books, accused.id).gold
    if left == had:
        return
    verdict.remark = f"The Watch takes back {had - left} gc of income."
    if left < 0:
        verdict.remark += f" That gold is spent already, so {accused} owes {-left} gc."
    club.books.verdicts.save(verdict)


def reckon_income(club: Club, verdict: Verdict) -> None:
    """Halve the income of its battle and of any reported since; or, if it is void, restore it."""
    outlawed = verdict.state is Stage.SETTLED and verdict.finding is Finding.OUTLAWED
    for side in club.books.sides.since(verdict.accused_id, verdict.battle_id - 1):
        if side.outlawed_by in (None, verdict.id):
            side.outlawed_by = verdict.id if outlawed else None
        if club.books.battles.get(side.battle_id).state.stands:
            income.pay_income(club, side)


def _note_weighty_battles(club: Club, verdict: Verdict) -> None:
    """The verdict relies on each earlier battle without which its modifiers would differ."""
    battle = club.books.battles.get(verdict.battle_id)
    charge = _cases.charge_against(club, battle, battles.side_of(club, battle, verdict.accused_id))
    if charge.scenarios > _RECORD_MATTERS_UP_TO:
        return
    fought = club.books.sides.fought_by(verdict.accused_id)
    earlier = [side for side in fought if side.battle_id < battle.id]
    for side in earlier:
        blameless = all(other.conduct == Conduct() for other in earlier if other is not side)
        without = replace(charge, scenarios=charge.scenarios - 1, blameless_before=blameless)
        if without.modifiers() != charge.modifiers():
            reliance.on(club, verdict.cause, Cause.of(Kind.BATTLE, side.battle_id))


def weigh_again(club: Club, voided: Side) -> None:
    """A battle has been voided: note afresh which battles the warband's later verdicts rely on."""
    for side in club.books.sides.since(voided.warband_id, voided.battle_id):
        for verdict in club.books.verdicts.on(side.battle_id):
            if verdict.accused_id == voided.warband_id and verdict.state is Stage.SETTLED:
                _note_weighty_battles(club, verdict)


def move_to(club: Club, verdict: Verdict, state: Stage) -> Post:
    """Store how far it has come. Returns the card that shows it: its own, or its battle's."""
    verdict.state = state
    club.books.verdicts.save(verdict)
    if is_news(verdict) or club.books.posts.card(Kind.VERDICT, verdict.id):
        return club.card(Kind.VERDICT, verdict.id, club.noticeboard)
    return club.card(Kind.BATTLE, verdict.battle_id)


def is_news(verdict: Verdict) -> bool:
    """Whether it needs a post of its own. Any other is a line on its battle's card."""
    return verdict.finding in (None, Finding.OUTLAWED) or verdict.badge is not None


def time_is_up(club: Club, verdict_id: int) -> None:
    """The deadline has come of a roll that waits to be confirmed, or of a badge on offer."""
    verdict = club.books.verdicts.get(verdict_id)
    if verdict.state.open:
        agreement.time_is_up(club, Kind.VERDICT, verdict_id)
    elif verdict.badge is Stage.PENDING and not verdict.badge_until:  # offered in format 1
        _offer_badge(club, verdict)
        move_to(club, verdict, verdict.state)
    elif verdict.badge is Stage.PENDING:
        take_badge_back(club, verdict)


def _offer_badge(club: Club, verdict: Verdict) -> None:
    verdict.badge = Stage.PENDING
    verdict.badge_until = club.expiry
    club.books.set_deadline(Kind.VERDICT, verdict.id, verdict.badge_until)


def take_badge_back(club: Club, verdict: Verdict) -> None:
    """End the offer of a badge that has not been answered."""
    verdict.badge = Stage.VOID
    club.books.clear_deadline(Kind.VERDICT, verdict.id)
    move_to(club, verdict, verdict.state)

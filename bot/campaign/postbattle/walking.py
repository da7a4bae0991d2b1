"""A player's way through his aftermath, a page at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.campaign import limits
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.games import battles
from bot.campaign.outlaws import bounty_victims
from bot.campaign.postbattle import (
    _comparing,
    finishing,
    holds,
    long_menus,
    table_dice,
    unattended,
    waiting,
)
from bot.campaign.postbattle.replay import LAST_PAGE, Replay, Wanted, judge_throws, keep
from bot.campaign.roster import whole
from bot.store.aftermaths import Aftermath, Throw
from bot.store.posts import Post
from bot.store.records import Kind, Stage, Step
from bot.store.roster import Warband
from bot.telling.record import fingerprint
from rules.postbattle.scenarios import REWARDS_PAGE
from rules.postbattle.sequence import EXTRA_LOOT, FIRST_PAGE

FINISHES_AFTER_DAYS = 14
MORE = long_menus.MORE


@dataclass(frozen=True)
class Walk:
    """An aftermath at the page that its player has come to."""

    row: Aftermath
    warband: Warband
    replay: Replay
    notes: list[str]
    may_cancel: bool = False
    """Whether it is a correction that has thrown no new dice."""
    dice: list[Wanted] = field(default_factory=list)
    """On a page of table dice, the lines of its form."""

    @property
    def stamp(self) -> str:
        """Names the page, so that a second press of Next does not turn the one after it.

        The last page's names the whole report, so that Finish applies only what was shown.
        """
        if self.replay.page.id == LAST_PAGE:
            return short([self.replay.report, self.replay.counts])
        return short(self.replay.page.id)


def short(value: object) -> str:
    """A fingerprint that is short enough for a button's id."""
    return fingerprint(value)[:10]


def start(club: Club, battle_id: int | None) -> Walk:
    """Open or resume the aftermath of this battle, or of the one that is waiting."""
    mine = club.mine()
    under_way = _under_way(club)
    if battle_id is None:
        battle_id = _battle_meant(club, mine, under_way)
    _need_confirmed(club, battle_id)
    battles.my_side(club, battles.confirmed(club, battle_id))
    row = club.books.aftermaths.of(battle_id, mine.id)
    if row and waiting.is_done(row) and not row.correcting:
        raise _done_already(club, row)
    if under_way and under_way is not row:
        _clear_the_way(club, under_way)
    return _walk(club, unattended.opened(club, mine.id, battle_id))


def _need_confirmed(club: Club, battle_id: int) -> None:
    if club.books.battles.get(battle_id).state.open:
        report = Step(f"The report · battle {battle_id}", "look", (Kind.BATTLE.value, battle_id))
        why = f"Battle {battle_id} must be confirmed first. Then its aftermath can begin."
        raise Refusal(why, steps=[report])


def _done_already(club: Club, row: Aftermath) -> Refusal:
    if waiting.is_written_in(row):
        again = Step("Open it again", "after-correct", (row.id,))
        why = f"You said that battle {row.battle_id} is in your roster already."
        return Refusal(why, steps=[again])
    steps = [Step("Market", "market"), Step("Correct it", "after-correct", (row.id,))]
    link = club.link_to(Kind.AFTERMATH, row.id)
    return Refusal(f"The aftermath of battle {row.battle_id} is done.", link, steps)


def _battle_meant(club: Club, mine: Warband, under_way: Aftermath | None) -> int:
    """When he names none: the one that he has begun, or his last that still needs him."""
    if under_way and under_way.battle_id and under_way.state is Stage.PENDING:
        return under_way.battle_id
    last = next(iter(club.books.sides.fought_by(mine.id, 1)), None)
    if last and not waiting.is_done(club.books.aftermaths.of(last.battle_id, mine.id)):
        return last.battle_id
    for battle in reversed(club.books.battles.open()):
        if mine.id in battles.parties(club, battle):
            return battle.id
    if last is None:
        why = f"{mine} has fought no confirmed battle."
        if any(id == mine.id for id, _ in club.books.battles.walkovers()):
            why += " A walkover has no aftermath."
        raise Refusal(f"{why} Report a game with /battle report.")
    return last.battle_id


def start_advances(club: Club) -> Walk:
    """Take the advances that are owed. One under way is resumed, so none is thrown for twice."""
    mine = club.mine()
    row = _under_way(club)
    if row and (row.correcting or (row.battle_id and not row.throws)):
        _clear_the_way(club, row)
    elif row:
        return _walk(club, row)
    if not any(warrior.advances_owed > 0 for warrior in whole.warriors(club, mine.id)):
        raise Refusal(f"Nobody in {mine} has an advance to take.")
    # It begins on table dice, so that nothing is thrown until he has said who throws.
    fresh = Aftermath(mine.id, battle_id=None, seed=club.new_seed(), table_dice=True)
    return _walk(club, club.books.aftermaths.add(fresh))


def _under_way(club: Club) -> Aftermath | None:
    """His open aftermath or correction. He has one at a time."""
    begun = (*club.books.aftermaths.open(), *club.books.aftermaths.in_correction())
    return next((row for row in begun if club.acts_for(row.warband_id)), None)


def _clear_the_way(club: Club, row: Aftermath) -> None:
    """Close what he has under way. A battle's, whose dice are thrown, he must finish himself."""
    if row.battle_id and any(row is each for each in holds.with_dice_thrown(club)):
        what = "your correction to battle" if row.correcting else "the aftermath of battle"
        raise Refusal(f"Finish {what} {row.battle_id} first.", steps=[holds.way_back_to(row)])
    unattended.close(club, row)


def _own(club: Club, aftermath_id: int) -> Aftermath:
    row = club.books.aftermaths.get(aftermath_id)
    if not club.acts_for(row.warband_id):
        raise Refusal(f"That is for the player of {club.warband(row.warband_id)}.")
    return row


def _open(club: Club, aftermath_id: int) -> Aftermath:
    row = _own(club, aftermath_id)
    if not (row.state is Stage.PENDING or (row.state is Stage.SETTLED and row.correcting)):
        how = "is finished" if row.state is Stage.SETTLED else "is closed"
        link = club.link_to(Kind.AFTERMATH, row.id)
        raise Refusal(f"That aftermath {how}. /aftermath shows what is left to do.", link)
    if row.correcting:
        _need_last(club, row)
    return row


def _walk(club: Club, row: Aftermath, *notes: str, again: Walk | None = None) -> Walk:
    """Replay it, save any dice that this threw, and set its deadline."""
    replay = again.replay.rewind() if again else Replay(club, row)
    replay.run()
    club.books.aftermaths.save(row)
    said = list(notes)
    if row.state is Stage.PENDING:
        club.books.set_deadline(Kind.AFTERMATH, row.id, club.now + FINISHES_AFTER_DAYS * DAY)
    elif any(throw.nonce == club.visit.nonce for throw in row.throws):
        _must_be_finished(club, row)
    has_new_dice = row.correcting and holds.has_new_dice(club, row)
    if has_new_dice and replay.page.id in (FIRST_PAGE, LAST_PAGE):
        said.append("You have new dice. If you do not press Finish within a day, the judge does.")
    said += _warnings(club, row, replay)
    may_cancel = row.correcting and not has_new_dice
    dice = table_dice.of_the_step(club, row, replay.page.dice) if replay.page.dice else []
    return Walk(row, club.warband(row.warband_id), replay, said, may_cancel, dice)


def _must_be_finished(club: Club, correction: Aftermath) -> None:
    """Without a deadline, a player could try his luck and leave if the dice were bad."""
    club.books.set_deadline(Kind.AFTERMATH, correction.id, club.now + DAY)


def _warnings(club: Club, row: Aftermath, replay: Replay) -> list[str]:
    """What of this battle has been counted already in another way."""
    side = replay.side
    if side is None or row.result or replay.page.id not in (FIRST_PAGE, LAST_PAGE):
        return []
    warnings = []
    if side.earned:
        warnings.append(f"This replaces the Income of {side.earned} gc that you entered.")
    if replay.page.id == FIRST_PAGE:
        warnings += [
            f"Bounty {bounty.id} has taken {bounty.victim} already. Do not pick that one."
            for warrior in whole.warriors(club, row.warband_id)
            for bounty in bounty_victims.claims_on(club, warrior, side.battle_id)
            if bounty.state is Stage.SETTLED
        ]
    return warnings


def look(club: Club, aftermath_id: int) -> Walk:
    """The page that he has come to."""
    return _walk(club, _open(club, aftermath_id))


def answer(club: Club, aftermath_id: int, question: str, values: Sequence[str]) -> Walk:
    """Store what he picked from a menu. `question` is its id, made `short`."""
    walk = look(club, aftermath_id)
    row = walk.row
    for asked, so_far in walk.replay.page.asked:
        if short(asked.id) == question:
            long_menus.store(row.answers, asked, so_far, values)
    return _walk(club, row, again=walk)


def tell(club: Club, aftermath_id: int, answers: Mapping[str, tuple[str, ...]]) -> Walk:
    """Store what he says that the scenario gave."""
    row = _open(club, aftermath_id)
    for text in answers.get(EXTRA_LOOT, ()):
        limits.checked_text(text, "name of a thing")
    row.answers |= answers
    row.passed += (REWARDS_PAGE,)  # he is asked only once
    return _walk(club, row)


def turn(club: Club, aftermath_id: int, stamp: str) -> Walk:
    """Go on to the next page, unless he has left the stamped one already."""
    walk = look(club, aftermath_id)
    if walk.stamp == stamp:
        walk.row.passed += (walk.replay.page.id,)
        if walk.replay.page.id == FIRST_PAGE:
            walk.row.passed += _comparing.needless_pages(club, walk.row)
    return _walk(club, walk.row, again=walk)


def back(club: Club, aftermath_id: int) -> Walk:
    """Go back a page. Answers and dice stay."""
    walk = look(club, aftermath_id)
    walk.row.passed = tuple(walk.replay.turned[:-1])
    return _walk(club, walk.row, again=walk)


def use_table_dice(club: Club, aftermath_id: int, from_the_table: bool) -> Walk:
    """Say who throws from here on: the player at his table, or the judge."""
    row = _open(club, aftermath_id)
    row.table_dice = from_the_table
    return _walk(club, row)


def dice_page(club: Club, aftermath_id: int, stamp: str) -> Walk:
    """The stamped page, if he is still at it and it takes table dice."""
    walk = look(club, aftermath_id)
    if walk.stamp != stamp or not walk.dice:
        resume = holds.way_back_to(walk.row)
        raise Refusal("Those dice are thrown already.", steps=[resume])
    return walk


def wanted(club: Club, aftermath_id: int, stamp: str) -> Wanted:
    """The first throw that the stamped page asks him to type."""
    first = dice_page(club, aftermath_id, stamp).replay.page.dice
    assert first
    return first


def type_dice(club: Club, aftermath_id: int, stamp: str, texts: Sequence[str]) -> Walk:
    """Take what he typed for each of the page's lines. What cannot be read is asked for again."""
    walk = dice_page(club, aftermath_id, stamp)
    row = walk.row
    if len(texts) != len(walk.dice):
        return replace(walk, notes=["Different dice are needed now. Type them again."])
    before = row.throws
    problems = table_dice.take(club, row, walk.dice, list(texts))
    if row.correcting and row.throws != before:
        _must_be_finished(club, row)
    if not (problems and walk.dice[0].typed):
        row.passed += tuple(f"dice {line.key}" for line in walk.dice)
    return _walk(club, row, *problems, again=walk)


def leave_to_the_judge(club: Club, aftermath_id: int, stamp: str) -> Walk:
    """Have the judge throw the dice of this page only."""
    walk = dice_page(club, aftermath_id, stamp)
    table_dice.leave_to_the_judge(club, walk.row, walk.dice)
    return _walk(club, walk.row, again=walk)


def throw(club: Club, aftermath_id: int, stamp: str, faces: tuple[int, ...] | None) -> Walk:
    """Take the dice from the table or, with None, have the judge make this one throw."""
    dice = wanted(club, aftermath_id, stamp)
    row = _open(club, aftermath_id)
    if faces is not None:
        keep(row, Throw(dice.key, dice.what, faces))
        if row.correcting and faces != dice.typed:
            _must_be_finished(club, row)
    elif not dice.typed:
        judge_throws(club, row, dice.key, dice.what, dice.count)
    row.passed += (f"dice {dice.key}",)
    return _walk(club, row)


def finish(club: Club, aftermath_id: int, stamp: str) -> Walk | Post | None:
    """Returns the summary; or the page again, if it is no longer what he was shown."""
    walk = look(club, aftermath_id)
    if walk.stamp != stamp or walk.replay.page.id != LAST_PAGE:
        note = "Something has changed since you read this. Please read it again."
        return replace(walk, notes=[note, *walk.notes])
    row = walk.row
    if row.result is None or not _comparing.changes_anything(club, row, walk.replay.report):
        return finishing.finish(club, row, walk.replay, strict=False)
    remark = _comparing.remark(row.result.report, walk.replay.report)
    card = finishing.finish(club, row, walk.replay, remark, strict=False)
    assert card
    club.nudge(card, f"{club.mine()} corrects aftermath {row.id}.", ping=())
    return card


def _need_last(club: Club, row: Aftermath) -> None:
    last = club.books.aftermaths.last_finished(row.warband_id)
    if row.state is not Stage.SETTLED or (last and last.finish_order > row.finish_order):
        raise Refusal("Only your last aftermath can be corrected. /warband show edits the roster.")


def correct(club: Club, aftermath_id: int) -> Walk:
    """Open his last finished aftermath again, at its first page; or one closed as written in."""
    row = _own(club, aftermath_id)
    if row.battle_id and waiting.is_written_in(row):
        finishing.drop(club, row)
        return start(club, row.battle_id)
    _need_last(club, row)
    assert row.result
    under_way = _under_way(club)
    if under_way and under_way is not row:
        _clear_the_way(club, under_way)
    if not holds.has_new_dice(club, row):  # or else the answers that they were thrown on stay
        row.answers = dict(row.result.answers)
    row.correcting = True
    row.passed = ()
    return _walk(club, row, "Nothing changes until you press Finish. Your dice are kept.")


def cancel_correction(club: Club, aftermath_id: int) -> None:
    """Give up a correction, unless it has thrown new dice."""
    row = _own(club, aftermath_id)
    if holds.has_new_dice(club, row):
        raise Refusal(
            "New dice are thrown, so you must finish this correction.",
            steps=[holds.way_back_to(row)],
        )
    if row.correcting:
        finishing.cancel_correction(club, row)

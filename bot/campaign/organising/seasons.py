"""Ending a season. Nothing is deleted: the next one starts beside it."""

from dataclasses import dataclass, field, replace

from bot.campaign.club import Club, Refusal
from bot.campaign.events import _pings, agreement, kinds
from bot.campaign.organising import warrants
from bot.campaign.outlaws import bounties
from bot.campaign.postbattle import holds, unattended, waiting
from bot.campaign.tavern import cryer
from bot.store import _club_lists
from bot.store.books import Books
from bot.store.campaigns import save_campaign, seasons
from bot.store.organising import Warrant
from bot.store.posts import Post
from bot.store.records import Kind, Step

_ENDED = "The season has ended."
_CALLED_OFF_AT_A_TIME = 25


def find(club: Club, season: int) -> int:
    """The campaign that holds this season."""
    for campaign in seasons(club.books.db, club.campaign.place_id):
        if campaign.season == season:
            return campaign.id
    raise Refusal(f"There is no season {season}. This is season {club.campaign.season}.")


@dataclass(frozen=True)
class Outlook:
    """What ending the season would do with all that is unfinished. Each is a line for a list."""

    season: int
    unconfirmed: list[str]
    """Reports, which are dropped."""
    begun: list[str]
    """Aftermaths and corrections with dice thrown, which the judge finishes."""
    called_off: list[str]
    not_begun: list[str]
    """Aftermaths, which are lost unless the judge is asked to finish them."""
    paid: list[str] = field(default_factory=list)
    """Bounties on deaths that the outlaw's own aftermath has recorded."""


def outlook(club: Club) -> Outlook:
    """What is unfinished now, sorted by what would become of it."""
    aftermath = kinds.event(Kind.AFTERMATH)
    begun = holds.with_dice_thrown(club)
    called_off = [
        aftermath.line(club, row)
        for row in club.books.aftermaths.in_correction()
        if not holds.has_new_dice(club, row)
    ]
    admitted = bounties.admitted(club)
    for event in kinds.events():
        if event.kind not in (Kind.AFTERMATH, Kind.BATTLE):
            called_off += event.open_lines(club)
    to_be_paid = {kinds.event(Kind.BOUNTY).line(club, row) for row in admitted}
    battle = kinds.event(Kind.BATTLE)
    return Outlook(
        season=club.campaign.season,
        unconfirmed=[battle.line(club, row) for row in battle.open(club)],
        begun=[aftermath.line(club, row) for row in begun],
        called_off=[line for line in called_off if line not in to_be_paid],
        not_begun=[f"{club.warband(id)}, battle {ref}" for id, ref in waiting.not_begun(club)],
        paid=[
            f"Bounty {row.id}: {row.cost} gc to {club.warband(row.hunter_id)} for {row.victim}"
            for row in admitted
        ],
    )


def _preview(club: Club) -> tuple[str, ...]:
    """What the organiser agrees to. It is never empty, since that marks one that is agreed."""
    seen = outlook(club)
    lines = [*seen.unconfirmed, *seen.begun, *seen.called_off, *seen.not_begun, *seen.paid]
    return (f"Season {seen.season}", *lines)


def propose_end(club: Club, reason: str) -> Warrant:
    """The preview of ending the season, with leave to confirm it."""
    return warrants.issue_warrant(club, Kind.SEASON, club.campaign.season, reason, _preview(club))


def close_some(club: Club, warrant_id: int, judge_finishes: bool = False) -> bool:
    """Close a little of what is open, so that a large club does not keep the others waiting.

    Call it until it returns False, and then `end`. With `judge_finishes`, he also finishes the
    aftermaths that nobody has begun.
    """
    warrant = warrants.valid_warrant(club, warrant_id)
    if not warrant.preview:
        return _close_some(club, judge_finishes)
    _need_unchanged(club, warrant)
    warrant.preview = ()  # it has been agreed to, and from here on it is this that changes things
    club.books.warrants.save(warrant)
    return True


def _need_unchanged(club: Club, warrant: Warrant) -> None:
    if warrant.preview and warrant.preview != _preview(club):
        raise Refusal("Things have changed since that preview. Use /organiser end-season again.")


def _close_some(club: Club, judge_finishes: bool) -> bool:
    """Aftermaths go first, since they hold warriors, and can leave captives and claims."""
    if begun := holds.with_dice_thrown(club):
        unattended.close(club, begun[0])
        return True
    if judge_finishes and (not_begun := waiting.not_begun(club)):
        warband_id, battle_id = not_begun[0]
        unattended.finish_for_him(club, unattended.opened(club, warband_id, battle_id))
        return True
    if admitted := bounties.admitted(club):
        agreement.confirm_for_them(club, Kind.BOUNTY, admitted[0].id)
        return True
    for event in kinds.events():
        if some := event.first_open(club, _CALLED_OFF_AT_A_TIME):
            for row in some:
                event.call_off(club, row, _ENDED)
            # One that stays open must not keep the season from ending.
            if all(row is not some[0] for row in event.first_open(club, 1)):
                return True
    return False


def end(club: Club, warrant_id: int) -> Post:
    """Close all that is open, archive the season and begin the next."""
    warrant = warrants.use_warrant(club, warrant_id)
    _need_unchanged(club, warrant)
    while _close_some(club, judge_finishes=False):
        pass
    _pings.withdraw_all(club)
    club.books.clear_deadlines()
    season = club.campaign.season
    following = save_campaign(club.books.db, replace(club.campaign, id=0, season=season + 1))
    new_books = Books(club.books.db, following)
    _club_lists.keep(new_books, club.catalogue)
    for user_id in club.books.organisers():
        new_books.note_organiser(user_id, True)
    cryer.keep_time(Club(new_books, club.visit, club.new_seed))
    club.campaign.ended_at = club.now
    save_campaign(club.books.db, club.campaign)
    club.card(Kind.SEASON, season, club.noticeboard)
    text = f"Season {season} is over, and season {season + 1} begins."
    text += " Carry your warband over, or muster another from /goat."
    return club.decree(text, warrant.reason, steps=[Step("Carry my warband over", "carry-over")])

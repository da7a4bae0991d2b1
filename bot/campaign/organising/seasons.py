"""Ending a season. Nothing is deleted: the next one starts beside it."""

from dataclasses import replace

from bot.campaign.club import Club, Refusal
from bot.campaign.events import kinds
from bot.campaign.organising import warrants
from bot.campaign.postbattle import holds, unattended, waiting
from bot.campaign.tavern import cryer
from bot.store import _club_lists
from bot.store.books import Books
from bot.store.campaigns import save_campaign, seasons
from bot.store.organising import Warrant
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.telling.words import plural

_ENDED = "The season has ended."
_CALLED_OFF_AT_A_TIME = 25


def find(club: Club, season: int) -> int:
    """The campaign that holds this season."""
    for campaign in seasons(club.books.db, club.campaign.place_id):
        if campaign.season == season:
            return campaign.id
    raise Refusal(f"There is no season {season}. This is season {club.campaign.season}.")


def _preview(club: Club) -> tuple[str, ...]:
    lines = [
        f"Season {club.campaign.season} is archived, with its final standings posted.",
        "The next season keeps the settings, and each player carries a warband over or founds one.",
    ]
    if not_begun := waiting.not_begun(club):
        lines.append(
            f"{plural(len(not_begun), 'aftermath')} not begun. Ending now loses that experience"
            " and income. The judge can finish them first, as if nobody went out of action."
        )
        lines += [f"Not begun: {club.warband(id)}, battle {battle}" for id, battle in not_begun]
    still_open = _still_open(club)
    lines.append(
        f"{plural(len(still_open), 'other open matter' if not_begun else 'open matter')} called"
        " off, with stakes refunded and captives freed. An aftermath or correction whose dice are"
        " thrown is finished."
    )
    return (*lines, *still_open)


def _still_open(club: Club) -> list[str]:
    """A line for each open matter, but for the aftermaths that count as not begun."""
    aftermaths = club.books.aftermaths
    begun = [row for row in aftermaths.open() if row.throws] + aftermaths.in_correction()
    lines = [kinds.event(Kind.AFTERMATH).line(club, row) for row in begun]
    for event in kinds.events():
        if event.kind is not Kind.AFTERMATH:
            lines += [event.line(club, row) for row in event.open(club)]
    return lines


def has_aftermaths_not_begun(club: Club) -> bool:
    """Whether the preview should offer to let the judge finish some."""
    return bool(waiting.not_begun(club))


def propose_end(club: Club, reason: str) -> Warrant:
    """The preview of ending the season, with leave to confirm it."""
    return warrants.issue_warrant(club, Kind.SEASON, club.campaign.season, reason, _preview(club))


def close_some(club: Club, warrant_id: int, judge_finishes: bool = False) -> bool:
    """Close a little of what is open, so that a large club does not keep the others waiting.

    Call it until it returns False, and then `end`. With `judge_finishes`, he also finishes the
    aftermaths that nobody has begun.
    """
    warrant = warrants.valid_warrant(club, warrant_id)
    _need_unchanged(club, warrant)
    warrant.preview = ()  # it has been agreed to, and from here on it is this that changes things
    club.books.warrants.save(warrant)
    return _close_some(club, judge_finishes)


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
    for event in kinds.events():
        if some := event.open(club)[:_CALLED_OFF_AT_A_TIME]:
            for row in some:
                event.call_off(club, row, _ENDED)
            if all(row is not some[0] for row in event.open(club)):
                return True
    return False


def end(club: Club, warrant_id: int) -> Post:
    """Close all that is open, archive the season and begin the next."""
    warrant = warrants.use_warrant(club, warrant_id)
    _need_unchanged(club, warrant)
    while _close_some(club, judge_finishes=False):
        pass
    club.books.clear_deadlines()
    season = club.campaign.season
    following = save_campaign(club.books.db, replace(club.campaign, id=0, season=season + 1))
    _club_lists.keep(Books(club.books.db, following), club.catalogue)
    for user_id in club.books.organisers():
        Books(club.books.db, following).note_organiser(user_id, True)
    cryer.keep_time(Club(Books(club.books.db, following), club.visit, club.new_seed))
    club.campaign.ended_at = club.now
    save_campaign(club.books.db, club.campaign)
    club.card(Kind.SEASON, season, club.noticeboard)
    text = f"Season {season} is over, and season {season + 1} begins."
    text += " Carry your warband over, or muster another from /goat."
    return club.decree(text, warrant.reason, steps=[Step("Carry my warband over", "carry-over")])

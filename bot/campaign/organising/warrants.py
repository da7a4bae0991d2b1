"""An organiser's few minutes of leave: to act for a warband, or to confirm a preview."""

from bot.campaign import limits, lookups
from bot.campaign.club import Club, Refusal
from bot.store.organising import Warrant
from bot.store.posts import Post
from bot.store.records import Kind
from bot.store.roster import Warband

WARRANT_MINUTES = 15


def act_for(club: Club, name: str | None, reason: str) -> Post:
    """Begin acting for this warband, in place of any other. With no name, only stop."""
    club.need_organiser()
    reason = limits.checked_reason(reason)
    running = club.books.warrants.to_act(club.visit.user_id)
    for warrant in running:
        warrant.until = 0
        club.books.warrants.save(warrant)
    if name is None:
        if not running:
            raise Refusal("You are acting for nobody. Name a warband to begin.")
        return club.decree(
            f"The organiser stops acting for {club.warband(running[0].ref)}.", reason
        )
    return _begin_acting(club, lookups.find_warband(club, name), reason)


def act_again(club: Club, warrant_id: int) -> Post:
    """Take up again the acting whose time ran out."""
    club.need_organiser()
    lapsed = club.books.warrants.get(warrant_id)
    running = club.books.warrants.in_force(club.visit.user_id, club.now)
    if lapsed.kind is not Kind.WARBAND or any(each.kind is Kind.WARBAND for each in running):
        raise Refusal("That button is out of date. Use /organiser act.")
    return _begin_acting(club, club.warband(lapsed.ref), lapsed.reason)


def _begin_acting(club: Club, warband: Warband, reason: str) -> Post:
    if warband.retired:
        raise Refusal(f"{warband} has retired. /organiser handover brings it back.")
    issue_warrant(club, Kind.WARBAND, warband.id, reason)
    text = f"For {WARRANT_MINUTES} minutes the organiser acts for {warband}."
    return club.decree(text, reason, [warband.id])


def issue_warrant(
    club: Club, kind: Kind, ref: int, reason: str, preview: tuple[str, ...] = ()
) -> Warrant:
    """Give this organiser a few minutes to confirm a preview, or to act for a warband."""
    club.need_organiser()
    until = club.now + 60 * WARRANT_MINUTES
    reason = limits.checked_reason(reason)
    warrant = Warrant(club.visit.user_id, kind, ref, reason=reason, until=until, preview=preview)
    return club.books.warrants.add(warrant)


def valid_warrant(club: Club, warrant_id: int) -> Warrant:
    """Refuses one that is another's, is spent already or is too old."""
    club.need_organiser()
    warrant = club.books.warrants.get(warrant_id)
    if warrant.user_id != club.visit.user_id or warrant.until <= club.now:
        raise Refusal("That button was pressed already, or is too old. Give the command again.")
    return warrant


def use_warrant(club: Club, warrant_id: int) -> Warrant:
    """Spend it, if it is valid."""
    warrant = valid_warrant(club, warrant_id)
    warrant.until = 0
    return club.books.warrants.save(warrant)

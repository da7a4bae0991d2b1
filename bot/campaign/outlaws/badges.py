"""Taking the Watchmen's badge, and handing it in."""

from bot.campaign.changes import changing
from bot.campaign.club import Club, Refusal
from bot.campaign.outlaws.verdicts import move_to
from bot.store.posts import Post
from bot.store.records import Kind, Stage
from rules.watch import Standing


def answer_badge(club: Club, verdict_id: int, accept: bool) -> Post:
    """Take or refuse the badge that a verdict offered."""
    verdict = club.books.verdicts.get(verdict_id)
    warband = club.warband(verdict.accused_id)
    if not club.acts_for(warband.id):
        raise Refusal(f"The badge is offered to {warband}, and only its player can answer.")
    if verdict.badge is not Stage.PENDING or verdict.state is not Stage.SETTLED:
        raise Refusal("That offer is no longer open. Watchmen can leave with /watch resign.")
    club.books.clear_deadline(Kind.VERDICT, verdict.id)
    verdict.badge = Stage.SETTLED if accept else Stage.DROPPED
    if accept:
        with changing(club, warband, verdict.cause):
            warband.standing = Standing.WATCHMEN
    club.log(f"{warband} {'takes' if accept else 'refuses'} the Watchmen's badge.")
    return move_to(club, verdict, Stage.SETTLED)


def resign(club: Club) -> Post:
    """Leave the Watchmen."""
    warband = club.mine()
    if warband.standing is not Standing.WATCHMEN:
        raise Refusal(f"{warband} has no badge to hand in. /watch record shows its record.")
    with changing(club, warband, "a resignation"):
        warband.standing = Standing.CLEAN
    return club.announce(f"{warband} gives back its badge, and leaves the Watch.")

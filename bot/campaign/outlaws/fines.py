"""An outlaw buys his pardon."""

from bot.campaign import gold
from bot.campaign.club import Club, Refusal
from bot.campaign.outlaws import way_back
from bot.store.fines import Fine, Fines
from bot.store.posts import Post
from bot.store.records import Kind, Step


def pay(club: Club, amount: int) -> Post:
    """Pay the Watch's fine, and be pardoned. `amount` is what the player was shown."""
    case = way_back.case_of(club, club.mine())
    if case.fine != amount:
        again = Step("Look again", "way-back")
        raise Refusal("The fine has changed since you read that.", steps=[again])
    gold.need(club, case.warband, amount, "Earn more, or demand trial by combat.")
    fine = club.books.table(Fines).add(Fine(case.warband.id, amount))
    purse = gold.treasury(fine.warband_id)
    gold.move(club, purse, gold.OUTSIDE, amount, fine.cause, memo="a fine")
    way_back.note_grounds(club, case.warband, fine.cause)
    way_back.pardon(club, case.warband, fine.cause)
    club.log(f"Fine {fine.id}: {case.warband} pays {amount} gc, and is pardoned.")
    return club.card(Kind.FINE, fine.id, club.noticeboard)

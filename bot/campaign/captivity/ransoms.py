"""Offering a ransom for a captive, and paying it."""

from bot.campaign import gold, limits, lookups
from bot.campaign.captivity import _ending
from bot.campaign.captivity.captives import prisoners
from bot.campaign.club import Club
from bot.campaign.events import agreement, kinds
from bot.store.captivity import Ransom
from bot.store.posts import Post
from bot.store.records import Kind, Stage
from rules.injuries import Status


def propose_ransom(club: Club, name: str, price: int) -> Post:
    """Either player names a price for a captive. It replaces any earlier offer for him."""
    warrior = lookups.pick(name, prisoners(club, own_too=True), "You cannot ransom any captive")
    assert warrior.captor_id
    for older in club.books.ransoms.open():
        if older.hero_id == warrior.id:
            kinds.event(Kind.RANSOM).call_off(club, older, "A newer offer replaces it.")
    proposer = club.mine()
    ransom = Ransom(
        hero_id=warrior.id,
        proposer_id=proposer.id,
        captor_id=warrior.captor_id,
        price=limits.checked_gold(price, "price"),
    )
    club.books.ransoms.add(ransom)
    club.log(f"{proposer} proposes a ransom of {price} gc for {warrior}.")
    return agreement.propose(club, Kind.RANSOM, ransom.id, proposer.id)


def answer_ransom(club: Club, ransom_id: int, agree: bool) -> Post:
    """Agree to an offer or refuse it. Its proposer's refusal withdraws it."""
    if agree:
        return agreement.confirm(club, Kind.RANSOM, ransom_id, None)
    if club.acts_for(club.books.ransoms.get(ransom_id).proposer_id):
        return agreement.withdraw(club, Kind.RANSOM, ransom_id)
    return agreement.dispute(club, Kind.RANSOM, ransom_id, None)


def pay_ransom(club: Club, ransom: Ransom) -> Post:
    """The owner pays the captor, and the captive goes home."""
    warrior = club.books.heroes.get(ransom.hero_id)
    owner = club.warband(warrior.warband_id)
    captor = club.warband(ransom.captor_id)
    gold.need(club, owner, ransom.price, "Propose a lower price with /captive ransom.")
    gold.move(
        club,
        source=gold.treasury(owner.id),
        target=gold.treasury(captor.id),
        amount=ransom.price,
        cause=_ending.cause_of(warrior),
        memo="ransom",
        again=True,
    )
    _ending.end_captivity(club, warrior, Status.ACTIVE)
    card = close_ransom(club, ransom, Stage.SETTLED)
    club.announce(
        f"{owner} pays {captor} {ransom.price} gc, and {warrior} goes home.", [ransom.proposer_id]
    )
    return card


def close_ransom(club: Club, ransom: Ransom, state: Stage) -> Post:
    """Store how the offer ended. Returns its card."""
    ransom.state = state
    club.books.ransoms.save(ransom)
    return club.card(Kind.RANSOM, ransom.id)


def drop_stale_ransoms(club: Club) -> None:
    """Call off each offer whose captive has left that captor's hands."""
    for ransom in club.books.ransoms.open():
        if club.books.heroes.get(ransom.hero_id).captor_id != ransom.captor_id:
            kinds.event(Kind.RANSOM).call_off(club, ransom, "The hero is no longer a captive.")

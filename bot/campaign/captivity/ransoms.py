"""Offering a ransom for a captive, and paying it."""

from bot.campaign import gold, limits, lookups
from bot.campaign.captivity._ending import _cause, _end_captivity
from bot.campaign.captivity.captives import prisoners
from bot.campaign.club import Club
from bot.campaign.events import agreement, kinds
from bot.store.captivity import Ransom
from bot.store.posts import Post
from bot.store.records import Kind, Stage
from rules.injuries import Status


def propose_ransom(club: Club, name: str, price: int) -> Post:
    warrior = lookups.pick(
        name, prisoners(club, own_too=True), "You hold, and have lost, no captive"
    )
    assert warrior.captor_id
    for older in club.books.ransoms.open():
        if older.hero_id == warrior.id:
            kinds.event(Kind.RANSOM).call_off(club, older, "A newer offer replaces it.")
    ransom = Ransom(
        warrior.id, club.mine().id, warrior.captor_id, limits.checked_gold(price, "price")
    )
    club.log(f"{club.mine()} proposes a ransom of {price} gc for {warrior}.")
    return agreement.propose(club, Kind.RANSOM, club.books.ransoms.add(ransom).id, club.mine().id)


def answer_ransom(club: Club, ransom_id: int, agree: bool) -> Post:
    if agree:
        return agreement.confirm(club, Kind.RANSOM, ransom_id, None)
    if club.acts_for(club.books.ransoms.get(ransom_id).proposer_id):
        return agreement.withdraw(club, Kind.RANSOM, ransom_id)
    return agreement.dispute(club, Kind.RANSOM, ransom_id, None)


def pay_ransom(club: Club, ransom: Ransom) -> Post:
    warrior = club.books.heroes.get(ransom.hero_id)
    owner, captor = club.warband(warrior.warband_id), club.warband(ransom.captor_id)
    gold.need(club, owner, ransom.price, "Propose a lower price with /captive ransom.")
    source, target = gold.treasury(owner.id), gold.treasury(captor.id)
    gold.move(club, source, target, ransom.price, _cause(warrior), "ransom", again=True)
    _end_captivity(club, warrior, Status.ACTIVE)
    card = close_ransom(club, ransom, Stage.SETTLED)
    club.announce(
        f"{owner} pays {captor} {ransom.price} gc, and {warrior} goes home.", [ransom.proposer_id]
    )
    return card


def close_ransom(club: Club, ransom: Ransom, state: Stage) -> Post:
    ransom.state = state
    club.books.ransoms.save(ransom)
    return club.card(Kind.RANSOM, ransom.id)


def drop_stale_ransoms(club: Club) -> None:
    for ransom in club.books.ransoms.open():
        if club.books.heroes.get(ransom.hero_id).captor_id != ransom.captor_id:
            kinds.event(Kind.RANSOM).call_off(club, ransom, "The captive is held no longer.")

"""A wager between two players, on anything. The judge holds both stakes."""

from bot.campaign import gold, limits
from bot.campaign.betting import pools, punters
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.duelling import challenges
from bot.campaign.events import agreement, requests
from bot.campaign.listing import state_words
from bot.store.agreements import Ask
from bot.store.betting import Deal, Wager
from bot.store.posts import Post
from bot.store.records import Kind

REMINDS_AFTER_DAYS = 21


def _save(club: Club, wager: Wager) -> Post:
    return club.card(Kind.WAGER, club.books.wagers.save(wager).id)


def _remind_later(club: Club, wager: Wager) -> Post:
    club.books.set_deadline(Kind.WAGER, wager.id, club.now + REMINDS_AFTER_DAYS * DAY)
    return _save(club, wager)


def offer(club: Club, user_id: int, amount: int, words: str) -> Post:
    """Offer this player a wager. The visitor's stake is held at once."""
    mine = punters.mine(club)
    warbands = club.books.warbands
    theirs = warbands.owned_by(user_id) or warbands.purse_of(user_id)
    if theirs is None:
        raise Refusal("That player has no gold here. They can take a betting purse with /bets.")
    if theirs is mine:
        raise Refusal("A wager needs somebody else. Name another player.")
    if sum(w.proposer_id == mine.id for w in club.books.wagers.open()) >= limits.MOST_OPEN_WAGERS:
        raise Refusal("Too many of your wagers are open. /bets lists them.")
    challenges.need_modest(club.settings.largest_stake, limits.checked_gold(amount, "wager", 1))
    words = limits.checked_text(words, "wager", limits.LONGEST_REASON)
    wager = club.books.wagers.add(Wager(mine.id, theirs.id, amount, words))
    gold.hold(club, mine, amount, wager.cause, "stake", "Wager less.")
    club.books.set_deadline(Kind.WAGER, wager.id, club.expiry)
    club.log(f"Wager {wager.id}: {mine} bets {theirs} {amount} gc: “{words}”")
    return _save(club, wager)


def _mine(club: Club, wager_id: int, *states: Deal) -> tuple[Wager, int]:
    """The wager, if it is in one of these states, and the visitor's side of it."""
    wager = club.books.wagers.get(wager_id)
    club.as_punter_among(*wager.parties)
    if not club.acts_for(*wager.parties):
        raise Refusal(f"Wager {wager.id} is between other players. /wager makes your own.")
    if wager.state not in states:
        raise Refusal(
            f"Wager {wager.id} is {state_words(wager.state)}.", club.link_to(Kind.WAGER, wager.id)
        )
    return wager, club.mine().id


def accept(club: Club, wager_id: int) -> Post:
    """Take the wager, and put up the stake."""
    wager, me = _mine(club, wager_id, Deal.OFFERED)
    if me != wager.opponent_id:
        raise Refusal(f"That is for the player of {club.warband(wager.opponent_id)} to accept.")
    gold.hold(club, club.mine(), wager.amount, wager.cause, "stake", "Call it off instead.")
    wager.state = Deal.ON
    club.log(f"Wager {wager.id} is accepted.")
    card = _remind_later(club, wager)
    club.tell_others(card, f"{club.mine()} takes wager {wager.id}.", wager.parties)
    return card


def call_off(club: Club, wager_id: int) -> Post:
    """Either can while it is an offer. After that it takes both."""
    wager, me = _mine(club, wager_id, Deal.OFFERED, Deal.ON)
    if wager.state is Deal.ON:
        words = f"call off wager {wager.id}"
        return requests.press(club, Kind.WAGER, wager.id, Ask.CALL_OFF, words, wager.parties)
    did = "withdrew the offer" if me == wager.proposer_id else "did not take it"
    return _close_and_tell(club, wager, f"{club.mine()} {did}.")


def _close_and_tell(club: Club, wager: Wager, remark: str) -> Post:
    card = _close(club, wager, remark)
    text = f"Wager {wager.id} is off. {remark} Every stake goes back."
    club.tell_others(card, text, wager.parties)
    return card


def _close(club: Club, wager: Wager, remark: str) -> Post:
    for warband_id, amount in wager.held().items():
        gold.release(club, warband_id, amount, wager.cause, "stake returned")
    wager.state = Deal.OFF
    wager.claim = None
    wager.remark = remark
    club.books.clear_deadline(Kind.WAGER, wager.id)
    requests.overtake(club, Kind.WAGER, wager.id, remark)
    club.log(f"Wager {wager.id}: {remark}")
    return _save(club, wager)


def concede(club: Club, wager_id: int) -> Post:
    """Admit to having lost, which pays the other at once."""
    wager, me = _mine(club, wager_id, Deal.ON)
    wager.winner_id = wager.other(me)
    return _pay(club, wager)


def claim(club: Club, wager_id: int) -> Post:
    """Claim to have won, which needs the other's word. If both claim it, an organiser picks."""
    wager, me = _mine(club, wager_id, Deal.ON)
    if wager.contested or (wager.claim and wager.winner_id == me):
        raise Refusal("You have said so already. The other player or an organiser must confirm it.")
    wager.revision += 1
    if wager.claim:
        wager.contested = True
        requests.overtake(club, Kind.WAGER, wager.id, "Both players claim it now.")
        return agreement.refer(club, Kind.WAGER, wager.id, "needs a ruling: both say they won")
    wager.winner_id = me
    card = agreement.propose(club, Kind.WAGER, wager.id, me)
    club.nudge(card, f"{club.mine()} claims to have won wager {wager.id}.", [wager.other(me)])
    return card


def _pay(club: Club, wager: Wager) -> Post:
    assert wager.winner_id
    paid = pools.pay_pot(club, wager.cause, wager.parties, wager.amount, wager.winner_id).paid
    for id in wager.parties:
        punters.score(club, id, wager.cause, wager.amount, paid[id])
    wager.state = Deal.SETTLED
    wager.claim = None
    club.books.clear_deadline(Kind.WAGER, wager.id)
    requests.overtake(club, Kind.WAGER, wager.id, "The wager was paid instead.")
    winner = club.warband(wager.winner_id)
    text = f"Wager {wager.id}: {winner} wins, and takes {paid[winner.id]} gc."
    club.log(text)
    card = _save(club, wager)
    club.tell_others(card, text, wager.parties)
    return card

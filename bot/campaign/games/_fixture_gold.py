"""What a fixture pays for a result, and paying it."""

from bot.campaign import gold
from bot.campaign.betting import pools, punters
from bot.campaign.club import Club
from bot.campaign.events import reliance
from bot.campaign.games import fixtures
from bot.store.betting import Deal, Fixture, Payout
from bot.store.games import Battle
from bot.store.records import Kind


def gains(fixture: Fixture, battle: Battle) -> dict[int, int]:
    """What each player and punter gains or loses, if this report stands."""
    if fixture.state is Deal.OFFERED:
        return {}
    paid = _payout(fixture, battle.outright_winner).paid
    return {id: paid[id] - amount for id, amount in fixture.staked().items()}


def _payout(fixture: Fixture, winner_id: int | None) -> Payout:
    pot = pools.pot_shares(fixture.accepted, fixture.stake, winner_id if fixture.stake else None)
    pool = pools.pool_shares(fixture.bets, winner_id)
    paid = pot.paid | pool.paid
    for bet in fixture.priced:
        paid[bet.punter_id] = paid.get(bet.punter_id, 0) + bet.paid(winner_id)
    return Payout(winner_id, paid, fee=pot.fee + pool.fee)


def settle(club: Club, fixture: Fixture, battle: Battle) -> None:
    """Pay it as its confirmed battle says. If that has been amended, pay it again."""
    earlier = fixture.payout
    payout = _payout(fixture, battle.outright_winner)
    if payout == earlier:
        return
    if earlier:
        _take_back(club, fixture, earlier)
    else:
        reliance.part_of(club, fixture.cause, battle.cause)
    if fixture.stake:
        pools.pay_pot(club, fixture.cause, fixture.accepted, fixture.stake, payout.winner_id)
    pools.pay_pool(club, fixture.cause, fixture.bets, payout.winner_id)
    for bet in fixture.priced:
        paid = bet.paid(payout.winner_id)
        gold.pay_at_a_price(club, fixture.cause, bet.punter_id, bet.amount, paid)
        punters.score(club, bet.punter_id, fixture.cause, bet.amount, paid)
    fixture.state = Deal.SETTLED
    fixture.payout = payout
    club.books.clear_deadline(Kind.FIXTURE, fixture.id)
    card = fixtures.save(club, fixture)
    if moved := gains(fixture, battle):
        how = "settled again, for the amended result" if earlier else "settled"
        sums = [
            f"{club.warband(id)} {gain:+} gc" if gain else f"{club.warband(id)} loses nothing"
            for id, gain in moved.items()
        ]
        listed = ", ".join(sums) if any(moved.values()) else "every stake goes back"
        text = f"The stakes and bets of fixture {fixture.id} are {how}: {listed}."
        club.log(text)
        club.tell_others(card, text, moved)


def _take_back(club: Club, fixture: Fixture, paid: Payout) -> None:
    """Put every stake and bet back in the judge's hands, as before the first result."""
    cause = fixture.cause
    memo = "taken back, to be paid again"
    for id, amount in fixture.staked().items():
        gold.move(club, gold.treasury(id), gold.POT, paid.paid[id], cause, memo, again=True)
        gold.move(club, gold.POT, gold.escrow(id), amount, cause, memo, again=True)
    gold.move(club, gold.JUDGE, gold.POT, paid.fee, cause, memo, again=True)
    pool = pools.pool_shares(fixture.bets, paid.winner_id)
    for id, (_, amount) in fixture.bets.items():
        punters.score(club, id, cause, amount, pool.paid[id], times=-1)
    for bet in fixture.priced:
        returned = bet.paid(paid.winner_id)
        gold.move(club, gold.BOOK, gold.POT, bet.amount - returned, cause, memo, again=True)
        punters.score(club, bet.punter_id, cause, bet.amount, returned, times=-1)

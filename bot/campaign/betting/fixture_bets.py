"""Bets on a fixture: in its pool, or at the prices that the judge makes from the league."""

from collections import Counter

from bot.campaign import gold, limits
from bot.campaign.betting import punters
from bot.campaign.betting._judges_limits import need_a_fair_size
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import challenges
from bot.campaign.games.fixtures import save
from bot.store.betting import Fixture, FixturePriceBet
from bot.store.records import Step
from bot.store.roster import Warband
from rules.league import chances
from rules.stakes import price_of


def runners(club: Club) -> list[tuple[str, tuple[int, int]]]:
    """Each warband that can be backed now, with its fixture and its place in that."""
    field = [
        (club.warband(id).name, (fixture.id, side))
        for fixture in club.books.fixtures.open()
        if fixture.takes_bets
        for side, id in enumerate(fixture.warbands)
    ]
    games = Counter(name for name, _ in field)
    return [(name if games[name] == 1 else f"{name} (fixture {at[0]})", at) for name, at in field]


def prices(club: Club, fixture: Fixture) -> list[int | None]:
    """The judge's price on each of its warbands today. Byes and walkovers say nothing of form."""
    results = club.books.sides.results()
    records = [results.get(id, (0, 0, 0, 0))[:3] for id in fixture.warbands]
    return [price_of(chance) for chance in chances(records)]


def _open_to_me(club: Club, fixture_id: int) -> tuple[Fixture, Warband]:
    fixture = club.books.fixtures.get(fixture_id)
    mine = punters.mine(club)
    if not (fixture.takes_bets and club.settings.side_bets):
        raise Refusal(f"Fixture {fixture.id} takes no bets now.")
    if mine.id in fixture.warbands:
        raise Refusal("You cannot bet on your own game. Use /wager to bet against your opponent.")
    return fixture, mine


def _hold(club: Club, fixture: Fixture, punter: Warband, amount: int, memo: str) -> None:
    riding = fixture.staked().get(punter.id, 0)
    challenges.need_modest(club.settings.largest_stake, riding + amount)
    gold.hold(club, punter, amount, fixture.cause, memo, "Bet less.")


def bet_form(club: Club, fixture_id: int, side: int) -> tuple[str, int]:
    """The warband's name, and what the player has to bet."""
    fixture, mine = _open_to_me(club, fixture_id)
    return club.warband(fixture.warbands[side]).name, gold.purse(club.books, mine.id).gold


def bet(club: Club, fixture_id: int, side: int, amount: int) -> str:
    """Back the warband on this side in the pool. Returns what to tell the punter."""
    fixture, mine = _open_to_me(club, fixture_id)
    backed, before = fixture.bets.get(mine.id, (fixture.warbands[side], 0))
    if backed != fixture.warbands[side]:
        raise Refusal(
            f"You have bet on {club.warband(backed)}. You can add to that bet, but you cannot bet"
            " on another side."
        )
    total = before + limits.checked_gold(amount, "bet", least=1)
    _hold(club, fixture, mine, amount, "bet")
    fixture.bets[mine.id] = backed, total
    fixture.bet_times[mine.id] = club.now
    save(club, fixture)
    club.log(f"Fixture {fixture.id}: {mine} puts {amount} gc on {club.warband(backed)}.")
    return f"The judge holds {total} gc of yours on {club.warband(backed)}, in the pool."


def bet_at_the_price(
    club: Club, fixture_id: int, side: int, amount: int, shown: int | None = None
) -> str:
    """Back the warband on this side at today's price, which must be any that he was `shown`."""
    fixture, mine = _open_to_me(club, fixture_id)
    backed = club.warband(fixture.warbands[side])
    price = prices(club, fixture)[side]
    if price is None:
        raise Refusal(
            f"The judge takes no bets on {backed}, who are too likely to win. Try the pool."
        )
    if shown not in (None, price):
        again = Step(f"Bet on {backed} · {price / 100:.2f}", "back-game", (fixture.id, side))
        raise Refusal("A result has changed the price. Nothing was bet.", steps=[again])
    limits.checked_gold(amount, "bet", least=1)
    his_own = [each for each in fixture.priced if each.punter_id == mine.id]
    to_win = sum(max(0, each.paid(backed.id) - each.amount) for each in his_own)
    need_a_fair_size(amount, price, cap=club.settings.most_from_the_judge, to_win_already=to_win)
    _hold(club, fixture, mine, amount, "bet at a price")
    placed = FixturePriceBet(mine.id, backed.id, amount=amount, price=price, at=club.now)
    fixture.priced += (placed,)
    save(club, fixture)
    club.log(f"Fixture {fixture.id}: {mine} puts {in_words(club, placed)}.")
    left = gold.purse(club.books, mine.id).gold
    return (
        f"You bet {in_words(club, placed)}. If you win, the judge pays {placed.paid(backed.id)} gc."
        f" You have {left} gc left."
    )


def in_words(club: Club, placed: FixturePriceBet) -> str:
    """Such as `10 gc on Wolves at 1.80`."""
    return f"{placed.amount} gc on {club.warband(placed.backed_id)} at {placed.price / 100:.2f}"

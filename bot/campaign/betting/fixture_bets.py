"""Bets in a fixture's pool."""

from collections import Counter

from bot.campaign import gold, limits
from bot.campaign.betting import punters
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import challenges
from bot.campaign.games.fixtures import save
from bot.store.betting import Fixture
from bot.store.roster import Warband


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


def _may_bet(club: Club, fixture_id: int, side: int) -> tuple[Fixture, Warband, int]:
    """The fixture, the punter, and what he has in its pool already."""
    fixture = club.books.fixtures.get(fixture_id)
    mine = punters.mine(club)
    if not (fixture.takes_bets and club.settings.side_bets):
        raise Refusal(f"Fixture {fixture.id} takes no bets now.")
    if mine.id in fixture.warbands:
        raise Refusal("The players do not bet on their own game. A stake or /wager does that.")
    backed, amount = fixture.bets.get(mine.id, (fixture.warbands[side], 0))
    if backed != fixture.warbands[side]:
        raise Refusal(f"You have backed {club.warband(backed)}. You can add to that, not cross it.")
    return fixture, mine, amount


def bet_form(club: Club, fixture_id: int, side: int) -> tuple[str, int]:
    """The warband's name, and what the player has to bet."""
    fixture, mine, _ = _may_bet(club, fixture_id, side)
    return club.warband(fixture.warbands[side]).name, gold.purse(club.books, mine.id).gold


def bet(club: Club, fixture_id: int, side: int, amount: int) -> str:
    """Back the warband on this side in the pool. Returns what to tell the punter."""
    fixture, mine, before = _may_bet(club, fixture_id, side)
    total = before + limits.checked_gold(amount, "bet", least=1)
    backed = fixture.warbands[side]
    challenges.need_modest(club.settings.largest_stake, total)
    gold.hold(club, mine, amount, fixture.cause, "bet", "Bet less.")
    fixture.bets[mine.id] = backed, total
    save(club, fixture)
    club.log(f"Fixture {fixture.id}: {mine} puts {amount} gc on {club.warband(backed)}.")
    return f"The judge holds {total} gc of yours on {club.warband(backed)}, in the pool."

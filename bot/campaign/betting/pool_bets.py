"""Bets in a duel's pool, placed between its acceptance and the first die."""

from bot.campaign import gold, limits, lookups
from bot.campaign.betting import punters
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import challenges, duel_state, duels
from bot.store.betting import Bet, PriceBet
from bot.store.duelling import Duel, DuelState
from bot.store.records import Kind
from bot.store.roster import Warband
from bot.telling.duel_words import names


def runners(club: Club) -> list[tuple[str, tuple[int, int]]]:
    """Each hero who can be backed now, by a name that is his alone, with his duel and side."""
    field = {
        hero_id: (duel.id, side)
        for duel in club.books.duels.open()
        if duels.takes_bets(duel)
        for side, hero_id in enumerate(duel.heroes)
    }
    named = lookups.told_apart(club, [club.books.heroes.get(hero_id) for hero_id in field])
    return [(name, field[warrior.id]) for name, warrior in named]


def bet_on_name(club: Club, name: str, amount: int) -> str:
    """As `place`, for the hero of this name."""
    field = runners(club)
    if not field:
        raise Refusal("No duel is taking bets now. Betting opens when a challenge is accepted.")
    return place(club, *lookups.pick(name, field, "No open duel has a hero"), amount)


def open_to_me(club: Club, duel_id: int) -> tuple[Duel, Warband]:
    """The duel and the visitor's purse, if he may bet on it now."""
    duel = duel_state.load(club, duel_id, [DuelState.BETTING], None, None)
    if not duels.takes_bets(duel):
        took_them = duel.settings.side_bets and not duel.practice
        raise Refusal(f"Duel {duel.id} takes no {'more' if took_them else 'side'} bets.")
    mine = punters.mine(club)
    if mine.id in duel.warbands:
        raise Refusal("You cannot bet on your own duel. Use /wager to bet against your opponent.")
    return duel, mine


def riding_on(club: Club, duel: Duel, punter: Warband) -> int:
    """All that this punter has on the duel, in the pool and at a price."""
    placed: list[Bet | PriceBet] = [
        *club.books.bets.on(duel.id),
        *club.books.price_bets.on(duel.id),
    ]
    return sum(bet.amount for bet in placed if bet.warband_id == punter.id)


def _may_bet(club: Club, duel_id: int, side: int) -> tuple[Duel, Warband, Bet | None]:
    duel, mine = open_to_me(club, duel_id)
    bet = next((bet for bet in club.books.bets.on(duel.id) if bet.warband_id == mine.id), None)
    if bet and bet.side != side:
        backed = names(duel.terms)[bet.side]
        raise Refusal(
            f"You have bet on {backed}. You can add to that bet, but you cannot bet on the other"
            " side."
        )
    return duel, mine, bet


def bet_form(club: Club, duel_id: int, side: int) -> tuple[str, int]:
    """The hero's name, and what the player has to bet."""
    duel, mine = open_to_me(club, duel_id)
    return names(duel.terms, longest=18)[side], gold.purse(club.books, mine.id).gold


def place(club: Club, duel_id: int, side: int, amount: int) -> str:
    """Back the hero on this side, or add to that bet. Returns what to tell the punter."""
    duel, mine, bet = _may_bet(club, duel_id, side)
    total = limits.checked_gold(amount, "bet", least=1) + (bet.amount if bet else 0)
    challenges.need_modest(duel.settings.largest_stake, amount + riding_on(club, duel, mine))
    gold.hold(club, mine, amount, duel.cause, "bet", "Bet less.")
    if bet:
        bet.amount = total
        club.books.bets.save(bet)
    else:
        club.books.bets.add(Bet(duel.id, mine.id, side, total))
    club.card(Kind.DUEL, duel.id)
    name = names(duel.terms)[side]
    club.log(f"Duel {duel.id}: {mine} puts {amount} gc on {name}.")
    left = gold.purse(club.books, mine.id).gold
    return f"The judge holds {total} gc of yours on {name}, in the pool. You have {left} gc left."

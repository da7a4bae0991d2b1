"""Placing a bet: on a duel at the judge's price or in the pool, or on a fixture."""

from collections.abc import Callable
from typing import TypeVar

from bot.campaign import gold, lookups
from bot.campaign.betting import fixture_bets, pool_bets, price_bets, punters
from bot.campaign.club import Club, Refusal
from bot.store.campaigns import Settings
from bot.store.records import Step
from bot.store.roster import Warband
from bot.telling.duel_words import names
from cogs.cards.forms import Box, Choice, Form
from cogs.cards.message import HOME, PRIMARY, Button, Message, plain
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk
from rules import stakes
from rules.odds import Odds

T = TypeVar("T")
# The kinds of bet, as buttons and forms name them.
POOL = "pool"
WINS = "price"
DIES = "dies"
FIXTURE = "fixture"
_FIXTURE_PRICE = "fixture-price"
_USUAL_BET = 10


def _with_purse(then: Callable[[Club], T], name: str = "") -> Callable[[Club], T]:
    """In one transaction, so that a refused bet takes no purse. `name` is for a new onlooker."""

    def both(club: Club) -> T:
        punters.take_purse(club, name)
        return then(club)

    return both


def _runner(club: Club, name: str) -> tuple[bool, int, int]:
    """Whether it is a fixture's, then the fixture or duel, and the side."""
    field = [(each, (True, *at)) for each, at in fixture_bets.runners(club)]
    field += [(each, (False, *at)) for each, at in pool_bets.runners(club)]
    if not field:
        raise Refusal("No duel or fixture is taking bets now. /duel list shows what is open.")
    return lookups.pick(name, field, "You cannot bet now on a hero or warband")


async def _odds(talk: Talk, duel_id: int) -> Odds | None:
    duel = await talk.read(lambda club: club.books.duels.get(duel_id))
    if duel.pool_only:
        return None
    terms = duel.terms
    quoted = talk.house.painter.oddsmaker.quote(terms, [terms.weapon], talk.visit.place_id)
    return (await talk.patiently(quoted))[terms.weapon]


async def by_name(talk: Talk, name: str, amount: int, at: str | None, dies: bool) -> None:
    """Place what /bet asks for. One who has no gold here is offered a purse first."""
    game, ref, side = await talk.read(_runner, name)
    if dies and (game or at == POOL):
        raise Refusal(
            "You can bet on a death only in a duel, at the judge's price. Nothing was bet."
        )
    if game:
        how = _FIXTURE_PRICE if at == WINS else FIXTURE
    elif dies:
        how = DIES
    else:
        how = at or POOL

    def need_a_purse(club: Club) -> None:
        if not punters.mine_if_any(club):
            bet = (how, ref, side, amount)
            take = Step("Take a purse and bet", "bet", bet)
            raise punters.NoPurse(club, [take], Step("Bet under another name", "bet-name", bet))

    await talk.read(need_a_purse)
    await place(talk, how, ref, side, amount)


async def place(
    talk: Talk, how: str, ref: int, side: int, amount: int, onlookers_name: str = ""
) -> None:
    """Place one kind of bet on the duel or fixture `ref`, and answer the punter."""
    name = onlookers_name or talk.answers.text("name")
    if how == FIXTURE:
        await talk.turn(
            await talk.do(_with_purse(lambda c: fixture_bets.bet(c, ref, side, amount), name))
        )
    elif how == _FIXTURE_PRICE:
        await _on_a_fixture_at_the_price(talk, ref, side, amount, name)
    elif how == POOL:
        await _into_the_pool(talk, ref, side, amount, name)
    else:
        odds = await _odds(talk, ref)

        def at_the_price(club: Club) -> str:
            return price_bets.place(club, ref, side, how == DIES, amount, odds)

        await talk.turn(await talk.do(_with_purse(at_the_price, name)))


async def _on_a_fixture_at_the_price(
    talk: Talk, fixture_id: int, side: int, amount: int, name: str, shown: int | None = None
) -> None:
    def bet(club: Club) -> str:
        return fixture_bets.bet_at_the_price(club, fixture_id, side, amount, shown)

    await talk.turn(await talk.do(_with_purse(bet, name)))


async def _into_the_pool(talk: Talk, duel_id: int, side: int, amount: int, name: str) -> None:
    def bet(club: Club) -> tuple[str, tuple[int, int] | None]:
        return pool_bets.place(club, duel_id, side, amount), price_bets.lone_pool_bet(club, duel_id)

    text, lone = await talk.do(_with_purse(bet, name))
    odds = await _odds(talk, duel_id) if lone else None
    price = stakes.prices(odds).wins[side] if odds else None
    if not (lone and price) or lone[1] < stakes.least_bet(price):
        await talk.turn(text)
        return
    text += (
        " If nobody bets on the other hero, you only get it back. You can move this bet to the"
        " judge's price instead."
    )
    label = f"Take the judge's price · pays {stakes.returns(lone[1], price)} gc"
    await talk.turn(Message(plain(text), rows=[[Button(label, "take-price", (duel_id,), PRIMARY)]]))


async def _boxes(talk: Talk, crowns: int) -> list[Box]:
    """The amount and, for one who has no gold here yet, the name that he will go by."""
    if await talk.read(punters.mine_if_any):
        return [Box("amount", "Gold crowns", hint=f"You have {crowns} gc")]
    amount = Box(
        "amount",
        "Gold crowns",
        hint=f"You have no warband, so you get a betting purse of {crowns} gc",
    )
    return [amount, await _name_box(talk)]


async def _name_box(talk: Talk) -> Box:
    return Box(
        "name",
        "The name that you bet under",
        default=await talk.read(punters.suggested_name),
        hint="The club sees it. If you leave it empty, you get a number",
        required=False,
    )


async def _name_form(talk: Talk, action: str, keys: tuple[int | str, ...] = ()) -> Form:
    return Form("Your name for bets", action, keys, [await _name_box(talk)])


async def _need_no_purse(talk: Talk) -> None:
    """So that a second press of a button that takes a purse does not place its bet twice."""
    if await talk.read(punters.mine_if_any):
        raise Refusal("You have gold here now, and /bets shows your bets. Use /bet again.")


async def _say_who_he_is(talk: Talk, purse: Warband) -> None:
    crowns = await talk.read(lambda club: gold.purse(club.books, purse.id).gold)
    said = f"Your name for bets is **{plain(purse)}**. You have {crowns} gc."
    await talk.turn(Message(said, rows=[[Button("Bet", "goat-bet", (), PRIMARY), HOME]]))


async def ask(talk: Talk, duel_id: int, side: int) -> None:
    """Open the form for backing one hero of a duel."""
    name, crowns = await talk.read(
        _with_purse(lambda club: pool_bets.bet_form(club, duel_id, side))
    )
    duel = await talk.read(lambda club: club.books.duels.get(duel_id))
    heroes = names(duel.terms, longest=24)
    options = {}
    if odds := await _odds(talk, duel_id):
        laid = stakes.prices(odds)
        if example := _example(laid.wins[side], duel.settings):
            options[WINS] = f"{heroes[side]} wins, {example}"
        if example := _example(laid.dies[1 - side], duel.settings):
            options[DIES] = f"{heroes[1 - side]} dies, {example}"
    at = _kind_of_bet(options)
    fields: list[Box | Choice] = [at, *await _boxes(talk, crowns)]
    await talk.ask(Form(f"Bet on {name}", "back-set", (duel_id, side), fields))


def _kind_of_bet(at_prices: dict[str, str]) -> Choice:
    """These bets and the pool. The price is suggested, since the button that led here shows it."""
    return Choice(
        "at",
        "The bet",
        options=at_prices | {POOL: "The pool: winners share the losers' gold"},
        chosen=[WINS if WINS in at_prices else POOL],
        optional=True,
        notes={POOL: "If nobody bets against you, you only get your gold back"},
    )


def _example(price: int | None, settings: Settings) -> str | None:
    """A bet that the judge would take at this price, and what it returns. None if he takes none."""
    if price is None:
        return None
    largest = stakes.largest_bet(price, settings.most_from_the_judge)
    if settings.largest_stake is not None:
        largest = min(largest, settings.largest_stake)
    least = stakes.least_bet(price)
    if largest < least:
        return None
    amount = min(max(_USUAL_BET, least), largest)
    return f"at {price / 100:.2f}: {amount} gc pays {stakes.returns(amount, price)} gc"


class Backing(GoatCog):
    """The buttons that take a purse, take a price, or back a warband in a fixture."""

    @on("bet")
    async def with_a_new_purse(
        self, talk: Talk, how: str, ref: int, side: int, amount: int
    ) -> None:
        await _need_no_purse(talk)
        await place(talk, how, ref, side, amount, await talk.read(punters.suggested_name))

    @on("bet-name")
    async def ask_name_for_a_bet(
        self, talk: Talk, how: str, ref: int, side: int, amount: int
    ) -> None:
        await _need_no_purse(talk)
        await talk.ask(await _name_form(talk, "bet-named", (how, ref, side, amount)))

    @on("bet-named")
    async def with_a_named_purse(
        self, talk: Talk, how: str, ref: int, side: int, amount: int
    ) -> None:
        await _need_no_purse(talk)
        await place(talk, how, ref, side, amount)

    @on("purse")
    async def take_purse(self, talk: Talk) -> None:
        name = await talk.read(punters.suggested_name)
        await _say_who_he_is(talk, await talk.do(punters.take_purse, name))

    @on("purse-name")
    async def ask_name(self, talk: Talk) -> None:
        await talk.ask(await _name_form(talk, "purse-named"))

    @on("purse-named")
    async def named(self, talk: Talk) -> None:
        await _say_who_he_is(talk, await talk.do(punters.go_by, talk.answers.text("name")))

    @on("take-price")
    async def take_the_price(self, talk: Talk, duel_id: int) -> None:
        await talk.turn(
            await talk.do(price_bets.take_the_price, duel_id, await _odds(talk, duel_id))
        )

    @on("back-game")
    async def ask_game(self, talk: Talk, id: int, side: int) -> None:
        name, crowns = await talk.read(
            _with_purse(lambda club: fixture_bets.bet_form(club, id, side))
        )
        price, settings = await talk.read(
            lambda club: (
                fixture_bets.prices(club, club.books.fixtures.get(id))[side],
                club.settings,
            )
        )
        options = {}
        if example := _example(price, settings):
            options[WINS] = f"{name} wins, {example}"
        at = _kind_of_bet(options)
        fields: list[Box | Choice] = [at, *await _boxes(talk, crowns)]
        await talk.ask(Form(f"Bet on {name}", "back-game-at", (id, side, price or 0), fields))

    @on("back-game-at")
    async def back_game_at(self, talk: Talk, id: int, side: int, price: int) -> None:
        said = talk.answers
        if said.text("at") == WINS:
            amount = said.gold("amount")
            await _on_a_fixture_at_the_price(talk, id, side, amount, said.text("name"), price)
        else:
            await self.back_game(talk, id, side)

    @on("back-game-set")
    async def back_game(self, talk: Talk, id: int, side: int) -> None:
        await place(talk, FIXTURE, id, side, talk.answers.gold("amount"))

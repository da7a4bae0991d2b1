"""A fixture's card."""

from collections import Counter

from bot.campaign.games.fixture_event import FixtureView
from bot.store.betting import Deal, Payout
from bot.store.records import Kind
from bot.telling.words import gain_words
from cogs.cards import agreeing
from cogs.cards.drawings import draws
from cogs.cards.message import (
    ASH,
    GOOD,
    MOSS,
    PLAIN,
    PRIMARY,
    STEEL,
    Button,
    Message,
    embed,
    mentions,
    on_date,
    owners,
    plain,
    within,
)
from rules.stakes import split_pot


@draws(Kind.FIXTURE)
def card(view: FixtureView) -> Message:
    """The briefing and the pool while the game is ahead, and afterwards what it paid."""
    fixture = view.fixture
    players = [view.warbands[id] for id in fixture.warbands]
    title = f"📅 {' v '.join(map(plain, players))}"
    footer = f"Fixture {fixture.id}"
    if fixture.round_id:
        footer += f" · round {fixture.round_id}"
    if fixture.state is Deal.SETTLED and fixture.payout:
        return Message(card=embed(title, _settled(view, fixture.payout), (), MOSS, footer))
    if fixture.state not in (Deal.OFFERED, Deal.ON):
        said = plain(fixture.remark)
        if fixture.staked():
            said += " Every stake goes back."
        return Message(card=embed(title, said, (), ASH, footer))
    fields = [
        ("Before the game", within(map(plain, view.briefing))),
        ("Bets in the pool", _pool(view)),
        ("Bets at the judge's prices", _at_prices(view)),
    ]
    shown = embed(title, _terms(view), fields, STEEL, footer)
    rows = [] if fixture.battle_id else [_players_buttons(view), _backing_buttons(view)]
    ping = owners(player for player in players if player.id not in fixture.accepted)
    if fixture.started or fixture.battle_id or not ping:
        return Message(card=shown, rows=rows)
    ask = "You have a game to play."
    if fixture.state is Deal.OFFERED:
        ask = f"Will you play for {fixture.stake} gc?"
    return Message(f"{mentions(ping)} {ask}", shown, rows, ping=ping)


def _players_buttons(view: FixtureView) -> list[Button]:
    fixture = view.fixture
    keys = (fixture.id,)
    buttons = []
    if fixture.state is Deal.OFFERED:
        buttons.append(Button("Accept", "fixture-accept", keys, GOOD))
    if fixture.takes_bets:
        buttons.append(Button("Start", "fixture-start", keys, GOOD))
    if fixture.state is Deal.ON:
        style = GOOD if fixture.started else PLAIN
        buttons.append(Button("Report the game", "goat-report-fixture", keys, style))
    if not fixture.scenario:
        buttons.append(Button("Scenario", "scenario", keys))
    buttons.append(Button("Cancel", "fixture-cancel", keys))
    return buttons


def _backing_buttons(view: FixtureView) -> list[Button]:
    if not view.takes_bets:
        return []
    buttons = []
    for side, id in enumerate(view.fixture.warbands):
        label = f"Bet on {view.warbands[id]}"
        if view.prices and (price := view.prices[side]):
            label += f" · {price / 100:.2f}"
        buttons.append(Button(label, "back-game", (view.fixture.id, side), PRIMARY))
    return buttons


def _at_prices(view: FixtureView) -> str:
    totals = Counter[int]()
    for bet in view.fixture.priced:
        totals[bet.backed_id] += bet.amount
    return within(f"{plain(view.warbands[id])}: **{total} gc**" for id, total in totals.items())


def _terms(view: FixtureView) -> str:
    fixture = view.fixture
    lines = []
    if fixture.at:
        lines.append(on_date(fixture.at))
    if fixture.dice:
        scenario = plain(fixture.scenario) or "The lowest-rated player chooses"
        lines.append(f"**{scenario}** (rolled {' + '.join(map(str, fixture.dice))})")
    elif fixture.scenario:
        lines.append(f"**{plain(fixture.scenario)}**")
    lines.append(f"Ratings: {' v '.join(map(str, view.ratings.values()))}")
    if fixture.stake:
        pot = split_pot(fixture.stake, len(fixture.warbands))
        fee = f", and the judge (this bot) keeps {pot.fee} gc" if pot.fee else ""
        stake = f"Stake: **{fixture.stake} gc** each."
        lines.append(f"{stake} The winner takes **{pot.prize} gc**{fee}.")
    if fixture.battle_id:
        lines.append(f"Reported as battle {fixture.battle_id}.")
    elif fixture.started:
        lines.append("Betting is closed. Report the game when it is over.")
    lines.append(agreeing.request_line(view.request))
    return within(lines)


def _pool(view: FixtureView) -> str:
    bets = view.fixture.bets.values()
    pools = {id: sum(n for backed, n in bets if backed == id) for id in view.fixture.warbands}
    lines = [f"{plain(view.warbands[id])}: **{total} gc**" for id, total in pools.items() if total]
    if len(lines) == 1 and view.fixture.takes_bets:
        lines.append("This goes back, unless somebody bets on another warband.")
    elif len(lines) == 1:
        lines.append("This will go back, since nobody bet on another warband.")
    return within(lines)


def _settled(view: FixtureView, payout: Payout) -> str:
    winner = view.warbands.get(payout.winner_id or 0)
    staked = view.fixture.staked()
    result = f"**{plain(winner)}** won" if winner else "It was reported as"
    nets = sorted(((paid - staked[id], id) for id, paid in payout.paid.items()), reverse=True)
    lines = []
    for net, id in nets:
        line = f"{plain(view.warbands[id])}: {gain_words(net)}"
        if id in view.late:
            line += " ⏱️"
        lines.append(line)
    if view.late:
        lines.append("-# ⏱️ placed a bet in the hour before the report")
    return within([f"{result} battle {view.fixture.battle_id}.", *lines], 3000)

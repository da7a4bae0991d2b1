"""A fixture's card."""

from bot.campaign.games.fixture_event import FixtureView
from bot.store.betting import Deal, Payout
from bot.store.records import Kind
from cogs.cards.drawings import draws
from cogs.cards.message import (
    ASH,
    GOOD,
    MOSS,
    PRIMARY,
    STEEL,
    Button,
    Message,
    embed,
    mentions,
    owners,
    plain,
    within,
)
from rules.stakes import split_pot


@draws(Kind.FIXTURE)
def card(view: FixtureView) -> Message:
    fixture, keys = view.fixture, (view.fixture.id,)
    players = [view.warbands[id] for id in fixture.warbands]
    title, footer = f"📅 {' v '.join(map(plain, players))}", f"Fixture {fixture.id}"
    if fixture.state is Deal.SETTLED and fixture.payout:
        return Message(card=embed(title, _settled(view, fixture.payout), (), MOSS, footer))
    if fixture.state not in (Deal.OFFERED, Deal.ON):
        refund = " Every stake goes back." * bool(fixture.staked())
        return Message(card=embed(title, plain(fixture.remark) + refund, (), ASH, footer))
    fields = [("Briefing", within(map(plain, view.briefing))), ("The pool", _pool(view))]
    own = [Button("Accept", "fixture-accept", keys, GOOD)] * (fixture.state is Deal.OFFERED)
    own += [Button("Start", "fixture-start", keys, GOOD)] * fixture.takes_bets
    own += [Button("Report the game", "goat-report-fixture", keys, GOOD)] * fixture.started
    own += [Button("Scenario", "scenario", keys)] * (not fixture.scenario)
    own += [Button("Cancel", "fixture-cancel", keys)]
    backs = [
        Button(f"Back {warband.name[:24]}", "back-game", (fixture.id, side), PRIMARY)
        for side, warband in enumerate(players)
    ]
    ping = [] if fixture.started else owners(w for w in players if w.id not in fixture.accepted)
    rows = [] if fixture.battle_id else [own, backs * view.takes_bets]
    ask = "A game is fixed with you."
    if fixture.state is Deal.OFFERED:
        ask = f"Will you play for {fixture.stake} gc?"
    shown = embed(title, _terms(view), fields, STEEL, footer)
    return Message(f"{mentions(ping)} {ask}" if ping else "", shown, rows, ping=ping)


def _terms(view: FixtureView) -> str:
    fixture = view.fixture
    rolled = f" (rolled {' + '.join(map(str, fixture.dice))})" * bool(fixture.dice)
    scenario = plain(fixture.scenario) or "The lowest-rated player chooses" * bool(fixture.dice)
    prize = split_pot(fixture.stake, len(fixture.warbands)).prize
    begun = "Bets are shut. Reporting the game settles it." * fixture.started
    return within(
        [
            f"<t:{int(fixture.at)}:f>" if fixture.at else "",
            f"**{scenario}**{rolled}" if scenario else "",
            f"Ratings: {' v '.join(map(str, view.ratings.values()))}",
            f"**{fixture.stake} gc** each; the winner takes **{prize}**." * bool(fixture.stake),
            f"Reported as battle {fixture.battle_id}." if fixture.battle_id else begun,
        ]
    )


def _pool(view: FixtureView) -> str:
    bets = view.fixture.bets.values()
    pools = {id: sum(n for backed, n in bets if backed == id) for id in view.fixture.warbands}
    lines = [f"{plain(view.warbands[id])}: **{total} gc**" for id, total in pools.items() if total]
    lone = "Refunded unless somebody backs another."
    if view.fixture.started:
        lone = "To be refunded, since nobody backed another."
    return within([*lines, lone * (len(lines) == 1)])


def _settled(view: FixtureView, payout: Payout) -> str:
    winner, staked = view.warbands.get(payout.winner_id or 0), view.fixture.staked()
    result = f"**{plain(winner)}** won" if winner else "Nobody won"
    nets = sorted(((paid - staked[id], id) for id, paid in payout.paid.items()), reverse=True)
    lines = [
        f"{plain(view.warbands[id])}: {f'{net:+} gc' if net else 'stake back'}" for net, id in nets
    ]
    return within([f"{result} battle {view.fixture.battle_id}.", *lines], 3000)

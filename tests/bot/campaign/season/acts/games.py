"""Fixtures played early and late, other games between the same warbands, and amendments."""

from datetime import UTC, datetime

from bot.campaign.betting import fixture_bets
from bot.campaign.events import agreement
from bot.campaign.games import amendments, fixture_links, fixtures, income, reports
from bot.campaign.games.reports import Told
from bot.store.betting import Deal
from bot.store.games import Particulars
from bot.store.records import Kind, Stage
from tests.bot.campaign.season.acts import bets
from tests.bot.campaign.season.table import DAY, act, refused

_SCENARIOS = ("", "", "Skirmish", "Street Fight", "Our own")


def _report(club, told, drawn, particulars):
    return reports.report(club, told, drawn, **particulars)


def report(season, players, winner, fixture_id=None):
    """Report a game that is of this fixture, or of none. Returns its id, unless it is refused."""
    walkover = len(players) == 2 and winner == players[0] and season.chance(0.15)
    ally = None
    if len(players) > 2 and winner and season.chance():
        ally = season.one_of(player for player in players if player != winner)
    told = [
        Told(
            player if number else None,
            won=player == winner,
            ambush=season.chance(0.2) and not walkover,
            ally=player == ally,
        )
        for number, player in enumerate(players)
    ]
    pressed = fixture_id if season.chance() else None  # or else he gives the command
    scenario = season.one_of(_SCENARIOS)
    particulars = {"fixture_id": pressed, "walkover": walkover, "scenario": scenario}
    card = season.attempt(players[0], _report, told, winner is None, particulars)
    if refused(card):
        return None
    season.model.fixture_played[card.ref] = fixture_id
    named = season.look(0, fixture_links.of, card.ref)
    if pressed:
        assert named.id == pressed
    elif (named and named.id) != fixture_id:
        season.do(players[0], fixture_links.change, card.ref, 1, fixture_id)
    return card.ref


def play(season, players, fixture_id=None):
    """As `report`, and the others confirm it."""
    battle_id = report(season, players, season.one_of((*players, *players, None)), fixture_id)
    if battle_id:
        for player in players[1:]:
            season.do(player, agreement.confirm, Kind.BATTLE, battle_id, None)
    return battle_id


def a_battle(season):
    """One of the last few that stand and whose players are still here, with those players."""
    battles = season.books(lambda books: books.battles.all())
    battle = season.one_of([each for each in battles if each.state is Stage.SETTLED][-3:])
    if battle is None:
        return None, []
    sides = season.books(lambda books: books.sides.of(battle.id))
    players = _players(season, [side.warband_id for side in sides])
    return (battle, season.random.sample(players, len(players))) if players else (None, [])


def _players(season, warband_ids):
    """Empty if any has retired."""
    warbands = season.books(lambda books: [books.warbands.get(id) for id in warband_ids])
    if any(warband.retired for warband in warbands):
        return []
    return [warband.owner_id for warband in warbands]


@act(3)
def fix_a_game(season):
    """Often between warbands that have a fixture already."""
    *players, outsider = season.players(season.one_of((3, 3, 4)))
    earlier = season.one_of(season.books(lambda books: books.fixtures.open()))
    if earlier and season.chance():
        players = _players(season, earlier.warbands) or players
    date = ""
    if days := season.one_of((0, 1, 5)):
        date = datetime.fromtimestamp(season.office.now + days * DAY, UTC).isoformat()
    wish = fixtures.Wish(players[1:], date, stake=season.crowns() // 2)
    card = season.attempt(players[0], fixtures.fix, wish)
    if refused(card):
        return
    for player in players[1:]:
        season.attempt(player, fixtures.accept, card.ref)
    for side, punter in enumerate((outsider, bets.onlooker(season))):
        season.attempt(punter, fixture_bets.bet, card.ref, side, season.crowns() // 2)
        if season.chance():
            backed = season.random.randrange(len(players))
            season.attempt(punter, fixture_bets.bet_at_the_price, card.ref, backed, season.crowns())


@act(4)
def meet_for_a_fixture(season):
    """Whatever its date, they play it, or another game, or start it or ask to cancel it."""
    waiting = season.books(lambda books: books.fixtures.open())
    fixture = season.one_of(each for each in waiting if each.state is Deal.ON)
    if fixture is None or not (players := _players(season, fixture.warbands)):
        return
    season.random.shuffle(players)
    is_reported = any(
        played == fixture.id and season.books(lambda b, id=id: b.battles.get(id)).state.stands
        for id, played in season.model.fixture_played.items()
    )
    if season.chance(0.2):
        season.attempt(players[0], season.one_of((fixtures.start, fixtures.cancel)), fixture.id)
    elif is_reported or season.chance(0.3):
        play(season, players)
    elif season.chance(0.7):
        play(season, players, fixture.id)
    elif report(season, players, players[0], fixture.id):
        late_bet = season.attempt(bets.onlooker(season), fixture_bets.bet, fixture.id, 0, 1)
        assert refused(late_bet), "a bet is taken on a game that has been reported"


@act(2)
def play_a_game(season):
    before = season.state()
    battle_id = play(season, season.players(season.one_of((2, 2, 3))))
    if battle_id and season.chance(0.3):
        season.undo(before, (Kind.BATTLE, battle_id))


@act()
def report_and_leave_open(season):
    players = season.players(2)
    report(season, players, players[0])


@act()
def type_income(season):
    battle, players = a_battle(season)
    if battle is None:
        return
    amount = season.crowns()
    if not refused(season.attempt(players[0], income.enter_income, battle.id, amount)):
        season.model.typed_income[battle.id, season.warband(players[0]).id] = amount


def amend(season, battle_id, players):
    """Give another result. What all the players agree to must apply, or say what to press."""
    warband_ids = [season.warband(player).id for player in players]
    winner = season.one_of((0, *warband_ids))
    ally = season.one_of((None, *(id for id in warband_ids if id != winner)))
    particulars = Particulars(
        ally_id=ally if winner and len(players) > 2 else None,
        walkover=bool(winner) and len(players) == 2 and season.chance(0.15),
        scenario=season.one_of(_SCENARIOS),
    )
    proposal = season.attempt(players[0], amendments.propose, battle_id, winner, {}, particulars)
    if refused(proposal):
        return
    for player in players[1:]:
        answer = season.attempt(player, agreement.confirm, Kind.AMENDMENT, proposal.ref, None)
        assert not refused(answer) or answer.steps, f"an amendment is a dead end: {answer}"


@act(2)
def amend_a_battle(season):
    battle, players = a_battle(season)
    if battle:
        amend(season, battle.id, players)

"""One season from its founding to the void of all that happened in it."""

from bot.campaign.betting import wagers
from bot.campaign.organising import organiser
from bot.discovery import import_all
from bot.store.fines import Fines
from bot.store.league import CatchUps
from bot.store.records import Kind
from rules.injuries import Status
from rules.watch import Standing
from tests.bot.campaign.office import ORGANISER
from tests.bot.campaign.season.acts import rosters
from tests.bot.campaign.season.model.events import GOLD_FOR_A_BYE
from tests.bot.campaign.season.table import ACTS, DAY, PLAYERS, Season, refused

_ACTS_IN_A_SEASON = 40
import_all("tests.bot.campaign.season.acts")


def play(path, seed):
    """Raises `AssertionError` at the first act after which the books are wrong."""
    season = Season(path, seed)
    try:
        _found_the_club(season)
        acts = sorted(ACTS, key=lambda act: act.__name__)
        # A club that never does some things does the others more often, and in longer runs.
        habits = [ACTS[act] * season.one_of((0, 1, 1, 3)) for act in acts]
        for act in season.random.choices(acts, habits, k=_ACTS_IN_A_SEASON):
            print(act.__name__)
            act(season)
            season.check()
        _everything_ends(season)
        _voiding_everything_restores_the_start(season)
    finally:
        season.office.db.close()


def _found_the_club(season):
    for player in PLAYERS:
        rosters.found(season, player)
    rules = {
        "one_paid_duel": season.chance(),
        "way_back": True,
        "town_cryer": True,
        "rest_days": season.one_of((0, 0, 1)),
        "outlawed_at": 5,
        "gold_for_a_bye": GOLD_FOR_A_BYE,
        "stances": season.chance(),
        "champions_duty": season.chance(),
    }
    season.do(ORGANISER, organiser.configure, rules, "", "why")
    for player in season.players(season.one_of((0, 1, 1, 2))):
        name = season.warband(player).name
        season.do(ORGANISER, organiser.set_standing, name, Standing.OUTLAW, "why")


def _everything_ends(season):
    print("everything ends")
    for wager in season.books(lambda books: books.wagers.open()):  # these only remind
        season.attempt(season.owner(wager.opponent_id), wagers.concede, wager.id)
    # The longest chain: a duel is fought, its captive is held, and a claim on him lapses.
    for _ in range(8):
        season.office.now += 15 * DAY
        season.still_open()
    season.check()
    assert season.still_open() == []
    balances = season.books(lambda books: books.journal.balances())
    assert not any(held for name, held in balances.items() if name.startswith("escrow"))


def _every_event(books):
    tables = {
        Kind.BOUNTY: books.bounties,
        Kind.VERDICT: books.verdicts,
        Kind.AFTERMATH: books.aftermaths,
        Kind.BATTLE: books.battles,
        Kind.DUEL: books.duels,
        Kind.WAGER: books.wagers,
        Kind.FIXTURE: books.fixtures,
        Kind.CATCH_UP: books.table(CatchUps),
        Kind.FINE: books.table(Fines),
    }
    return [(kind, row.id) for kind, table in tables.items() for row in reversed(table.all())]


def _voiding_everything_restores_the_start(season):
    print("everything is voided")
    left = season.books(_every_event)
    while left:
        answers = [(event, season.void(*event)) for event in left]
        blocked = [event for event, said in answers if refused(said) and "already" not in str(said)]
        assert len(blocked) < len(left), f"events block each other for ever: {answers}"
        left = blocked
    season.check()
    assert not +season.books(season.model.of_events), "an event still counts"
    for warrior in season.books(lambda books: books.heroes.all()):
        if warrior.enlisted and warrior.id not in season.model.carried_over:
            assert (warrior.misses, warrior.earned_after) == (0, None)
            assert warrior.status in (Status.ACTIVE, Status.RETIRED)
    for account in ("judge", "book"):
        assert season.books(lambda books, name=account: books.journal.balance(name)) == 0

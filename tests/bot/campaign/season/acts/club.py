"""Time, restarts, disputes, the organiser's acts and the end of a season."""

from bot.campaign.events import agreement, kinds
from bot.campaign.games import standings
from bot.campaign.organising import organiser, seasons
from bot.campaign.postbattle.replay import WRITTEN_IN
from bot.campaign.roster import carrying_over
from bot.campaign.tavern import cryer, home
from bot.store.books import Books
from bot.store.records import Kind, Stage
from tests.bot.campaign.office import ORGANISER
from tests.bot.campaign.season import checks
from tests.bot.campaign.season.acts import rosters
from tests.bot.campaign.season.model import figures
from tests.bot.campaign.season.model.events import settled
from tests.bot.campaign.season.table import DAY, ONLOOKER, PLAYERS, act, refused

_NOBODY = 9
_AGREED = (Kind.DUEL, Kind.BATTLE, Kind.BOUNTY, Kind.VERDICT, Kind.AMENDMENT)


@act(4)
def time_passes(season):
    season.office.now += season.one_of((61, 3601, 2 * DAY, 4 * DAY, 15 * DAY))


@act()
def restart(season):
    before = season.state()
    season.office.db.close()
    season.office.open()
    assert season.state() == before


@act()
def look_around(season):
    visitor = season.one_of((*PLAYERS, ONLOOKER, ORGANISER))
    for page in (home.home, cryer.issue, standings.standings):
        assert not refused(season.look(visitor, page))


@act(4)
def answer_anything(season):
    matter = season.one_of(each for each in season.still_open() if each[0] in _AGREED)
    if matter is None:
        return
    kind, row = matter
    for player in season.players(2):
        presses = [
            (player, agreement.confirm, kind, row.id, None),
            (player, agreement.confirm, kind, row.id, None),
            (player, agreement.dispute, kind, row.id, None),
            (player, agreement.withdraw, kind, row.id),
            (ORGANISER, organiser.settle, kind, row.id, season.chance(0.7), "why"),
        ]
        season.attempt(*season.one_of(presses))


@act(3)
def void_anything(season):
    kind = season.one_of(sorted(e.kind for e in kinds.events() if isinstance(e, kinds.Voidable)))
    before = season.state()
    if refused(season.void(kind, season.random.randint(1, 6))):
        assert season.state() == before


@act()
def two_players_change_warbands(season):
    first, second = season.players(2)
    his = season.warband(first).name
    hers = season.warband(second).name
    for name, player in ((his, _NOBODY), (hers, first), (his, second)):
        season.do(ORGANISER, organiser.hand_over, name, player, "why")


@act()
def end_the_season(season):
    """Each player then carries his warband over, or founds another."""
    if season.books(lambda books: books.battles.next_id()) < 5:
        return
    warrant = season.do(ORGANISER, seasons.propose_end, "why")
    campaign = season.books(lambda books: books.campaign)
    judge_finishes = season.chance()
    while season.do(ORGANISER, seasons.close_some, warrant.id, judge_finishes):
        season.check()
    if judge_finishes:
        _no_aftermath_is_dropped(season)
    season.do(ORGANISER, seasons.end, warrant.id)
    ended = Books(season.office.db, campaign)
    left = checks.agreed_figures(ended, season.model)
    assert not any(held for name, held in ended.journal.balances().items() if "escrow" in name)
    season.start_a_new_model()
    for player in PLAYERS:
        if season.chance(0.3):
            rosters.found(season, player)
        else:
            _carry_over(season, player, ended, left)


def _no_aftermath_is_dropped(season):
    def unplayed(books):
        played = {(row.battle_id, row.warband_id) for row in settled(books.aftermaths)}
        fought = {
            (battle.id, side.warband_id)
            for battle in settled(books.battles)
            for side in books.sides.of(battle.id)
            if not battle.walkover and not books.warbands.get(side.warband_id).retired
        }
        written_in = {
            (row.battle_id, row.warband_id)
            for row in books.aftermaths.all()
            if row.state is Stage.DROPPED and WRITTEN_IN in row.answers
        }
        return fought - played - written_in - season.model.typed_income.keys()

    assert not season.books(unplayed), "the season's end drops an aftermath"


def _carry_over(season, player, ended, left):
    season.do(player, carrying_over.carry_over)
    old = ended.warbands.owned_by(player)
    new = season.warband(player)
    by_hand = season.model.by_hand
    for figure in (figures.gold, figures.shards):
        by_hand[figure(new.id)] = left[figure(old.id)]
    by_hand.update(figures.kit(new.id, old.stash))
    living = [each for each in ended.heroes.with_henchmen(old.id) if not each.status.gone]
    arrived = season.warriors(player)
    assert list(map(str, arrived)) == list(map(str, living)), "the roster is not the one that left"
    for was, now in zip(living, arrived, strict=True):
        by_hand.update(figures.of_warrior(now.id, new.id, was))
    for warrior in season.books(lambda books: books.heroes.with_henchmen(new.id)):
        season.model.carried_over.add(warrior.id)
        if warrior.status.gone:  # he comes only for the slip to speak of
            by_hand.update(figures.of_warrior(warrior.id, new.id, warrior))
            by_hand[figures.deaths(warrior.id)] = 1

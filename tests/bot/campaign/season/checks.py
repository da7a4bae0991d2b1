"""What must hold after every act."""

from collections import Counter

from bot.campaign.events import kinds
from bot.campaign.games import league
from bot.store.betting import Deal
from bot.store.records import Stage
from rules.injuries import Status
from tests.bot.campaign.season.model import figures
from tests.bot.campaign.season.model.events import byes, fought, settled


class Checks:
    """One season's. It remembers what it has seen, since dice and deaths are for good."""

    def __init__(self, model):
        self._model = model
        self._dice = {}
        self._accepted = set()
        self._dead = set()

    def run(self, club):
        books = club.books
        expected = agreed_figures(books, self._model)
        dead = {key[1] for key, times in expected.items() if key[0] == "deaths" and times}

        _the_dead_stay_dead(books, dead)
        self._the_dead_do_not_duel(books, dead)
        self._no_die_is_thrown_twice(books)
        _no_advance_is_thrown_for_twice(books)
        _each_game_counts_once(books, self._model.fixture_played)
        _a_hero_is_paid_for_one_duel_between_battles(books)
        _one_leader_each_and_nobody_pledged_twice(books)
        _whatever_is_open_has_a_deadline(club)

    def _the_dead_do_not_duel(self, books, dead):
        """Nor does one whom an aftermath that is still open shows to be dead."""
        for duel in books.duels.all():
            if duel.accepted_at and duel.id not in self._accepted and not duel.report:
                assert not self._dead & set(duel.heroes), f"a dead hero accepts duel {duel.id}"
            if duel.accepted_at or duel.report:  # one from the table was fought before it was told
                self._accepted.add(duel.id)
        self._dead = set(dead)
        for row in books.aftermaths.open():
            for answer in row.answers.get("fell 0", ()):
                hero_id = int(answer.split("/")[0])
                throw = row.throw(f"injury {hero_id} 1")
                if throw and throw.faces <= (1, 5):
                    self._dead.add(hero_id)

    def _no_die_is_thrown_twice(self, books):
        """Only an organiser's void frees a throw."""
        dice = {}
        for row in books.aftermaths.all():
            for throw in row.throws:
                dice["aftermath", row.id, throw.key] = throw.faces
        for bout in books.bouts.all():
            dice["duel", bout.id] = bout.nonce
        for key, faces in self._dice.items():
            assert dice.get(key) == faces, f"the dice of {key} have changed"
        self._dice = dice
        begun = Counter(
            (row.battle_id, row.warband_id)
            for row in books.aftermaths.all()
            if row.battle_id and row.throws and row.state is not Stage.VOID
        )
        judged = Counter((each.battle_id, each.accused_id) for each in settled(books.verdicts))
        assert max((*begun.values(), *judged.values()), default=0) <= 1


def agreed_figures(books, model):
    """The model's gold, wyrdstone, gear, models, experience and advances, if the books agree."""
    expected = model.figures(books)
    stored = figures.stored(books)
    model.allow_for_sold_loot(stored, expected)
    model.allow_for_sold_wyrdstone(books, expected)
    differing = figures.differences(expected, stored)
    for warrior in books.heroes.all():
        if warrior.status.gone:
            differing.pop(figures.prowess(warrior.id), None)
            differing.pop(figures.models(warrior.id), None)
        if not warrior.enlisted:
            differing.pop(figures.xp(warrior.id), None)
    assert not differing, f"the figures differ: {differing}"
    return expected


def _the_dead_stay_dead(books, dead):
    for warrior in books.heroes.all():
        if warrior.id in dead:
            assert warrior.status.gone, f"{warrior} is dead, but {warrior.status}"
        elif not warrior.is_group:
            assert warrior.status is not Status.DEAD, f"nothing killed {warrior}"


def _no_advance_is_thrown_for_twice(books):
    """An advance whose dice a hero has seen is taken, or is owed with those dice."""
    unspent = Counter()
    for row in settled(books.aftermaths):
        before = {member.key: member for member in row.result.start.members}
        for member in row.result.report.band.members:
            if member.key in before:
                change = len(member.advance_dice) - len(before[member.key].advance_dice)
                unspent[int(member.key)] += change
    for warrior in books.heroes.all():
        if not warrior.status.gone:
            kept = min(unspent[warrior.id], warrior.advances_owed)
            assert len(warrior.advance_dice) >= kept, f"{warrior} has lost an advance's dice"


def _each_game_counts_once(books, fixture_played):
    played = Counter()
    won = Counter()
    for battle in settled(books.battles):
        played.update(side.warband_id for side in books.sides.of(battle.id))
        won.update((battle.winner_id, battle.ally_id))
    rested = Counter((bye.round_id, bye.warbands[0]) for bye in byes(books) if bye.round_id)
    assert max(rested.values(), default=0) <= 1, "a warband has two byes in one round"
    results = league.results(books)
    for warband in books.warbands.all():
        line = results[warband.id]
        assert (line.played, line.won) == (played[warband.id], won[warband.id])
    truth = {fixture_played[battle.id]: battle.id for battle in settled(books.battles)}
    for fixture in books.fixtures.all():
        if fixture.state is Deal.VOID or len(fixture.warbands) == 1:
            continue
        settled_by = fixture.battle_id if fixture.state is Deal.SETTLED else None
        assert settled_by == truth.get(fixture.id), (
            f"fixture {fixture.id} is settled by battle {settled_by}, not {truth.get(fixture.id)}"
        )


def _a_hero_is_paid_for_one_duel_between_battles(books):
    paid = Counter(
        (duel.warbands[side], hero_id)
        for duel in fought(books)
        for side, hero_id in enumerate(duel.heroes)
        if (duel.settings.one_paid_duel or duel.terms.to_the_yield) and side not in duel.honour
    )
    # A battle that has been voided since may have stood between two of them.
    for (warband_id, _), times in paid.items():
        assert times <= 1 + len(books.sides.since(warband_id, 0))


def _one_leader_each_and_nobody_pledged_twice(books):
    leaders = [warrior.warband_id for warrior in books.heroes.all() if warrior.hero.leader]
    pledged = [hero for duel in books.duels.open() if duel.accepted_at for hero in duel.heroes]
    assert len(leaders) == len(set(leaders)), "a warband has two leaders"
    assert len(pledged) == len(set(pledged)), "a hero is pledged to two duels"


def _whatever_is_open_has_a_deadline(club):
    for event in kinds.events():
        for row in event.open(club):
            due_at = club.books.deadline(event.kind, row.id)
            assert due_at is not None, f"{event.kind} {row.id} would stay open for ever"
            assert due_at >= club.now, f"{event.kind} {row.id} is overdue"

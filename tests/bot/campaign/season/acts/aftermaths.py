"""Aftermaths that are finished, left open or corrected, and all that can happen in between."""

from bot.campaign.events import agreement
from bot.campaign.postbattle import walking
from bot.campaign.postbattle.replay import LAST_PAGE, WRITTEN_IN
from bot.store.records import Kind
from tests.bot.campaign.season.acts import duels, games, rosters, watch
from tests.bot.campaign.season.table import act, refused

_NEVER_PICKED = ("by hand", walking.MORE)
# What the model does not follow: a win that the report lacks, a recruit, a favour and the Pit.
_LEFT_AS_SUGGESTED = ("allies", "Prisoners", "Returning a Favour", "The Pit", WRITTEN_IN)


def _picks(season, question):
    options = [value for value in question.options if value not in _NEVER_PICKED]
    if question.most == 1:
        return [season.one_of(options)]
    most = 3 if question.id.startswith("fell") else 1
    return season.random.sample(options, min(len(options), season.random.randint(0, most)))


def _faces(season, page):
    """His table's dice are hard on heroes. None leaves the throw to the judge, or as it was."""
    wanted = page.replay.page.dice
    if wanted.typed or not wanted.key.startswith("injury"):
        return None
    if wanted.count == 2 and wanted.key.endswith(" 1"):
        return season.one_of(((1, 1), (1, 1), (3, 6), (6, 1), (6, 5)))
    return tuple(season.random.randint(1, 6) for _ in range(wanted.count))


def walk(season, player, page, *, finish=True):
    """Answer each question somehow, as far as the last page or through it."""
    answered = set()
    while isinstance(page, walking.Walk):
        row_id = page.row.id
        unanswered = [
            question
            for question, _ in page.replay.page.asked
            if question.id not in answered and not question.id.startswith(_LEFT_AS_SUGGESTED)
        ]
        if unanswered:
            question = unanswered[0]
            answered.add(question.id)
            picks = _picks(season, question)
            page = season.do(player, walking.answer, row_id, walking.short(question.id), picks)
        elif page.replay.page.dice:
            page = season.attempt(player, walking.throw, row_id, page.stamp, _faces(season, page))
        elif page.replay.page.id != LAST_PAGE:
            page = season.attempt(player, walking.turn, row_id, page.stamp)
        elif finish:
            page = season.attempt(player, walking.finish, row_id, page.stamp)
        else:
            return


def _begin(season, player, battle_id, *, finish=True):
    page = season.attempt(player, walking.start, battle_id)
    if not refused(page) and season.chance(0.3):
        page = season.do(player, walking.use_table_dice, page.row.id, True)
    walk(season, player, page, finish=finish)


def _finish_as_it_stands(season, player, battle_id):
    page = season.attempt(player, walking.start, battle_id)
    while isinstance(page, walking.Walk):
        press = walking.finish if page.replay.page.id == LAST_PAGE else walking.turn
        if page.replay.page.dice:
            page = season.attempt(player, walking.throw, page.row.id, page.stamp, None)
        else:
            page = season.attempt(player, press, page.row.id, page.stamp)


@act(2)
def game_night(season):
    """A battle and its aftermaths, with nothing in between."""
    players = season.players(2)
    before = season.state()
    nothing_else_is_open = not season.still_open()
    battle_id = games.play(season, players)
    if battle_id is None:
        return
    for player in players:
        _begin(season, player, battle_id)
    season.check()
    if nothing_else_is_open and season.chance(0.3):
        season.undo(before, (Kind.BATTLE, battle_id))


@act(6)
def busy_game_night(season):
    """One player's aftermath, with other things before its dice, before Finish and after it."""
    player, rival = season.players(2)
    battle_id = games.play(season, [player, rival])
    if battle_id is None:
        return
    _meanwhile(season, player, rival, battle_id)
    _begin(season, player, battle_id, finish=False)
    _meanwhile(season, player, rival, battle_id)
    if season.chance(0.8):
        _finish_as_it_stands(season, player, battle_id)
        _meanwhile(season, player, rival, battle_id)


@act(3)
def duel_and_battle_in_one_evening(season):
    """The duel's result is confirmed only after the battle's aftermath."""
    player, rival = season.players(2)
    duellists = season.random.sample([player, rival], 2)
    if season.chance(0.3):
        duels.enter_a_table_duel(season, duellists)
    elif duel_id := duels.accepted_duel(season, *duellists):
        duels.fight_at_the_table(season, duel_id, *duellists)
    if battle_id := games.play(season, [player, rival]):
        _begin(season, player, battle_id)
        season.check()
    _confirm_what_waits(season, player, rival)


def _meanwhile(season, player, rival, battle_id):
    things = [
        lambda: watch.claim(season, battle_id, hunter=rival, outlaw=player),
        lambda: watch.claim(season, battle_id, hunter=rival, outlaw=player),
        lambda: _confirm_what_waits(season, player, rival),
        lambda: duels.enter_a_table_duel(season, [rival, player]),
        lambda: duels.accepted_duel(season, player, rival),
        lambda: games.amend(season, battle_id, [player, rival]),
        lambda: rosters.buy(season, player),
        lambda: rosters.sell_or_move(season, player),
        lambda: rosters.hire_or_dismiss(season, player),
        lambda: rosters.give_experience(season, player),
        lambda: rosters.undo(season, player),
        lambda: take_advances(season, player),
        lambda: correct(season, player),
    ]
    season.check()
    for thing in season.random.sample(things, 2):
        thing()
        season.check()


def _confirm_what_waits(season, *players):
    for kind, row in season.still_open():
        if kind in (Kind.DUEL, Kind.BOUNTY):
            for player in players:
                season.attempt(player, agreement.confirm, kind, row.id, None)


@act(3)
def late_aftermath(season):
    battle, players = games.a_battle(season)
    if battle:
        _begin(season, players[0], battle.id, finish=season.chance(0.8))


@act(2)
def take_advances(season, player=None):
    player = player or season.player()
    walk(season, player, season.attempt(player, walking.start_advances), finish=season.chance(0.8))


@act(2)
def correct(season, player=None):
    player = player or season.player()
    id = season.warband(player).id
    if row := season.books(lambda books: books.aftermaths.last_finished(id)):
        page = season.attempt(player, walking.correct, row.id)
        if not refused(page):
            walk(season, player, page, finish=season.chance(0.8))

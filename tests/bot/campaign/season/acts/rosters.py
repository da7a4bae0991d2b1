"""Founding, trading, editing and importing, and undoing it."""

from collections import Counter
from dataclasses import replace

from bot.campaign.importing import imports
from bot.campaign.organising import organiser
from bot.campaign.roster import edits, heroes, hiring, trading, warbands
from rules.catalogue import PLAIN_CAPTAIN
from rules.hero import Hero
from tests.bot.campaign.office import ORGANISER
from tests.bot.campaign.season.model import figures
from tests.bot.campaign.season.model.events import PRICE
from tests.bot.campaign.season.model.figures import GEAR, gear, gold
from tests.bot.campaign.season.table import act, refused

_WARRIORS = (
    "Axel (Champion): M4 WS4 BS3 S3 T3 W1 I3 A1 Ld7, 10 XP, Sword, Helmet",
    "Curt (Youngblood): M4 WS2 BS2 S3 T3 W1 I3 A1 Ld6, 1 XP, Axe",
    "Pikes (4 Warriors): M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7, Spear",
)


def found(season, player):
    """A warband of Reiklanders, whose captain may re-roll an exploration die."""
    season.founded += 1
    season.do(player, warbands.found, f"Band {season.founded}", "Reikland", 100, "Captain")
    if season.chance(0.7):
        season.do(player, warbands.set_home, True)
    for line in _WARRIORS:
        season.do(player, hiring.hire, hiring.Hire(name=line, price=0))
    if season.chance(0.3):
        ogre = hiring.Hire(hired_sword="Ogre Bodyguard", name="Grub", price=0)
        season.do(player, hiring.hire, ogre)
    if season.chance():
        season.do(player, heroes.edit, "Captain", heroes.Edit(add="Wyrdstone Hunter"))
    season.model.by_hand[gold(season.warband(player).id)] = 100
    for warrior in season.warriors(player):
        _note_newcomer(season, warrior)


def _note_newcomer(season, warrior):
    season.model.by_hand.update(figures.of_warrior(warrior.id, warrior.warband_id, warrior))


def _in_hand(season, player):
    """The gear and the models that he could take to a game."""
    found = Counter(season.warband(player).stash)
    for warrior in season.warriors(player):
        found["models"] += warrior.count or 1
        found.update(warrior.hero.items * (warrior.count or 1))
    return Counter({name: found[name] for name in (*GEAR, "models")})


def _edit(season, player, changes, *request):
    """Make an edit that comes to these `changes`. Returns whether it was made."""
    before = _in_hand(season, player)
    edit_id = season.books(lambda books: books.edits.next_id())
    if refused(season.attempt(player, *request)):
        return False
    season.model.by_hand.update(changes)
    gained = _in_hand(season, player)
    gained.subtract(before)
    season.undos[edit_id] = changes, gained
    return True


@act(3)
def undo(season, player=None):
    """Whatever has happened since the edit, its Undo is refused or takes back just what it did."""
    player = player or season.player()
    id = season.warband(player).id
    edit = season.books(lambda books: books.edits.latest(id, standing=True))
    if edit is None or edit.id not in season.undos:
        return
    expected = _in_hand(season, player)
    if refused(season.attempt(player, edits.undo, edit.id)):
        return
    changes, gained = season.undos.pop(edit.id)
    season.model.by_hand.subtract(changes)
    expected.subtract(gained)
    assert _in_hand(season, player) == expected, f"undoing “{edit.text}” makes or loses something"


@act(2)
def buy(season, player=None):
    player = player or season.player()
    id = season.warband(player).id
    item = season.one_of(GEAR)
    owner_id = season.one_of([0, *(hero.id for hero in season.heroes(player))])
    changes = {gold(id): -PRICE, gear(id, item): 1}
    _edit(season, player, changes, trading.buy, owner_id, [item], PRICE)


def _belonging(season, player):
    """Loot, if there is any in the stash."""
    held = season.look(player, trading.holdings).belongings
    things = [each for each in held if each.name in GEAR]
    stashed = [each for each in things if each.owner is None]
    return season.one_of(stashed or [each for each in things if not each.owner.is_group])


@act(2)
def sell_or_move(season, player=None):
    player = player or season.player()
    id = season.warband(player).id
    thing = _belonging(season, player)
    if thing is None:
        return
    if season.chance():
        owner_id = season.one_of([0, *(hero.id for hero in season.heroes(player))])
        _edit(season, player, {}, trading.move, [thing.id], owner_id)
    else:
        changes = {gold(id): PRICE, gear(id, thing.name): -1, figures.sold(id, thing.name): 1}
        _edit(season, player, changes, trading.sell, [thing.id], PRICE)


@act(2)
def hire_or_dismiss(season, player=None):
    player = player or season.player()
    id = season.warband(player).id
    group = season.one_of(warrior for warrior in season.warriors(player) if warrior.is_group)
    if group is None:
        return
    if group.count > 1 and season.chance():
        changes = {figures.models(group.id): -1, gear(id, "Spear"): 1}
        _edit(season, player, changes, hiring.dismiss, group.id, 1)
    else:
        changes = {figures.models(group.id): 1, gold(id): -PRICE}
        _edit(season, player, changes, hiring.hire, hiring.Hire(group_id=group.id, price=PRICE))


def _restate_gold(season, player, total, *request):
    id = season.warband(player).id
    owed = -season.books(lambda books: books.journal.balance(f"debt:{id}"))
    had = season.books(season.model.figures)[gold(id)] + owed
    if refused(season.attempt(player, *request)):
        return False
    season.model.by_hand[gold(id)] += total - had
    return True


@act()
def set_gold(season):
    total = 3 * season.crowns()
    _restate_gold(season, season.player(), total, warbands.set_gold, total)


@act(2)
def give_experience(season, player=None):
    """The organiser's earns advances. A player who types his own has taken any at the table."""
    player = player or season.player()
    hero = season.one_of(season.heroes(player))
    if hero is None:
        return
    more = season.random.randint(1, 3)
    changes = Counter({figures.xp(hero.id): more})
    if season.chance(0.7):
        name = season.warband(player).name
        answer = season.attempt(ORGANISER, organiser.adjust_xp, name, str(hero), more, "why")
    else:
        wish = heroes.Edit(xp=hero.hero.xp + more, name=f"Hero {hero.id}")
        answer = season.attempt(player, heroes.edit, str(hero), wish)
        crossed = figures.boxes(hero, hero.hero.xp + more) - figures.boxes(hero, hero.hero.xp)
        changes[figures.prowess(hero.id)] = -crossed
    if not refused(answer):
        season.model.by_hand.update(changes)


@act()
def import_an_export(season):
    player = season.player()
    roster = season.look(player, imports.export, None)
    next_id = season.books(lambda books: books.heroes.next_id())
    listed = roster.heroes
    if season.chance():
        listed += (Hero(f"X{next_id * 7919:x}y", PLAIN_CAPTAIN.profile, xp=3),)
    total = 3 * season.crowns()
    seen = season.attempt(player, imports.begin, replace(roster, gold=total, heroes=listed))
    if refused(seen) or seen.repeat:
        return
    if _restate_gold(season, player, total, imports.save, seen.draft.id, seen.basis, True):
        for warrior in season.warriors(player):
            if warrior.id >= next_id:
                _note_newcomer(season, warrior)


@act()
def retire(season):
    player = season.player()
    if not refused(season.attempt(player, warbands.retire, season.warband(player).id)):
        found(season, player)

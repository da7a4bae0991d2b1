"""Accusations, bounty claims, fines and trials."""

from bot.campaign.events import agreement
from bot.campaign.organising import organiser
from bot.campaign.outlaws import bounties, fines, table_rolls, trials, verdicts, way_back
from bot.store.records import Kind
from rules.terms import Weapon
from rules.watch import Standing
from tests.bot.campaign.office import ORGANISER
from tests.bot.campaign.season.acts import duels, games
from tests.bot.campaign.season.table import act, refused


def _accuse(season, battle_id, accuser, accused):
    """Returns the verdict's id, unless it is refused."""
    verdict_id = season.books(lambda books: books.verdicts.next_id())
    if refused(season.attempt(accuser, verdicts.accuse, battle_id, season.warband(accused).id)):
        return None
    season.attempt(accused, verdicts.answer_badge, verdict_id, True)
    return verdict_id


def claim(season, battle_id, hunter, outlaw):
    """Claim any of his warriors, and mostly have it confirmed. Returns its id, if it is filed."""
    outlaw_id = season.warband(outlaw).id
    everyone = season.books(lambda books: books.heroes.with_henchmen(outlaw_id))
    groups = [warrior for warrior in everyone if warrior.is_group]
    victim = season.one_of([*everyone, *groups, *groups])
    captured = not victim.is_group and season.chance(0.2)
    card = season.attempt(hunter, bounties.claim, battle_id, outlaw_id, victim.id, "", 30, captured)
    if refused(card):
        return None
    if season.chance(0.8):
        season.attempt(outlaw, agreement.confirm, Kind.BOUNTY, card.ref, None)
    return card.ref


@act(2)
def fight_and_call_the_watch(season):
    hunter, other = season.players(2)
    before = season.state()
    nothing_else_is_open = not season.still_open()
    battle_id = games.play(season, [hunter, other])
    if battle_id is None:
        return
    events = [(Kind.BATTLE, battle_id)]
    if verdict_id := _accuse(season, battle_id, hunter, other):
        events.insert(0, (Kind.VERDICT, verdict_id))
    if bounty_id := claim(season, battle_id, hunter, other):
        events.insert(0, (Kind.BOUNTY, bounty_id))
    season.check()
    if nothing_else_is_open and season.chance():
        season.undo(before, *events)


@act(2)
def claim_late(season):
    battle, players = games.a_battle(season)
    if battle:
        claim(season, battle.id, *players[:2])


@act()
def take_back_a_bad_roll(season):
    """The accused enters his 1 and 1 from the table, thinks better of it, and is accused again."""
    battle, players = games.a_battle(season)
    if battle is None:
        return
    accused, accuser, *_ = players
    card = season.attempt(accused, table_rolls.enter_roll, battle.id, (1, 1), accuser)
    if not refused(card):
        season.attempt(accused, agreement.withdraw, Kind.VERDICT, card.ref)
        assert not _accuse(season, battle.id, accuser, accused), "the Watch's dice are thrown twice"


def _case(season, player):
    return season.look(player, lambda club: way_back.case_of(club, club.mine()))


def _decree(season, player, standing):
    season.attempt(ORGANISER, organiser.set_standing, season.warband(player).name, standing, "why")


@act(2)
def seek_a_pardon(season):
    outlaw, rival, watchman = season.players(3)
    _decree(season, outlaw, Standing.OUTLAW)
    if season.chance():
        _decree(season, watchman, Standing.WATCHMEN)
    games.play(season, [outlaw, rival])
    before = season.state()
    case = _case(season, outlaw)
    if refused(case):
        return
    if season.chance(0.3):
        card = season.attempt(outlaw, fines.pay, case.fine)
    else:
        card = season.attempt(outlaw, trials.demand)
        if not refused(card):
            _answer_a_trial(season, card.ref, outlaw, watchman)
    if not refused(card) and season.chance():
        season.check()
        season.undo(before, (card.kind, card.ref))
        assert _case(season, outlaw) == case


def _answer_a_trial(season, duel_id, outlaw, watchman):
    answer = season.one_of(("wait", "stand aside", "volunteer", "fight"))
    if answer == "stand aside":
        season.attempt(watchman, trials.stand_aside, duel_id)
    elif answer != "wait":
        his = season.look(watchman, trials.as_volunteer, duel_id)
        if not refused(his):
            season.attempt(
                watchman, trials.volunteer, his.id, his.revision, his.b_hero, Weapon.SWORD
            )
    if answer == "fight":
        for player in (outlaw, watchman):
            duels.get_ready(season, player, duel_id)

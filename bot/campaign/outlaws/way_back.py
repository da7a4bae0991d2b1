"""Whether an outlaw may seek a pardon, what it would cost, and what a trial's result does."""

from dataclasses import dataclass, replace

from bot.campaign import lookups
from bot.campaign.changes import changing
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import one_paid_duel
from bot.campaign.events import reliance
from bot.campaign.outlaws import bounty_prices
from bot.campaign.roster import availability
from bot.store.duelling import ACCEPTED, CHALLENGED, OFFERS, Duel, DuelState, Trial
from bot.store.games import Side
from bot.store.records import Cause, Kind, Step
from bot.store.roster import Warband, Warrior
from rules.injuries import Status
from rules.watch import Standing, fine_for


@dataclass(frozen=True)
class Case:
    """An outlaw's two ways back, as they stand today."""

    warband: Warband
    leader: Warrior
    fine: int | None
    """None if nobody has said what its leader cost."""
    trial: Trial
    no_trial: str | None
    """Why it cannot demand one now."""


def case_of(club: Club, warband: Warband) -> Case:
    """This warband's fine and trial. Raises `Refusal` if it has no way back now."""
    if warband.standing is not Standing.OUTLAW:
        raise Refusal(f"{warband} is not outlawed, and needs no pardon.")
    if not club.settings.way_back:
        raise Refusal("In this club only an organiser can pardon an outlaw. Ask one.")
    outlawing = _outlawing(club, warband)
    last = next(iter(club.books.sides.fought_by(warband.id, 1)), None)
    if last is None or not _as_an_outlaw(last, outlawing):
        raise Refusal("You must fight one battle as an outlaw before you can ask for a pardon.")
    trials = _trials(club, warband, outlawing)
    for duel in trials:
        if duel.state in (*OFFERS, *ACCEPTED):
            look = Step("The trial", "look", (Kind.DUEL.value, duel.id))
            raise Refusal(f"Your trial is under way, as duel {duel.id}.", steps=[look])
    leader = lookups.find_hero(club, warband, None)
    fought = [duel for duel in trials if duel.state is DuelState.FOUGHT]
    lost = [duel for duel in fought if duel.winner == CHALLENGED]
    price = _leaders_price(club, leader, last)
    no_trial = availability.unfit(club, leader)
    if any(duel.trial and duel.trial.battle_id >= last.battle_id for duel in fought):
        no_trial = "The Watch grants one trial between battles"
    return Case(
        warband=warband,
        leader=leader,
        fine=fine_for(price, len(lost)) if price else None,
        trial=Trial(outlawing, last.battle_id),
        no_trial=no_trial,
    )


def _leaders_price(club: Club, leader: Warrior, last: Side) -> int | None:
    """His price today, or that of whoever led in the last battle if it was more.

    Otherwise a leader could hand his gear or his command to a friend, and pay less.
    """
    prices = [bounty_prices.today(club, leader)]
    for fielded in last.carried.fielded or ():
        if fielded.id == leader.id or _led_in(club, club.books.heroes.get(fielded.id), last):
            prices.append(fielded.price)
    return max(filter(None, prices), default=None)


def _led_in(club: Club, warrior: Warrior, battle: Side) -> bool:
    """Whether he led in this battle or since. One who then fell in a duel is not counted."""
    if warrior.hero.leader:  # and is a captive, so that another acts for him
        return True
    history = club.books.changes.notable(warrior.warband_id, warrior.id)
    history = [change for change in history if not change.undone]
    since = battle.carried.mark
    moves = [change.id for change in history if "status" in change.delta.swaps]
    if warrior.status is Status.DEAD and moves:
        since = min(since, moves[-1])  # his player may have struck him off before the report
    return any(
        change.delta.swaps.get("leader") == (True, False)
        for change in history
        if change.id >= since and change.event_kind is not Kind.DUEL
    )


def _outlawing(club: Club, warband: Warband) -> int:
    """The id of the change that last outlawed it, or 0 if it began the season so."""
    for change in reversed(club.books.changes.notable(warband.id, None)):
        swap = change.delta.swaps.get("standing")
        if swap and swap[1] == Standing.OUTLAW and not change.undone:
            return change.id
    return 0


def _as_an_outlaw(side: Side, outlawing: int) -> bool:
    """Whether it fought this battle under that outlawing, and not under an earlier one."""
    if side.standing is not Standing.OUTLAW:
        return False
    if not side.carried.mark:  # a battle stored in format 1 has none
        return True
    return side.carried.mark > outlawing


def _trials(club: Club, warband: Warband, outlawing: int) -> list[Duel]:
    trials = club.books.duels.trials_of(warband.id)
    return [duel for duel in trials if duel.trial and duel.trial.outlawing == outlawing]


def note_grounds(club: Club, warband: Warband, plea: Cause) -> None:
    """Note what a fine or trial relies on: the battle that allowed it, and any lost trial.

    A fine is allowed by the first battle as an outlaw, and a trial by the first since the last one.
    """
    outlawing = _outlawing(club, warband)
    used_up_to = 0
    for duel in _trials(club, warband, outlawing):
        assert duel.trial
        if duel.state is not DuelState.FOUGHT or duel.cause == plea:
            continue
        if plea.kind is Kind.DUEL:
            used_up_to = max(used_up_to, duel.trial.battle_id)
        elif duel.winner == CHALLENGED:
            reliance.on(club, plea, duel.cause)
    battle_ids = [
        side.battle_id
        for side in club.books.sides.fought_by(warband.id)
        if side.battle_id > used_up_to and _as_an_outlaw(side, outlawing)
    ]
    if battle_ids:
        reliance.on(club, plea, Cause.of(Kind.BATTLE, min(battle_ids)))


def pardon(club: Club, warband: Warband, cause: Cause) -> None:
    """End its outlawry, as the work of this fine or trial."""
    reliance.on_standing(club, cause, warband.id, Standing.OUTLAW)
    with changing(club, warband, cause):
        warband.standing = Standing.CLEAN


def after_a_trial(club: Club, duel: Duel) -> list[str]:
    """Pardon the outlaw if he won. Returns the news."""
    warband = club.warband(duel.a_warband)
    if warband.standing is not Standing.OUTLAW:
        return []
    assert duel.trial
    # It may have fought a battle while the trial waited.
    duel.trial = replace(duel.trial, battle_id=one_paid_duel.last_battle(club, warband.id))
    club.books.duels.save(duel)
    note_grounds(club, warband, duel.cause)
    if duel.winner is None:
        return [f"⚖️ {warband} stays outlawed."]
    if duel.winner == CHALLENGED:
        return [f"⚖️ {warband} stays outlawed, and its fine doubles."]
    pardon(club, warband, duel.cause)
    return [f"⚖️ {warband} is pardoned."]

"""Whether an outlaw may seek a pardon, what it would cost, and what a trial's result does."""

from dataclasses import dataclass, replace

from bot.campaign import lookups
from bot.campaign.changes import changing
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import one_paid_duel
from bot.campaign.events import reliance
from bot.store.duelling import ACCEPTED, OFFERS, Duel, DuelState, Trial
from bot.store.games import Side
from bot.store.records import Cause, Kind, Origin, Step
from bot.store.roster import Warband, Warrior
from rules.catalogue import bounty_price
from rules.watch import Standing, fine_for


@dataclass(frozen=True)
class Case:
    warband: Warband
    leader: Warrior
    fine: int | None
    """None if nobody has said what its leader cost."""
    trial: Trial
    no_trial: str | None
    """Why it cannot demand one now."""


def case_of(club: Club, warband: Warband) -> Case:
    """Raises `Refusal` if it has no way back now."""
    if warband.standing is not Standing.OUTLAW:
        raise Refusal(f"{warband} is not outlawed, and needs no pardon.")
    if not club.settings.way_back:
        raise Refusal("In this club only an organiser's pardon ends outlawry. Ask one.")
    outlawing = _outlawing(club, warband)
    last = next(iter(club.books.sides.fought_by(warband.id, 1)), None)
    if last is None or not _as_an_outlaw(last, outlawing):
        raise Refusal("An outlaw must fight one battle as such before the Watch will listen.")
    trials = _trials(club, warband, outlawing)
    if pending := [duel for duel in trials if duel.state in (*OFFERS, *ACCEPTED)]:
        look = Step("The trial", "look", (Kind.DUEL.value, pending[0].id))
        raise Refusal(f"Your trial is under way, as duel {pending[0].id}.", steps=[look])
    leader = lookups.find_hero(club, warband, None)
    # At least his price in that battle, or he could hand his gear or his command to a friend first.
    fielded = [
        each.price or 0
        for each in last.carried.fielded or ()
        if each.id == leader.id or _stepped_down(club, each.id, last.carried.mark)
    ]
    price = max([bounty_price(leader.hero, warband.type) or 0, *fielded])
    fought = [duel for duel in trials if duel.state is DuelState.FOUGHT]
    fine = fine_for(price, sum(duel.winner == 1 for duel in fought)) if price else None
    no_trial = lookups.unfit(club, leader)
    if any(duel.trial and duel.trial.battle_id >= last.battle_id for duel in fought):
        no_trial = "The Watch grants one trial between battles"
    return Case(warband, leader, fine, Trial(outlawing, last.battle_id), no_trial)


def _as_an_outlaw(side: Side, outlawing: int) -> bool:
    # A battle stored in format 1 has no mark.
    return side.standing is Standing.OUTLAW and not 0 < side.carried.mark <= outlawing


def _trials(club: Club, warband: Warband, outlawing: int) -> list[Duel]:
    trials = club.books.duels.trials_of(warband.id)
    return [duel for duel in trials if duel.trial and duel.trial.outlawing == outlawing]


def note_grounds(club: Club, warband: Warband, plea: Cause) -> None:
    """A fine or trial relies on the battle that allowed it; a fine, on each loss that raised it."""
    outlawing, after = _outlawing(club, warband), 0
    for duel in _trials(club, warband, outlawing):
        if duel.trial and duel.state is DuelState.FOUGHT and duel.cause != plea:
            if plea.kind is Kind.DUEL:
                after = max(after, duel.trial.battle_id)
            elif duel.winner == 1:
                reliance.on(club, plea, duel.cause)
    sides = club.books.sides.fought_by(warband.id)
    if ids := [s.battle_id for s in sides if s.battle_id > after and _as_an_outlaw(s, outlawing)]:
        reliance.on(club, plea, Cause.of(Kind.BATTLE, min(ids)))


def _stepped_down(club: Club, hero_id: int, mark: int) -> bool:
    """Whether he has given up the command since then, and is still with the warband."""
    return not club.books.heroes.get(hero_id).status.gone and any(
        change.delta.swaps.get("leader") == (True, False)
        and change.origin in (Origin.PLAYER, Origin.FILE)
        for change in club.books.changes.to_hero(hero_id, after=mark - 1)
    )


def _outlawing(club: Club, warband: Warband) -> int:
    history = club.books.changes.notable(warband.id, None)
    made = (c for c in history if not c.undone and "standing" in c.delta.swaps)
    return max((c.id for c in made if c.delta.swaps["standing"][1] == Standing.OUTLAW), default=0)


def pardon(club: Club, warband: Warband, cause: Cause) -> None:
    reliance.on_standing(club, cause, warband.id, Standing.OUTLAW)
    with changing(club, warband, cause):
        warband.standing = Standing.CLEAN


def after_a_trial(club: Club, duel: Duel) -> list[str]:
    """Returns the news."""
    warband = club.warband(duel.a_warband)
    if warband.standing is not Standing.OUTLAW:
        return []
    assert duel.trial
    # It may have fought a battle while the trial waited.
    duel.trial = replace(duel.trial, battle_id=one_paid_duel.last_battle(club, warband.id))
    club.books.duels.save(duel)
    note_grounds(club, warband, duel.cause)
    if duel.winner == 0:
        pardon(club, warband, duel.cause)
        return [f"⚖️ {warband} is pardoned."]
    return [f"⚖️ {warband} stays outlawed" + (", and its fine doubles." if duel.winner else ".")]

"""Undoing a duel, battle, verdict or bounty as a whole, by reversing what it did."""

import textwrap
from dataclasses import replace

from bot.campaign import battles, bounties, changes, gold, muster, offers, organiser, verdicts
from bot.campaign.club import DAY, Club, Refusal
from bot.rosters.roster import LONGEST_NAME
from bot.store.records import Bounty, Cause, Duel, DuelState, Kind, Post, Stage, Verdict, Warrior
from rules.injuries import CAPTIVITY_DAYS, Status
from rules.names import key, unused
from rules.watch import Finding, Standing


def rehearse(club: Club, kind: Kind, ref: int) -> tuple[str, ...]:
    """What a void changes. As a preview, run it in a transaction that is rolled back."""
    club.need_organiser()
    return _void(club, kind, ref)[0]


def confirm(club: Club, warrant_id: int) -> Post:
    warrant = organiser.use_warrant(club, warrant_id)
    effects, parties = _void(club, warrant.kind, warrant.ref)
    if effects != warrant.preview:
        raise Refusal("Things have changed since that preview. Use /organiser void again.")
    # Short enough to leave room for the reason.
    summary = textwrap.shorten(" ".join(effects), 600, placeholder=" …")
    text = f"{warrant.kind.title()} {warrant.ref} is void. {summary}"
    return club.decree(text, warrant.reason, parties)


def _void(club: Club, kind: Kind, ref: int) -> tuple[tuple[str, ...], list[int]]:
    undo = {Kind.DUEL: _duel, Kind.BATTLE: _battle, Kind.VERDICT: _verdict, Kind.BOUNTY: _bounty}
    warbands = club.books.warbands.all()
    before = {w.id: (gold.purse(club.books, w.id), w.standing) for w in warbands}
    effects: list[str] = []
    parties = undo[kind](club, ref, effects)
    gold.square(club)
    effects += [
        f"{change.text}."
        for change in club.books.changes.saved.values()
        if change.text and not change.undone
    ]
    for warband in warbands:
        (had, stood), has = before[warband.id], gold.purse(club.books, warband.id)
        if has != had:
            owes = f", and owes {has.owes} gc" if has.owes else ""
            effects.append(f"{warband} goes from {had.gold} to {has.gold} gc{owes}.")
            parties.append(warband.id)
        if warband.standing is not stood:
            effects.append(f"{warband} is {warband.standing} again.")
    return tuple(effects) or ("No gold or hero changes.",), list(dict.fromkeys(parties))


def _need_standing(cause: str, stands: bool) -> None:
    if not stands:
        raise Refusal(
            f"{cause.capitalize()} counts for nothing already, so there is nothing to void."
        )


def _reverse(club: Club, cause: str, resting_on_it: list[str], effects: list[str]) -> None:
    """Refuse while later events stand on this one; otherwise take it all back."""
    own = club.books.changes.caused_by(cause)
    for change in own:
        if change.hero_id is None:
            continue
        pledged = muster.engagement(club, change.hero_id)
        if changes.alters_the_man(change.delta):
            later = club.books.changes.to_hero(change.hero_id, after=change.id)
            # A ransom is filed under its duel, so a late change need not be a later event.
            resting_on_it += [
                c.cause for c in later if c.event and _began(club, c.cause) > own[0].id
            ]
        elif "xp" not in change.delta.counts:
            continue
        if pledged:  # even his experience is frozen with him
            resting_on_it.append(pledged.cause)
    if later_events := [c for c in dict.fromkeys(reversed(resting_on_it)) if c != cause]:
        raise Refusal(
            f"Later events stand on {cause}: {', '.join(later_events)}."
            " Nothing has changed. Void those first, the latest first."
        )
    gold.reverse(club, cause)
    for warrior in changes.undo(club, cause, effects):
        _take_back(club, warrior, cause)


def _began(club: Club, cause: str) -> int:
    return min((change.id for change in club.books.changes.caused_by(cause)), default=0)


def _take_back(club: Club, warrior: Warrior, cause: str) -> None:
    if warrior.status is Status.CAPTIVE:
        club.books.set_deadline(Kind.CAPTIVE, warrior.id, club.now + CAPTIVITY_DAYS * DAY)
    _make_room_for(club, warrior, Cause.given(cause).voided)
    muster.succeed(club, club.warband(warrior.warband_id), Cause.given(cause).voided)


def _make_room_for(club: Club, warrior: Warrior, cause: Cause) -> None:
    """One who comes back takes his name and his command back from whoever has joined since."""
    everyone = muster.living(club, warrior.warband_id)
    for other in [] if warrior.status.gone else everyone:
        if other is warrior:
            continue
        with changes.changing(club, other, cause):
            if key(str(other)) == key(str(warrior)):
                name = unused([str(other)[: LONGEST_NAME - 3]], map(str, everyone))
                other.hero = replace(other.hero, name=name)
            if warrior.hero.leader:
                other.hero = replace(other.hero, leader=False)


def _bounties_from(club: Club, duel: Duel) -> list[Bounty]:
    on_either = [bounty for id in duel.warbands for bounty in club.books.bounties.on(id)]
    return [bounty for bounty in on_either if bounty.duel_id == duel.id]


def _duel(club: Club, duel_id: int, effects: list[str]) -> list[int]:
    duel = club.books.duels.get(duel_id)
    _need_standing(duel.cause, duel.state is not DuelState.VOID)
    if duel.held():
        offers.close(club, duel, DuelState.VOID, "An organiser called it off.", ())
        return list(duel.warbands)
    for bounty in _bounties_from(club, duel):
        _bounty(club, bounty.id, effects)
        effects.append(f"Bounty {bounty.id} goes with it.")
    _reverse(club, duel.cause, [], effects)
    for bet in club.books.bets.on(duel.id):
        bet.paid = bet.amount
        club.books.bets.save(bet)
    for fear in club.books.fears.from_duel(duel.id):
        fear.lifted = True
        club.books.fears.save(fear)
        effects.append(f"The Fear in {duel.terms.b.hero.name} is lifted.")
    if duel.state is DuelState.FOUGHT:
        club.card(Kind.RESULT, duel.id)
    duel.state, duel.remark = DuelState.VOID, "An organiser has undone it."
    offers.revise(club, duel)
    return list(duel.warbands)


def _battle(club: Club, battle_id: int, effects: list[str]) -> list[int]:
    battle = club.books.battles.get(battle_id)
    _need_standing(battle.cause, battle.state.stands)
    sides = club.books.sides.of(battle.id)
    resting: list[str] = [
        v.cause for v in club.books.verdicts.on(battle.id) if v.state is Stage.SETTLED
    ]
    for side in sides:
        claims = club.books.bounties.on(side.warband_id)
        resting += [bounty.cause for bounty in claims if bounty.battle_id == battle.id]
        later = _verdicts_after(club, side.warband_id, battle.id)
        before = [_modifiers(club, verdict) for verdict in later]
        side.counts = False
        club.books.sides.save(side)
        resting += [
            v.cause for v, was in zip(later, before, strict=True) if _modifiers(club, v) != was
        ]
    _reverse(club, battle.cause, resting, effects)
    for verdict in club.books.verdicts.on(battle.id):
        if verdict.state.open:
            verdicts.move_to(club, verdict, Stage.DROPPED)
    for fear in club.books.fears.spent_in(battle.id):
        fear.spent_in = None
        club.books.fears.save(fear)
        effects.append(f"{club.books.heroes.get(fear.hero_id)} is afraid again.")
    if battle.state is Stage.SETTLED:
        effects.append("It no longer counts as a scenario.")
    battles.move_to(club, battle, Stage.VOID)
    return [side.warband_id for side in sides]


def _verdicts_after(club: Club, warband_id: int, battle_id: int) -> list[Verdict]:
    return [
        verdict
        for side in club.books.sides.since(warband_id, battle_id)
        for verdict in club.books.verdicts.on(side.battle_id)
        if verdict.accused_id == warband_id and verdict.state is Stage.SETTLED
    ]


def _modifiers(club: Club, verdict: Verdict) -> object:
    battle = club.books.battles.get(verdict.battle_id)
    side = battles.side_of(club, battle, verdict.accused_id)
    return verdicts.charge_against(club, battle, side).modifiers()


def _verdict(club: Club, verdict_id: int, effects: list[str]) -> list[int]:
    verdict = club.books.verdicts.get(verdict_id)
    _need_standing(verdict.cause, verdict.state.stands)
    made = club.books.changes.caused_by(verdict.cause)
    resting = _resting_on(club, verdict, made[0].id) if made else []
    if made and club.books.changes.standing_changed_since(made[0]):
        made[0].undone = True  # a pardon or a newer verdict has had the last word
        club.books.changes.save(made[0])
    elif verdict.finding is Finding.OUTLAWED:
        _lift_prices(club, verdict.accused_id)
    _reverse(club, verdict.cause, resting, effects)
    verdicts.move_to(club, verdict, Stage.VOID)
    verdicts.reckon_income(club, verdict)
    battle = club.books.battles.get(verdict.battle_id)
    side = battles.side_of(club, battle, verdict.accused_id)
    side.seed = club.new_seed()  # the old one has been shown
    club.books.sides.save(side)
    if club.now < battle.due_at:
        effects.append("The accusation can be made again.")
    return [verdict.accused_id, verdict.accuser_id]


def _resting_on(club: Club, verdict: Verdict, given_at: int) -> list[str]:
    outlawed = verdict.finding is Finding.OUTLAWED
    resting = [
        f"battle {side.battle_id}"
        for side in club.books.sides.since(verdict.accused_id, verdict.battle_id)
        if side.standing is (Standing.OUTLAW if outlawed else Standing.WATCHMEN)
        and club.books.battles.get(side.battle_id).state.stands
    ]
    if outlawed:
        resting += [
            bounty.cause
            for bounty in club.books.bounties.on(verdict.accused_id)
            if (bounty.battle_id or 0) > verdict.battle_id
            or _began(club, f"duel {bounty.duel_id}") > given_at
        ]
    return resting


def _lift_prices(club: Club, warband_id: int) -> None:
    """Duels that began while it was outlawed must not pay a bounty on it now."""
    held = [w.taken_in for w in club.books.heroes.of(warband_id) if w.taken_in]
    for duel in (*club.books.duels.open(), *map(club.books.duels.get, held)):
        duel.outlaws = tuple(side for side in duel.outlaws if duel.warbands[side] != warband_id)
        club.books.duels.save(duel)


def _bounty(club: Club, bounty_id: int, effects: list[str]) -> list[int]:
    bounty = club.books.bounties.get(bounty_id)
    _need_standing(bounty.cause, bounty.state.stands)
    _reverse(club, bounty.cause, [], effects)
    bounties.move_to(club, bounty, Stage.VOID)
    return [bounty.hunter_id, bounty.outlaw_id]

"""Where an act may have counted something twice, or not at all, the other reading is one button."""

from bot.campaign import changes, gold
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.importing.corrections import corrected
from bot.campaign.roster import availability, edits
from bot.store.changes import Delta
from bot.store.duelling import Duel
from bot.store.edits import Mend
from bot.store.games import Battle, Side
from bot.store.posts import Post
from bot.store.records import Cause, Step
from bot.store.roster import Warband
from rules.hero import STATS

_SAME_EVENING = DAY / 2
_MENDED = "corrected"


def offer(club: Club, label: str, mend: Mend) -> Step:
    mend.about, mend.basis = str(mend.about), _totals(club, mend)
    return Step(label, "mend", (club.books.mends.add(mend).id,))


def _totals(club: Club, mend: Mend) -> tuple[int, ...]:
    """Only what it would move, so that two mends of different things can both be taken."""
    purse = gold.purse(club.books, mend.warband_id)
    totals = [purse.total - purse.owes] if mend.gold else []
    for warrior_id, delta in sorted(mend.deltas.items()):
        warrior = club.books.heroes.get(warrior_id)
        hero = warrior.hero
        numbers = vars(warrior) | dict(hero.profile.items(), xp=hero.xp, cost=hero.cost)
        totals += [numbers[name] or 0 for name in sorted(delta.counts)]
        totals += [*map(hero.items.count, (*delta.gained, *delta.lost)), int(warrior.status.gone)]
    return tuple(totals)


def take(club: Club, mend_id: int) -> Post:
    mend = club.books.mends.get(mend_id)
    if not club.acts_for(mend.warband_id):
        raise Refusal(f"That is for the player of {club.warband(mend.warband_id)} to say.")
    if not mend.on_offer:
        raise Refusal("That is done, or out of date. /warband show has the roster as it is.")
    if mend.basis != _totals(club, mend):
        raise Refusal(
            "The roster has changed since that was offered, so nothing was done. /warband show has"
            " it as it is, and /warband gold or /hero edit corrects it."
        )
    with edits.editing(club, by_hand=True) as edit:
        purse = gold.treasury(mend.warband_id)
        gold.move(club, gold.OUTSIDE, purse, mend.gold, edit.cause, _MENDED)
        club.gold_for_slips[mend.warband_id, edit.cause] = 0
        for warrior_id, delta in mend.deltas.items():
            availability.need_free(club, warrior := club.books.heroes.get(warrior_id))
            with changes.changing(club, warrior, edit.cause):
                old = warrior.hero
                changes.apply(warrior, delta)
                if not mend.slip:  # else it only brings him back into step with his roster
                    warrior.corrections = corrected(club, warrior, old)
        edits.set_slip(club, edit, mend.slip)
        edit.text = mend.text
    mend.on_offer = False
    club.books.mends.save(mend)
    return edits.line_of(club, edit)


def unhalved_gain(club: Club, warband: Warband, gain: int, about: str) -> tuple[str, list[Step]]:
    """For an outlaw whose gold has gone up by hand, with no income entered for his last battle."""
    side = next(iter(club.books.sides.fought_by(warband.id, 1)), None)
    if gain < 2 or side is None or not side.halved or side.earned is not None:
        return "", []
    cut = gain - gain // 2
    halved = gold.purse(club.books, warband.id).total - cut
    text = f"{warband} halves the {gain} gc from battle {side.battle_id}, as outlaws must."
    return (
        f" An outlaw's income is halved: if the {gain} gc is from battle {side.battle_id} and is"
        f" not halved yet, that makes {halved}.",
        [offer(club, f"Halve it · {halved} gc", Mend(warband.id, about, text, -cut))],
    )


def income_in_twice(club: Club, side: Side) -> tuple[str, list[Step]]:
    """For income entered after the gold was restated. Spending can hide it in any new total."""
    warband, battle = club.warband(side.warband_id), club.books.battles.get(side.battle_id)
    edits.withdraw_mends(club, warband.id, battle.cause)
    paid = _paid_since_restated(club, warband, battle)
    if paid <= 0 or not side.earned:
        return "", []
    gold.write_slips(club)
    lines = club.books.changes.caused_by(battle.cause)
    struck = {line.id: False for line in lines if line.gold and line.warband_id == warband.id}
    now = gold.purse(club.books, warband.id).total

    def button(label: str, twice: int) -> Step:
        left = f"{now - twice} gc" if now >= twice else f"{twice - now} gc more owed"
        text = f"{warband} had counted {twice} gc of battle {battle.id} already: {left}."
        mend = Mend(warband.id, battle.cause, text, -twice, slip=struck)
        return offer(club, f"{label} · {left}", mend)

    steps = [button("It was counted", paid)]
    if paid == side.kept < side.earned:
        steps.append(button("Counted, but not halved", side.earned))
    return (
        f" That makes {now} gc. You have stated your gold yourself: if that included this income,"
        f" it should be {now - paid}.",
        steps,
    )


def _paid_since_restated(club: Club, warband: Warband, battle: Battle) -> int:
    """The battle's income since its player last gave a total that may have held it."""
    account, last = gold.treasury(warband.id), club.books.edits.last_imports.of(warband.id)
    entries = club.books.journal.statement(account, slice(0, 100))
    causes = {entry.cause for entry in entries}
    standing = [
        entry
        for entry in entries
        if entry.at >= battle.reported_at - _SAME_EVENING
        and Cause.given(entry.cause).voided not in causes
    ]
    marks = [entry.id for entry in standing if entry.memo in (gold.IMPORTED, gold.SET_BY_HAND)]
    marks += [last.next_entry] * (last.next_battle > battle.id)  # even if no gold moved
    if not marks:
        return 0
    since = max(*marks, 0, *(entry.id for entry in standing if entry.memo == _MENDED))
    return sum(
        entry.amount if entry.target == account else -entry.amount
        for entry in entries
        if entry.id >= since and entry.cause == battle.cause and entry.memo.startswith("income")
    )


def ask_if_written_in(club: Club, duel: Duel, marks: tuple[int, int]) -> None:
    """A roster that was updated while a table duel waited may hold its result already."""
    gold.square(club)
    gold.write_slips(club)
    lines = club.books.changes.caused_by(duel.cause)
    for warband, hero_id in zip(map(club.warband, duel.warbands), duel.heroes, strict=True):
        warrior = club.books.heroes.get(hero_id)
        since = club.books.changes.to_hero(hero_id, after=marks[0] - 1)
        edited = any(c.delta.stated and c.delta.counts.keys() & {"xp", *STATS} for c in since)
        restated = gold.restated_since(club, warband.id, entry_id=marks[1])
        own = [line for line in lines if line.warband_id == warband.id]
        doubled = [c for c in own if (c.gold and restated) or (c.hero_id == hero_id and edited)]
        if not doubled or warrior.status.gone:
            continue
        back = _reversed(next((c.delta for c in doubled if c.hero_id), Delta()))
        refund, now = -sum(c.gold for c in doubled), gold.purse(club.books, warband.id).total
        once = changes.applied(warrior.hero, back)
        stats = [stat for stat in STATS if stat in back.counts]
        added, written = (
            ", ".join(
                [*(f"{s}{getattr(h.profile, s)}" for s in stats), f"{h.xp} XP", f"{total} gc"]
            )
            for h, total in ((warrior.hero, now), (once, now + refund))
        )
        # What it does not move may have changed by the time it is pressed.
        moved = [f"{stat}{getattr(once.profile, stat)}" for stat in stats]
        moved += [f"{once.xp} XP"] * ("xp" in back.counts) + [f"{now + refund} gc"] * bool(refund)
        text = f"{warband} had duel {duel.id} written in already"
        text += f": {warrior} is back to {', '.join(moved)}." if moved else "."
        mend = Mend(warband.id, duel.cause, text, refund, {hero_id: back})
        mend.slip = {line.id: False for line in doubled}
        club.announce(
            f"The roster of {warband} changed while duel {duel.id} waited. With the duel added,"
            f" {warrior} has {added}. If it was written in already, that should be {written}.",
            [warband.id],
            [offer(club, "It was written in already", mend)],
        )


def _reversed(delta: Delta) -> Delta:
    counts = {name: -by for name, by in delta.counts.items() if name in ("xp", *STATS)}
    return Delta(counts, gained=delta.lost, lost=delta.gained)

"""Mends: where an act may have counted something twice or not at all, one button puts it right.

The bot cannot know what a player's own totals included, so it shows both sums and lets him choose.
"""

from bot.campaign import changes, gold
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.importing.corrections import corrected
from bot.campaign.roster import availability, edits, restated
from bot.store.changes import Change, Delta
from bot.store.duelling import Duel
from bot.store.edits import Mend
from bot.store.games import Battle, Side
from bot.store.posts import Post
from bot.store.records import Step
from bot.store.roster import Warband, Warrior
from rules.hero import STATS, Hero

_SAME_EVENING = DAY / 2
_INCOME = "income"
"""How the memo of a battle's income begins. The battle's other transfers are the Watchmen's pay."""


def offer(club: Club, label: str, mend: Mend) -> Step:
    """Store a mend, and return its button."""
    mend.about = str(mend.about)
    mend.basis = _totals(club, mend)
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
        totals += [hero.items.count(item) for item in (*delta.gained, *delta.lost)]
        totals.append(int(warrior.status.gone))
    return tuple(totals)


def take(club: Club, mend_id: int) -> Post:
    """Apply a mend as an edit, unless the totals that it would move have changed."""
    mend = club.books.mends.get(mend_id)
    if not club.acts_for(mend.warband_id):
        raise Refusal(f"Only the player of {club.warband(mend.warband_id)} can answer that.")
    if not mend.on_offer:
        raise Refusal("That is done, or out of date. /warband show has the roster as it is.")
    if mend.basis != _totals(club, mend):
        raise Refusal(
            "The roster has changed since that was offered, so nothing was done. /warband show has"
            " it as it is, and /warband gold or /hero edit corrects it."
        )
    with edits.editing(club, by_hand=True, what="the correction") as edit:
        purse = gold.treasury(mend.warband_id)
        gold.move(club, gold.OUTSIDE, purse, mend.gold, edit.cause, gold.MENDED)
        gold.keep_off_the_slip(club, mend.warband_id, edit.cause)
        for warrior_id, delta in mend.deltas.items():
            warrior = club.books.heroes.get(warrior_id)
            availability.need_free(club, warrior)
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
        f" not halved yet, that makes {halved} gc.",
        [offer(club, f"Halve it · {halved} gc", Mend(warband.id, about, text, gold=-cut))],
    )


def income_in_twice(club: Club, side: Side) -> tuple[str, list[Step]]:
    """For income entered after the gold was restated. Spending can hide it in any new total."""
    warband = club.warband(side.warband_id)
    battle = club.books.battles.get(side.battle_id)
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
        mend = Mend(warband.id, battle.cause, text, gold=-twice, slip=struck)
        return offer(club, f"{label} · {left}", mend)

    steps = [button("It was counted", paid)]
    if paid == side.kept < side.earned:
        steps.append(button("Counted, but not halved", side.earned))
    return (
        f" That makes {now} gc. You typed in your gold earlier. If that sum included this income,"
        f" it should be {now - paid} gc.",
        steps,
    )


def _paid_since_restated(club: Club, warband: Warband, battle: Battle) -> int:
    """The battle's income since its player last gave a total that may have held it."""
    his = restated.since(club, warband.id, at=battle.reported_at - _SAME_EVENING)
    totals_at = [entry.id for entry in his.totals]
    last_import = club.books.edits.last_imports.of(warband.id)
    if last_import.next_battle > battle.id:  # a file gives a total even if that moves no gold
        totals_at.append(last_import.next_entry)
    if not totals_at:
        return 0
    settled_at = max(totals_at + [entry.id for entry in his.mends])
    account = gold.treasury(warband.id)
    income = [
        entry
        for entry in club.books.journal.caused_by(battle.cause)
        if entry.id >= settled_at
        and account in (entry.source, entry.target)
        and entry.memo.startswith(_INCOME)
    ]
    return gold.net(income, account)


def ask_if_written_in(club: Club, duel: Duel, marks: tuple[int, int]) -> None:
    """A roster that was updated while a table duel waited may hold its result already.

    `marks` are the next change and the next journal entry when the result was first reported.
    """
    gold.square(club)
    gold.write_slips(club)
    change_id, entry_id = marks
    lines = club.books.changes.caused_by(duel.cause)
    for warband_id, hero_id in zip(duel.warbands, duel.heroes, strict=True):
        warrior = club.books.heroes.get(hero_id)
        his = restated.since(club, warband_id, entry_id=entry_id, change_id=change_id)
        doubled = []
        if his.gold:
            doubled += [line for line in lines if line.gold and line.warband_id == warband_id]
        if his.rewrote(hero_id):
            doubled += [line for line in lines if line.hero_id == hero_id]
        if doubled and not warrior.status.gone:
            _offer_to_take_off(club, duel, warrior, doubled)


def _offer_to_take_off(club: Club, duel: Duel, warrior: Warrior, doubled: list[Change]) -> None:
    warband = club.warband(warrior.warband_id)
    back = _reversed(next((line.delta for line in doubled if line.hero_id), Delta()))
    refund = -sum(line.gold for line in doubled)
    total = gold.purse(club.books, warband.id).total
    once = changes.applied(warrior.hero, back)

    def stats_of(hero: Hero) -> list[str]:
        return [f"{stat}{value}" for stat, value in hero.profile.items() if stat in back.counts]

    # The mend names only what it moves, since the rest may change before it is pressed.
    moved = stats_of(once)
    if "xp" in back.counts:
        moved.append(f"{once.xp} XP")
    if refund:
        moved.append(f"{total + refund} gc")
    text = f"{warband} had already added duel {duel.id} to its roster"
    text += f": {warrior} is back to {', '.join(moved)}." if moved else "."
    mend = Mend(
        warband.id,
        about=duel.cause,
        text=text,
        gold=refund,
        deltas={warrior.id: back},
        slip={line.id: False for line in doubled},
    )
    added = ", ".join([*stats_of(warrior.hero), f"{warrior.hero.xp} XP", f"{total} gc"])
    written = ", ".join([*stats_of(once), f"{once.xp} XP", f"{total + refund} gc"])
    club.announce(
        f"The roster of {warband} changed while duel {duel.id} waited. With the duel added,"
        f" {warrior} has {added}. If you had added the duel yourself, that should be {written}.",
        ping=[warband.id],
        steps=[offer(club, "I had added it myself", mend)],
    )


def _reversed(delta: Delta) -> Delta:
    counts = {name: -by for name, by in delta.counts.items() if name in ("xp", *STATS)}
    return Delta(counts, gained=delta.lost, lost=delta.gained)

"""The lines that a duel's card shows at every stage."""

from collections.abc import Sequence
from dataclasses import replace

from bot.campaign.duelling.duel_view import DuelView
from bot.store.duelling import SIDES, Duel
from bot.telling.duel_words import BREACH_WORDS, names
from cogs.cards.message import Button, plain
from cogs.duelling.inspection import gear_words
from rules.code import inspect
from rules.stakes import split_pot
from rules.terms import Terms, Weapon


def hero_names(duel: Duel) -> list[str]:
    """The two heroes' names, told apart and safe to show."""
    return [plain(name) for name in names(duel.terms)]


def short_names(duel: Duel) -> list[str]:
    """As `hero_names`, for text that repeats them on every line."""
    return [plain(name) for name in names(duel.terms, longest=30)]


def footer(duel: Duel) -> str:
    """The duel's number."""
    return f"Practice duel {duel.id}" if duel.practice else f"Duel {duel.id}"


def insult(duel: Duel) -> str:
    """The reason for the challenge, if one was given."""
    return f"*“{plain(duel.reason)}”*" if duel.reason else ""


def details_button(duel: Duel) -> Button:
    """The button that shows the judge's inspection."""
    return Button("Details", "details", (duel.id,))


def stake(duel: Duel) -> str:
    """What the two stand to win or lose."""
    if duel.trial:
        return "⚖️ Trial by combat: a win is a pardon, and a loss doubles the fine."
    if duel.practice:
        return "Practice: no gold, experience or injury counts."
    if not duel.stake:
        return "No stake."
    lowered = f" (lowered from {duel.offer.stake})" if duel.stake < duel.offer.stake else ""
    pot = split_pot(duel.stake)
    fee = f", and the judge keeps {pot.fee} gc" if pot.fee else ""
    return f"Stake: **{duel.stake} gc** each{lowered}. The winner takes **{pot.prize} gc**{fee}."


def out_of_the_ordinary(view: DuelView, weapons: Sequence[Weapon]) -> list[str]:
    """What a player must see before he agrees, and so cannot wait behind Details."""
    terms = view.duel.terms
    who = hero_names(view.duel)
    lines = []
    if terms.to_the_yield:
        lines.append(f"🏳️ **To the yield:** nobody is hurt. {_earned_to_the_yield(view)}")
    for side in SIDES:
        if view.champion == side:
            lines.append(f"🏅 {who[side]} is the champion, and the title is at stake.")
        if drugs := terms.side(side).drugs:
            lines.append(f"🧪 {who[side]} takes {', '.join(drugs)}.")
        if breaches := _breaches(terms, side, weapons):
            lines.append(
                f"⚠️ {who[side]} **breaks the code:** {' and '.join(breaches)}, and so gains no XP."
            )
    if view.honour and not terms.to_the_yield:
        unpaid = " and ".join(who[side] for side in view.honour)
        lines.append(f"No XP and no gold from the crowd for {unpaid} until after a battle.")
    if terms.shields or terms.helmets:
        lines.append(gear_words(terms))
    return lines


def _earned_to_the_yield(view: DuelView) -> str:
    who = hero_names(view.duel)
    if unpaid := " and ".join(who[side] for side in view.honour):
        return f"No gold from the crowd, and no XP for {unpaid} until after a battle."
    return "At most 1 XP each, and no gold from the crowd."


def _breaches(terms: Terms, side: int, weapons: Sequence[Weapon]) -> list[str]:
    """Those of his breaches that would count with any of these weapons."""
    kits = [inspect(replace(terms, weapon=weapon), side) for weapon in weapons]
    return [
        BREACH_WORDS[breach]
        for breach in terms.side(side).breaches
        if any(breach in kit.breaches for kit in kits)
    ]

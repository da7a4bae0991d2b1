"""The judge's inspection: odds, and what counts for each hero."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.telling.duel_words import WEAPON_NAMES, estimate_words, names
from bot.telling.words import counted, percent
from cogs.cards.message import (
    Message,
    clip,
    embed,
    plain,
    within,
)
from rules.code import Kit, inspect
from rules.duel import objection
from rules.items import with_advice
from rules.odds import Odds
from rules.terms import Terms, Weapon

Quotes = Mapping[Weapon, Odds | None]
"""A weapon is missing while its odds are being worked out, and None if they cannot be."""
Idle = Mapping[Weapon, set[tuple[int, str]]]
"""The entries, each with its owner's side, that change no odds with a weapon."""

_DRAW_WORTH_SHOWING = 0.005


def listed(items: Sequence[str], limit: int = 160) -> str:
    """Entries as one escaped line, with copies counted."""
    return clip(plain(", ".join(counted(items))), limit)


def chance_words(odds: Odds, side: int) -> str:
    """One hero's chance to win, such as `55%`."""
    chance = percent(odds.a_wins if side == 0 else odds.b_wins)
    return chance if odds.exact else f"about {chance}"


def chances(terms: Terms, weapons: Sequence[Weapon], quotes: Quotes) -> tuple[str, str]:
    """The heading and text of a field with the odds for each weapon."""
    lines = [f"**{WEAPON_NAMES[weapon]}** {_figures(weapon, quotes)}" for weapon in weapons]
    a, b = map(plain, names(terms, longest=24))
    return f"Chance to win, and 💀 to die: {a} / {b}", "\n".join(lines)


def _figures(weapon: Weapon, quotes: Quotes) -> str:
    if weapon not in quotes:
        return "the judge is working it out…"
    odds = quotes[weapon]
    if odds is None:
        return "the judge could not work it out"
    figures = f"{percent(odds.a_wins)} / {percent(odds.b_wins)}"
    if odds.draw >= _DRAW_WORTH_SHOWING:
        figures += f", draw {percent(odds.draw)}"
    figures += f" · 💀 {percent(odds.a_dies)} / {percent(odds.b_dies)}"
    if odds.margin:
        figures += f" ({estimate_words(odds.margin)})"
    elif not odds.exact:
        figures += " (without stances, which take too long to work out for these two)"
    return figures


def gear_words(terms: Terms) -> str:
    """Whether shields and helmets are allowed."""
    return {
        (True, True): "Shields and helmets allowed.",
        (True, False): "Shields allowed, no helmets.",
        (False, True): "Helmets allowed, no shields.",
        (False, False): "No shields or helmets.",
    }[terms.shields, terms.helmets]


def details(
    terms: Terms,
    weapons: Sequence[Weapon],
    quotes: Quotes | None = None,
    idle: Idle | None = None,
    small_print: Sequence[str] = (),
    stances: Sequence[tuple[str, str]] = (),
) -> Message:
    """The whole inspection, for the weapons that the two could still fight with."""
    fields = list(stances)
    if quotes is not None:
        fields.append(chances(terms, weapons, quotes))
    for side, name in enumerate(names(terms)):
        kits = {weapon: inspect(replace(terms, weapon=weapon), side) for weapon in weapons}
        any_kit = next(iter(kits.values()), inspect(terms, side))
        lines = [str(terms.side(side).hero.profile)]
        for label, entries in _sorted_entries(kits, any_kit, side, idle or {}).items():
            if entries:
                lines.append(f"**{label}:** {listed(entries, 300)}")
        fields.append((plain(name), within(lines)))
        if any_kit.reminders:
            reminders = [f"**{plain(text)}:** {plain(words)}" for text, words in any_kit.reminders]
            fields.append((f"Not rolled by the judge for {plain(name)}", within(reminders)))
    fields.append(("Also", within(small_print)))
    notes = [f"The judge lends the weapons. {gear_words(terms)}", *_not_offered(terms, weapons)]
    return Message(card=embed("The judge's inspection", within(notes), fields))


def _not_offered(terms: Terms, weapons: Sequence[Weapon]) -> list[str]:
    """A line for each reason why the two cannot use some of the other weapons."""
    barred: dict[str, list[str]] = {}
    for weapon in Weapon:
        if weapon not in weapons and (why := objection(replace(terms, weapon=weapon))):
            barred.setdefault(why, []).append(WEAPON_NAMES[weapon].lower())
    return [f"No {' or '.join(these)}: {plain(why)}." for why, these in barred.items()]


def _sorted_entries(
    kits: Mapping[Weapon, Kit], any_kit: Kit, side: int, idle: Idle
) -> dict[str, list[str]]:
    """One hero's entries, under what each does in the duel."""
    telling = {
        weapon: [text for text in kit.counted if (side, text) not in idle.get(weapon, ())]
        for weapon, kit in kits.items()
    }
    if telling.get(Weapon.PISTOL) == telling.get(Weapon.DUELLING_PISTOL):
        telling.pop(Weapon.DUELLING_PISTOL, None)
    groups = {f"Counts with {WEAPON_NAMES[weapon].lower()}": telling[weapon] for weapon in telling}

    allowed = [text for kit in kits.values() for text in kit.counted] + list(any_kit.no_effect)
    told_elsewhere = {text for texts in telling.values() for text in texts}
    told_elsewhere.update(text for text, _ in any_kit.reminders)
    groups["No effect in this duel"] = [
        with_advice(text) for text in dict.fromkeys(allowed) if text not in told_elsewhere
    ]
    groups["Not recognised, so no effect"] = [with_advice(text) for text in any_kit.unknown]
    groups["Not allowed in this duel"] = list(any_kit.set_aside)
    return groups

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
from rules.code import inspect
from rules.duel import objection
from rules.items import with_advice
from rules.odds import Odds
from rules.terms import Terms, Weapon

Quotes = Mapping[Weapon, Odds | None]
"""A weapon is missing while its odds are being worked out, and None if they cannot be."""
Idle = Mapping[Weapon, set[tuple[int, str]]]
"""The entries, each with its owner's side, that change no odds with a weapon."""


def listed(items: Sequence[str], limit: int = 160) -> str:
    return clip(plain(", ".join(counted(items))), limit)


def chance_words(odds: Odds, side: int) -> str:
    return "about " * bool(odds.margin) + percent(odds.b_wins if side else odds.a_wins)


def chances(terms: Terms, weapons: Sequence[Weapon], quotes: Quotes) -> tuple[str, str]:
    lines = []
    for weapon in weapons:
        if odds := quotes.get(weapon):
            figures = f"{percent(odds.a_wins)} / {percent(odds.b_wins)}"
            figures += f", draw {percent(odds.draw)}" if odds.draw >= 0.005 else ""
            figures += f" · 💀 {percent(odds.a_dies)} / {percent(odds.b_dies)}"
            figures += f" ({estimate_words(odds.margin)})" if odds.margin else ""
        else:
            figures = "odds unavailable" if weapon in quotes else "the judge is reckoning…"
        lines.append(f"**{WEAPON_NAMES[weapon]}** {figures}")
    a, b = map(plain, names(terms, longest=24))
    return f"To win, and 💀 to die: {a} / {b}", "\n".join(lines)


def gear_words(terms: Terms) -> str:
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
) -> Message:
    fields = [chances(terms, weapons, quotes)] if quotes is not None else []
    for side, name in enumerate(names(terms)):
        kits = {weapon: inspect(replace(terms, weapon=weapon), side) for weapon in weapons}
        telling = {
            weapon: tuple(t for t in kit.counted if (side, t) not in (idle or {}).get(weapon, ()))
            for weapon, kit in kits.items()
        }
        counts = {text for texts in telling.values() for text in texts}
        allowed = dict.fromkeys(text for kit in kits.values() for text in kit.counted)
        any_kit = next(iter(kits.values()), inspect(terms, side))
        lists = {f"Counts with {WEAPON_NAMES[w].lower()}": texts for w, texts in telling.items()}
        if lists.get("Counts with pistols") == lists.get("Counts with duelling pistols"):
            lists.pop("Counts with duelling pistols", None)
        groups = list(lists.items())
        groups += [
            (
                "No effect in this duel",
                tuple(
                    with_advice(t)
                    for t in allowed | dict.fromkeys(any_kit.no_effect)
                    if t not in counts
                ),
            ),
            ("Not recognised, so no effect", tuple(map(with_advice, any_kit.unknown))),
            ("Set aside by the judge", any_kit.set_aside),
        ]
        lines = [f"**{label}:** {listed(items, 300)}" for label, items in groups if items]
        fields.append((plain(name), within([str(terms.side(side).hero.profile), *lines])))
    refused = {w: objection(replace(terms, weapon=w)) for w in Weapon if w not in weapons}
    notes = [f"No {WEAPON_NAMES[w].lower()}: {plain(why)}." for w, why in refused.items() if why]
    fields.append(("The small print", within(small_print)))
    return Message(
        card=embed("The judge's inspection", within([gear_words(terms), *notes]), fields)
    )

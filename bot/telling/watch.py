"""The Watch's business in plain words."""

from collections.abc import Mapping, Sequence

from bot.telling.words import percent, plural
from rules.watch import Charge, Conduct, Finding, Modifier, Standing

Prices = Sequence[tuple[str, int | None]]

STANDING_WORDS = {
    Standing.CLEAN: "clean",
    Standing.OUTLAW: "outlawed",
    Standing.WATCHMEN: "in the Watch",
}


def conduct_words(conduct: Conduct) -> list[str]:
    """What a warband did in a battle that the Watch would frown on."""
    deeds = (
        (conduct.ambush, "laid an ambush"),
        (conduct.wiped_out, "wiped out an opponent"),
        (conduct.authorities, "attacked the authorities"),
        (conduct.wizards, plural(conduct.wizards, "renegade wizard")),
    )
    return [words for done, words in deeds if done]


def modifier_words(charge: Charge) -> list[str]:
    """Each modifier to the Watch's roll, with its reason."""
    reasons = {
        Modifier.AMBUSH: "laid an ambush",
        Modifier.WIPED_OUT: "wiped out an opponent",
        Modifier.WIZARDS: f"has {plural(charge.conduct.wizards, 'renegade wizard')}",
        Modifier.AUTHORITIES: "attacked the authorities",
        Modifier.SEASONED: f"has played {charge.scenarios} games",
        Modifier.VETERAN: f"has played {charge.scenarios} games",
        Modifier.SPOTLESS: "has a clean record",
    }
    return [f"{value:+} {reasons[modifier]}" for modifier, value in charge.modifiers().items()]


def chance_words(chances: Mapping[Finding, int]) -> str:
    """What could come of an accusation, from each finding's chance in 36."""
    outlawed = chances[Finding.OUTLAWED]
    deputised = chances[Finding.DEPUTISED]
    if not outlawed and not deputised:
        return "cannot be outlawed or deputised"
    risk = f"{percent(outlawed / 36)} chance to be outlawed" if outlawed else "cannot be outlawed"
    if not deputised:
        return risk
    return f"{risk}, {percent(deputised / 36)} chance to be deputised"


def price_words(prices: Prices) -> str:
    """The price on each head, in one line."""
    listed = [f"{name} {cost} gc" if cost else f"{name} (cost unknown)" for name, cost in prices]
    return ", ".join(listed) or "no heroes left"

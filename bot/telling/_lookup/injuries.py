"""What each row of the Serious Injury table does, for a player who looks it up."""

from dataclasses import dataclass

from rules.injuries import CAPTIVITY_DAYS, PITS_PURSE, PITS_XP, Injury, injury_at

_TEXTS = {
    Injury.DEAD: "He is dead, and all that he carried is lost.",
    Injury.MULTIPLE: (
        "Roll D6 more times on this table. Roll again for Dead, Captured and Multiple Injuries."
    ),
    Injury.LEG_WOUND: "He loses 1 Movement for good.",
    Injury.ARM_WOUND: (
        "Roll a D6. On a 1 he loses the arm, and can use only a single one-handed weapon."
        " Otherwise he misses the next game."
    ),
    Injury.MADNESS: "Roll a D6. He has Stupidity for good on 1 to 3, and Frenzy on 4 to 6.",
    Injury.SMASHED_LEG: (
        "Roll a D6. On a 1 he can never run again, but can still charge. Otherwise he misses the"
        " next game."
    ),
    Injury.CHEST_WOUND: "He loses 1 Toughness for good.",
    Injury.BLINDED: "He loses 1 Ballistic Skill for good. If this happens again, he must retire.",
    Injury.OLD_WOUND: "Roll a D6 before every battle. On a 1 he misses it.",
    Injury.NERVOUS: "He loses 1 Initiative for good.",
    Injury.HAND_INJURY: "He loses 1 Weapon Skill for good.",
    Injury.DEEP_WOUND: "He misses the next D3 games, and can do nothing until he is back.",
    Injury.ROBBED: "He loses all his weapons, armour and equipment.",
    Injury.RECOVERY: "He is unharmed.",
    Injury.ENMITY: (
        "Roll a D6 for whom he hates. 1 to 3: the warrior who hurt him. 4: that warband's leader."
        " 5: that warband. 6: every warband of its type."
    ),
    Injury.CAPTURED: (
        "The other warband holds him. It may ransom him, exchange him, or sell him for D6 x 5 gc."
        f" If it does nothing for {CAPTIVITY_DAYS} days, he walks free."
    ),
    Injury.HARDENED: "He is immune to fear from now on.",
    Injury.SCARS: "He causes fear from now on.",
    Injury.PITS: (
        f"He must fight a Pit Fighter. If he wins, he gains {PITS_PURSE} gc and {PITS_XP} XP. If"
        " he loses, he rolls an injury from 11 to 35, and loses his weapons and armour."
    ),
    Injury.AGAINST_THE_ODDS: "He is unharmed, and gains 1 XP.",
}
_ALIASES = {
    Injury.SMASHED_LEG: ("Cannot Run",),
    Injury.CAPTURED: ("Captive",),
    Injury.PITS: ("Pit fight",),
}
_D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


@dataclass(frozen=True)
class InjuryRow:
    name: str
    text: str
    rolls: tuple[int, ...]
    """The D66 rolls that give it."""
    aliases: tuple[str, ...]


INJURY_ROWS = tuple(
    InjuryRow(
        name=injury.value,
        text=_TEXTS[injury],
        rolls=tuple(roll for roll in _D66 if injury_at(roll) is injury),
        aliases=_ALIASES.get(injury, ()),
    )
    for injury in Injury
)

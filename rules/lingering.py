"""Old injuries, and those that call for a roll before every battle."""

from rules.hero import Hero
from rules.items import identify
from rules.traits import Trait

_ROT = "Nurgle's Rot"
_INFECTED = "Infected with Nurgle's Rot"
BEFORE_A_BATTLE = {
    "Old Battle Wound": "rolls a D6, and on a 1 sits this game out",
    "Addicted to Crimson Shade": "needs a new dose, or leaves the warband",
    _INFECTED: (
        "rolls a D6 against Toughness, and loses 1 T by rolling over it; a 6 also infects a comrade"
    ),
}
_INJURIES = {
    *BEFORE_A_BATTLE,
    "Leg Wound",
    "Arm Wound",
    "Smashed Leg",
    "Chest Wound",
    "Nervous Condition",
    "Hand Injury",
    "Cannot Run",
}
_AFFLICTIONS = {Trait.ARM_LOST, Trait.BLIND_EYE, Trait.STUPIDITY, Trait.FRENZY, Trait.HEIRLOOM_LOST}


def is_injury(text: str) -> bool:
    """Whether a roster's entry is something that happened to him, and not a skill or a thing."""
    # These two are told by their own names, since skills such as Fearsome share their traits.
    if text.casefold() in ("horrible scars", "hardened"):
        return True
    item = identify(text)
    return bool(item.hated) or item.name in _INJURIES or item.trait in _AFFLICTIONS


def before_a_battle(hero: Hero) -> list[tuple[str, str]]:
    """Each of his ailments that needs a roll or a purchase, with what it needs."""
    names = dict.fromkeys(identify(text).name for text in hero.items)
    ailments = [(name, BEFORE_A_BATTLE[name]) for name in names if name in BEFORE_A_BATTLE]
    # A roster may use the one name for the Blessing, which a Tainted One buys, and the disease.
    if _ROT in names and _INFECTED not in names and "tainted" not in hero.unit.casefold():
        ailments.append((_ROT, f"(if infected, and not blessed) {BEFORE_A_BATTLE[_INFECTED]}"))
    return ailments

"""What a find leaves for a later game, and when that is used up."""

from collections.abc import Iterable

from rules.roster.classes import type_key

# These are stored with the warband.
STRAGGLER = "Straggler"
TUNNELS = "Catacombs"
ENTRANCE = "Entrance"
GRAVE_ROBBERS = "Graveyard"

MEANS = {
    STRAGGLER: "a straggler's directions: one more die at the next exploration, then drop one",
    TUNNELS: "a way through the catacombs: up to 3 fighters may come up after their first turn",
    ENTRANCE: "an entrance to the catacombs: one re-roll at every exploration",
    GRAVE_ROBBERS: "a name for robbing graves: the next Witch Hunters or Sisters hate them all",
}
PIOUS = ("witch_hunters", "sisters")


def spent_by_a_battle(lingering: Iterable[str], foe_types: Iterable[str]) -> tuple[str, ...]:
    """Those of a warband's lingering finds that a battle against these types uses up."""
    spent = {TUNNELS}
    if any(type_key(foe_type) in PIOUS for foe_type in foe_types):
        spent.add(GRAVE_ROBBERS)
    return tuple(each for each in lingering if each in spent)

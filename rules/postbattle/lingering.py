"""What a find leaves for a later game, and when that is used up."""

from collections.abc import Iterable

from rules._old_lists.classes import PIOUS as PIOUS  # kept for compatibility
from rules.lists import BUNDLED, Catalogue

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


def spent_by_a_battle(
    lingering: Iterable[str], foe_types: Iterable[str], catalogue: Catalogue = BUNDLED
) -> tuple[str, ...]:
    """Those of a warband's lingering finds that a battle against these types uses up."""
    spent = {TUNNELS}
    foes = map(catalogue.list_named, foe_types)
    if any(foe and foe.explores_as == "pious" for foe in foes):
        spent.add(GRAVE_ROBBERS)
    return tuple(each for each in lingering if each in spent)

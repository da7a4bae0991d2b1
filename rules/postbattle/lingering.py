"""What a find leaves for a later game, and when that is used up."""

from collections.abc import Iterable

from rules.roster.classes import type_key

STRAGGLER, TUNNELS, ENTRANCE, GRAVE_ROBBERS = "Straggler", "Catacombs", "Entrance", "Graveyard"
MEANS = {
    STRAGGLER: "a straggler's directions: one more die at the next exploration, then drop one",
    TUNNELS: "a way through the catacombs: up to 3 fighters may come up after their first turn",
    ENTRANCE: "an entrance to the catacombs: one re-roll at every exploration",
    GRAVE_ROBBERS: "a name for robbing graves: the next Witch Hunters or Sisters hate them all",
}
PIOUS = ("witch_hunters", "sisters")


def spent_by_a_battle(lingering: Iterable[str], foe_types: Iterable[str]) -> tuple[str, ...]:
    pious = any(type_key(kind) in PIOUS for kind in foe_types)
    return tuple(each for each in lingering if each == TUNNELS or (each == GRAVE_ROBBERS and pious))

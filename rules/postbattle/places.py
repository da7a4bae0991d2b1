"""The exploration chart: each place, under the size and face of the multiple that finds it."""

from typing import NamedTuple

from rules.postbattle import encounters
from rules.postbattle.encounters import Jewels, Zombies
from rules.postbattle.finds import (
    All,
    ByPeople,
    EachOn,
    Find,
    Gold,
    LeadersTest,
    Lingers,
    Named,
    OnD6,
    Shards,
    SharedExperience,
    Thing,
)
from rules.postbattle.lingering import ENTRANCE, STRAGGLER, TUNNELS


class Place(NamedTuple):
    """A row of the chart. Its name is part of the stored keys of its dice and questions."""

    name: str
    find: Find


def _all(*finds: Find) -> Find:
    return All(finds)


# The chart's own rows. Each list's `explores_as` says which it takes.
_CHAOS = ("possessed",)
_SKAVEN = ("skaven",)
_UNDEAD = ("undead",)
_PIOUS = ("pious",)
_NOTHING = _all()
_MAP = encounters._a_map

_CORPSE = OnD6(
    {
        2: Gold("D6"),
        3: Thing("Dagger"),
        4: Thing("Axe"),
        5: Thing("Sword"),
        6: Thing("Light armour"),
    }
)
_STRAGGLER = ByPeople(
    {_SKAVEN: Gold("2D6"), _CHAOS: encounters.leader_learns, _UNDEAD: Zombies("1")},
    others=Lingers(STRAGGLER),
)
_OVERTURNED_CART = OnD6(
    {
        2: _MAP,
        4: Gold("2D6"),
        6: _all(Thing("Sword (jewelled, worth 10 gc)"), Thing("Dagger (jewelled, worth 2 gc)")),
    }
)
_TAVERN = ByPeople(
    {(*_UNDEAD, *_PIOUS): Gold("4D6")},
    others=LeadersTest(passed=Gold("4D6"), failed=Gold("D6")),
)
_SMITHY = OnD6(
    {
        1: Thing("Sword"),
        2: Thing("Double-handed weapon"),
        3: Thing("Flail"),
        4: Thing("Halberd", "D3"),
        5: Thing("Lance"),
        6: Gold("2D6"),
    }
)
_PRISONERS = ByPeople(
    {_CHAOS: SharedExperience("D3"), _UNDEAD: Zombies("D3"), _SKAVEN: Gold("3D6")},
    others=_all(Gold("2D6"), encounters.freed_prisoner),
)
_FLETCHER = OnD6(
    {
        2: Thing("Short bow", "D3"),
        3: Thing("Bow", "D3"),
        4: Thing("Long bow", "D3"),
        5: Thing("Hunting arrows"),
        6: Thing("Crossbow", "D3"),
    }
)
_GUNSMITH = OnD6(
    {
        1: Thing("Blunderbuss"),
        2: Thing("Brace of pistols"),
        3: Thing("Brace of duelling pistols"),
        4: Thing("Handgun", "D3"),
        5: Thing("Superior blackpowder", "D3"),
        6: Thing("Hochland long rifle"),
    }
)
_SHRINE = _all(Gold("3D6"), ByPeople({_PIOUS: encounters.bless_a_weapon}, others=_NOTHING))
_ARMOURER = OnD6(
    {
        2: encounters.shields_or_bucklers,
        3: Thing("Helmet", "D3"),
        4: Thing("Light armour", "D3"),
        5: Thing("Heavy armour", "D3"),
        6: Thing("Ithilmar armour"),
    }
)
_GRAVEYARD = ByPeople({_PIOUS: SharedExperience("D6")}, others=encounters.rob_graves)
_JEWELSMITH = OnD6({2: Jewels("D6x5"), 4: Jewels("20"), 5: Jewels("50"), 6: Jewels("D6x15")})
_SHATTERED_BUILDING = _all(Shards("D3"), LeadersTest(passed=Thing("Wardog")))
_HIDDEN_TREASURE = _all(
    Gold("5D6x5"),
    EachOn(
        (
            (4, Shards("D3")),
            (5, Thing("Holy relic")),
            (5, Thing("Heavy armour")),
            (4, Thing("Gem (worth 10 gc)", "D3")),
            (5, Thing("Elven cloak")),
            (5, Thing("Holy tome")),
            (5, Named("artefact", encounters.artefact)),
        )
    ),
)
_DWARF_SMITHY = OnD6(
    {
        1: Thing("Double-handed weapon", "D3"),
        2: Thing("Heavy armour", "D3"),
        3: Thing("Gromril axe"),
        4: Thing("Gromril hammer"),
        5: Thing("Gromril double-handed weapon"),
        6: Thing("Gromril armour"),
    }
)
_SLAUGHTERED_WARBAND = _all(
    Gold("3D6x5"),
    Thing("Dagger", "D6"),
    EachOn(
        (
            (4, Thing("Light armour", "D3")),
            (5, Thing("Heavy armour")),
            (4, Named("map", _MAP)),
            (5, Thing("Halberd", "D3")),
            (3, Thing("Sword", "D3")),
            (2, Thing("Shield", "D3")),
            (4, Thing("Bow", "D3")),
            (2, Thing("Helmet", "D3")),
        )
    ),
)
_NOBLES_VILLA = OnD6({2: Gold("D6x10"), 4: Thing("Crimson Shade", "D6"), 6: encounters.artefact})

PLACES = {
    (2, 1): Place("Well", encounters.well),
    (2, 2): Place("Shop", encounters.shop),
    (2, 3): Place("Corpse", _CORPSE),
    (2, 4): Place("Straggler", _STRAGGLER),
    (2, 5): Place("Overturned Cart", _OVERTURNED_CART),
    (2, 6): Place("Ruined Hovels", Gold("D6")),
    (3, 1): Place("Tavern", _TAVERN),
    (3, 2): Place("Smithy", _SMITHY),
    (3, 3): Place("Prisoners", _PRISONERS),
    (3, 4): Place("Fletcher", _FLETCHER),
    (3, 5): Place("Market Hall", Gold("2D6")),
    (3, 6): Place("Returning a Favour", encounters.favour),
    (4, 1): Place("Gunsmith", _GUNSMITH),
    (4, 2): Place("Shrine", _SHRINE),
    (4, 3): Place("Townhouse", Gold("3D6")),
    (4, 4): Place("Armourer", _ARMOURER),
    (4, 5): Place("Graveyard", _GRAVEYARD),
    (4, 6): Place("Catacombs", Lingers(TUNNELS)),
    (5, 1): Place("Moneylender's House", Gold("D6x10")),
    (5, 2): Place("Alchemist's Laboratory", _all(Gold("3D6"), encounters.notebook)),
    (5, 3): Place("Jewelsmith", _JEWELSMITH),
    (5, 4): Place("Merchant's House", encounters.merchants_house),
    (5, 5): Place("Shattered Building", _SHATTERED_BUILDING),
    (5, 6): Place("Entrance to the Catacombs", Lingers(ENTRANCE)),
    (6, 1): Place("The Pit", encounters.the_pit),
    (6, 2): Place("Hidden Treasure", _HIDDEN_TREASURE),
    (6, 3): Place("Dwarf Smithy", _DWARF_SMITHY),
    (6, 4): Place("Slaughtered Warband", _SLAUGHTERED_WARBAND),
    (6, 5): Place("Fighting Arena", encounters.training_manual),
    (6, 6): Place("Noble's Villa", _NOBLES_VILLA),
}

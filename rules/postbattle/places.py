"""The exploration chart: each place, under the size and face of the multiple that finds it."""

from typing import NamedTuple

from rules.postbattle import encounters as at
from rules.postbattle.finds import (
    All,
    ByPeople,
    EachOn,
    Find,
    Gold,
    LeadersTest,
    Lingers,
    OnD6,
    Shards,
    SharedExperience,
    Thing,
)
from rules.postbattle.lingering import ENTRANCE, PIOUS, STRAGGLER, TUNNELS


class Place(NamedTuple):
    name: str
    find: Find


def _all(*finds: Find) -> Find:
    return All(finds)


def _one_of(*things: str) -> dict[int, Find]:
    """A thing for each face from 1 up. `D3 Halberd` is that many of it, and `-` the one after."""
    return {face: _thing(thing) for face, thing in enumerate(things, 1) if thing != "-"}


def _thing(text: str) -> Find:
    dice, _, name = text.partition(" ")
    return Thing(name, dice) if dice in ("D3", "D6") else Thing(text)


def _each_on(*finds: tuple[int, str | Find]) -> Find:
    return EachOn(tuple((n, _thing(f) if isinstance(f, str) else f) for n, f in finds))


_CHAOS, _SKAVEN, _UNDEAD = ("possessed", "carnival"), ("skaven",), ("undead",)
_MAP, _GEMS = "Mordheim map", "D3 Gem (worth 10 gc)"
_JEWELLED = _all(Thing("Sword (jewelled, worth 10 gc)"), Thing("Dagger (jewelled, worth 2 gc)"))

# fmt: off
PLACES = {
    (2, 1): Place("Well", at.well),
    (2, 2): Place("Shop", at.shop),
    (2, 3): Place("Corpse", OnD6(
        {2: Gold("D6")} | _one_of("-", "-", "Dagger", "Axe", "Sword", "Light armour"))),
    (2, 4): Place("Straggler", ByPeople(
        {_SKAVEN: Gold("2D6"), _CHAOS: at.leader_learns, _UNDEAD: at.Zombies("1")},
        Lingers(STRAGGLER))),
    (2, 5): Place("Overturned Cart", OnD6({2: Thing(_MAP), 4: Gold("2D6"), 6: _JEWELLED})),
    (2, 6): Place("Ruined Hovels", Gold("D6")),
    (3, 1): Place("Tavern", ByPeople(
        {(*_UNDEAD, *PIOUS): Gold("4D6")}, LeadersTest(Gold("4D6"), Gold("D6")))),
    (3, 2): Place("Smithy", OnD6(
        _one_of("Sword", "Double-handed weapon", "Flail", "D3 Halberd", "Lance")
        | {6: Gold("2D6")})),
    (3, 3): Place("Prisoners", ByPeople(
        {_CHAOS: SharedExperience("D3"), _UNDEAD: at.Zombies("D3"), _SKAVEN: Gold("3D6")},
        _all(Gold("2D6"), at.freed_prisoner))),
    (3, 4): Place("Fletcher", OnD6(_one_of(
        "-", "D3 Short bow", "D3 Bow", "D3 Long bow", "Hunting arrows", "D3 Crossbow"))),
    (3, 5): Place("Market Hall", Gold("2D6")),
    (3, 6): Place("Returning a Favour", at.favour),
    (4, 1): Place("Gunsmith", OnD6(_one_of(
        "Blunderbuss", "Brace of pistols", "Brace of duelling pistols", "D3 Handgun",
        "D3 Superior blackpowder", "Hochland long rifle"))),
    (4, 2): Place("Shrine", _all(Gold("3D6"), ByPeople({PIOUS: at.bless_a_weapon}, _all()))),
    (4, 3): Place("Townhouse", Gold("3D6")),
    (4, 4): Place("Armourer", OnD6({2: at.shields_or_bucklers} | _one_of(
        "-", "-", "D3 Helmet", "D3 Light armour", "D3 Heavy armour", "Ithilmar armour"))),
    (4, 5): Place("Graveyard", ByPeople({PIOUS: SharedExperience("D6")}, at.rob_graves)),
    (4, 6): Place("Catacombs", Lingers(TUNNELS)),
    (5, 1): Place("Moneylender's House", Gold("D6x10")),
    (5, 2): Place("Alchemist's Laboratory", _all(Gold("3D6"), at.notebook)),
    (5, 3): Place("Jewelsmith", OnD6(
        {2: at.Jewels("D6x5"), 4: at.Jewels("20"), 5: at.Jewels("50"), 6: at.Jewels("D6x15")})),
    (5, 4): Place("Merchant's House", at.merchants_house),
    (5, 5): Place("Shattered Building", _all(Shards("D3"), LeadersTest(Thing("Wardog")))),
    (5, 6): Place("Entrance to the Catacombs", Lingers(ENTRANCE)),
    (6, 1): Place("The Pit", at.the_pit),
    (6, 2): Place("Hidden Treasure", _all(Gold("5D6x5"), _each_on(
        (4, Shards("D3")), (5, "Holy relic"), (5, "Heavy armour"), (4, _GEMS), (5, "Elven cloak"),
        (5, "Holy tome"), (5, at.artefact)))),
    (6, 3): Place("Dwarf Smithy", OnD6(_one_of(
        "D3 Double-handed weapon", "D3 Heavy armour", "Gromril axe", "Gromril hammer",
        "Gromril double-handed weapon", "Gromril armour"))),
    (6, 4): Place("Slaughtered Warband", _all(Gold("3D6x5"), _thing("D6 Dagger"), _each_on(
        (4, "D3 Light armour"), (5, "Heavy armour"), (4, _MAP), (5, "D3 Halberd"), (3, "D3 Sword"),
        (2, "D3 Shield"), (4, "D3 Bow"), (2, "D3 Helmet")))),
    (6, 5): Place("Fighting Arena", at.training_manual),
    (6, 6): Place("Noble's Villa", OnD6(
        {2: Gold("D6x10"), 4: _thing("D6 Crimson Shade"), 6: at.artefact})),
}
# fmt: on

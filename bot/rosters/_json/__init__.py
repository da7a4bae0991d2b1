"""JSON from any roster builder. Warriors are found by their characteristics."""

from bot.rosters._errors import at
from bot.rosters._json.entries import entries_in
from bot.rosters._json.finding import warbands_in, warriors_of
from bot.rosters._json.keys import STASH_KEYS, WARBAND_KEYS, first_value, plain
from bot.rosters._json.warrior import add_warrior
from bot.rosters.cells import tidy
from bot.rosters.roster import Reading, Roster, Unreadable
from bot.rosters.tree import Node, first, text
from rules.hero import Malformed
from rules.lists import BUNDLED, Catalogue


def recognises(root: Node) -> bool:
    """Whether warriors are listed anywhere in it."""
    return any(warbands_in(root))


def read(root: Node, catalogue: Catalogue = BUNDLED) -> Roster:
    """The roster of the one warband in a builder's export or backup."""
    found = list(warbands_in(root))
    if not found:
        raise Unreadable("I found no heroes in it")
    if len(found) > 1:
        names = [tidy(text(path[0], *WARBAND_KEYS["name"].split()))[:30] for path in found[:2]]
        both = "” and “".join(names)
        raise Malformed(f"it holds {len(found)} warbands, such as “{both}”; export just one")
    path = found[0]
    reading = Reading(catalogue=catalogue)
    _read_warband(reading, path)
    for warrior in warriors_of(reading, path[0]):
        add_warrior(reading, warrior)
    return reading.finish()


def _read_warband(reading: Reading, path: list[Node]) -> None:
    inner_names = ("warband", "treasury", "resources", "stash")
    inner = [plain(path[0][name]) for name in inner_names if isinstance(path[0].get(name), dict)]
    sources = [path[0], *inner, *path[1:]]
    for what, keys in WARBAND_KEYS.items():
        if found := next(filter(None, (first_value(source, keys) for source in sources)), None):
            reading.state(what, found[1], f"“{found[0]}”")
    for source in (path[0], *inner):
        for name in STASH_KEYS.split():
            if isinstance(source.get(name), list):
                with at(f"“{name}”"):
                    things = entries_in(source[name])
                reading.state("stash", "\n".join(things), f"“{name}”")
    if "stash" in path[0] and not isinstance(path[0]["stash"], list | dict):
        reading.state("stash", first(path[0], "stash"), "“stash”")

"""Names compared as players mean them: whatever the case, punctuation or side of the Atlantic."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, count

_SPELLINGS = {
    "armor": "armour",
    "dueling": "duelling",
    "odor": "odour",
    "hooves": "hoofs",
    "demon": "daemon",
    "dwarves": "dwarfs",
    "ork": "orc",
    "orks": "orcs",
}


def words(name: str) -> list[str]:
    """In lower case, without accents or punctuation, and in British spelling."""
    plain = unicodedata.normalize("NFKD", name.casefold().replace("&", " and "))
    plain = "".join(c for c in plain if not unicodedata.combining(c) and c not in "'\u2019\u2018`")
    return [_SPELLINGS.get(word, word) for word in re.findall(r"[^\W_]+", plain)]


def without_variants(text: str) -> str:
    """A long text in lower case, spelt as `words` would spell it, but much sooner."""
    if not text.isascii():
        return " ".join(words(text))
    text = text.casefold().replace("&", " and ")
    for variant, spelling in _SPELLINGS.items():
        if variant in text:
            text = re.sub(rf"\b{variant}\b", spelling, text)
    return text


@lru_cache(maxsize=8192)
def key(name: str) -> str:
    """Equal for two spellings of one name. A name of symbols alone is its own key."""
    return "".join(words(name)) or name.strip()


def stem(name: str) -> str:
    """As `key`, and equal for singular and plural too."""
    return key(name).removesuffix("s")


def unused(wanted: Sequence[str], taken: Iterable[str]) -> str:
    """The first of these names that nobody has; failing that, the first with a number."""
    used = set(map(key, taken))
    numbered = (f"{wanted[0]} {n}" for n in count(2))
    return next(name for name in chain(wanted, numbered) if key(name) not in used)


def singular(name: str) -> str:
    """A guess at the plurals that `stem` does not undo: Marksmen, Dire Wolves, Orc Boyz.

    A listed class has its singular and plural in its list.
    """
    for many, one in (
        ("men", "man"),
        ("lves", "lf"),
        ("rves", "rf"),
        ("ieves", "ief"),
        ("yz", "y"),
    ):
        if name.endswith(many):
            return name.removesuffix(many) + one
    return name


def plural_of(unit: str) -> str:
    """A guess, as `singular` is."""
    head, of, rest = unit.partition(" of ")
    if of:
        return f"{plural_of(head)} of {rest}"
    if unit.endswith(("ss", "tch")):
        return f"{unit}es"
    if unit.endswith(("ren", "kin", "Kin", "si", "s")):
        return unit
    if unit.endswith("man") and not unit.casefold().endswith(("shaman", "human")):
        return unit.removesuffix("man") + "men"
    if unit.casefold().endswith(("lf", "thief")):
        return unit.removesuffix("f") + "ves"
    return f"{unit}s"

"""What an entry on a roster is: a skill, a weapon, a drug, or something the rules do not know."""

import difflib
import re
from dataclasses import replace
from functools import cache, lru_cache

from rules import RULES_VERSION, prices
from rules._shapes import GEAR as GEAR
from rules._shapes import Item as Item
from rules._shapes import Kind as Kind
from rules.names import key, stem, words
from rules.traits import IDLE_SKILLS, NEW_IN_VERSION_2, SPELLINGS_SINCE_VERSION_2, Trait


@cache
def _known(version: int = RULES_VERSION) -> dict[str, Item]:
    known = {stem(name): Item(name.strip(), Kind.SKILL) for name in IDLE_SKILLS.split(",")}
    for kind, listed in (
        (Kind.WEAPON, prices.WEAPONS),
        (Kind.ARMOUR, prices.ARMOUR),
        (Kind.UNFAIR_GEAR, prices.UNFAIR_GEAR),
        (Kind.OTHER_GEAR, prices.OTHER_GEAR),
        (Kind.MUTATION, prices.MUTATIONS),
    ):
        known |= {stem(name): Item(name, kind, price) for name, price in listed.items()}
    for trait in Trait:
        if version == 1 and trait in NEW_IN_VERSION_2:
            continue
        main = known.get(stem(trait), Item(trait.value, Kind.SKILL))
        for name in (trait.value, *trait.aliases):
            known[stem(name)] = replace(known.get(stem(name), main), trait=trait)
    if version == 1:
        known[stem(Trait.ARCANE_LORE)] = known[stem(Trait.WIZARD)]
    else:
        known |= {stem(new): known[stem(old)] for new, old in SPELLINGS_SINCE_VERSION_2.items()}
    return known


_HATRED = re.compile(r"(?:hatred|hates?|bitter enmity)\b[\s:(-]*(?:of |for |against )?(.+)", re.I)
_LABEL = re.compile(r"^(?:mutation|blessing|skill|injury|madness)\s*[:-]\s*", re.I)
_REMARK = re.compile(r"\s*[(\[].*")

_SAVE = re.compile(r"save ?:? ?([2-6])\+?", re.I)
_EXTRA_ATTACK = re.compile(r"extra attack \(?(?:at )?s(?:trength)? ?(10|[1-9])\)?", re.I)
_SCALES = re.compile(r"scaly (?:skin|hide)\D*?(?:([2-6])\+|\+([1-3]))", re.I)
_COUNTS_AS = re.compile(r"(?:^|\()counts? as ([^()]+)", re.I)


@lru_cache(maxsize=4096)
def identify(text: str, version: int = RULES_VERSION) -> Item:
    """What this entry is under a rules version. One that it does not know is `Kind.UNKNOWN`."""
    known = _known(version)
    if item := (version > 1 and _spelt_out(text, version)) or known.get(stem(text)):
        return item
    if hatred := _HATRED.fullmatch(text):
        return Item(text, Kind.SKILL, trait=Trait.HATRED, hated=hatred[1])
    bare = _REMARK.sub("", _LABEL.sub("", text))
    if stem(bare) == "madnes":  # Madness (Frenzy)
        bare = text[len(bare) :]
    return known.get(stem(bare)) or _fancy_weapon(bare, version) or Item(text, Kind.UNKNOWN)


def _spelt_out(text: str, version: int) -> Item | None:
    """An entry that says in its own words what it does."""
    if key(_REMARK.sub("", text)) == "berserkers":  # the Norse rule; a Slayer's skill is singular
        return _known(version)[stem(Trait.FRENZY)]
    if save := _SAVE.fullmatch(text):
        return Item(text, Kind.SKILL, trait=Trait.STATED_SAVE, figure=int(save[1]))
    if attack := _EXTRA_ATTACK.fullmatch(text):
        return Item(text, Kind.SKILL, trait=Trait.EXTRA_ATTACK, figure=int(attack[1]))
    if scales := _SCALES.search(text):
        figure = int(scales[1]) if scales[1] else 7 - int(scales[2])
        return Item(text, Kind.SKILL, trait=Trait.SCALY_SKIN, figure=figure)
    if other := _COUNTS_AS.search(text):
        meant = identify(other[1], version)
        return None if meant.kind is Kind.UNKNOWN else meant
    misspelt = re.sub(r"(?i)^bitter emity\b(?=.)", "Bitter Enmity", text)
    return None if misspelt == text else identify(misspelt, version)


def _fancy_weapon(text: str, version: int) -> Item | None:
    """A brace of pistols, or a weapon of special metal."""
    first, *rest = words(text) or [""]
    factor = {"brace": 2, **prices.METAL_FACTOR}.get(first)
    plain = _known(version).get(stem(" ".join(word for word in rest if word != "of")))
    if factor and plain and plain.kind is Kind.WEAPON:
        return Item(text, Kind.WEAPON, plain.price * factor)
    return None


@lru_cache(maxsize=1024)
def nearest(text: str) -> str | None:
    """The known name that an unknown one most resembles, if any is close."""
    alike = [name for name in _known() if name[:1] == stem(text)[:1]]
    close = difflib.get_close_matches(stem(text), alike, n=1, cutoff=0.8)
    return _known()[close[0]].name if close else None


def with_advice(text: str) -> str:
    """An entry that does nothing as it is written, with what would mend it."""
    item = identify(text)
    if item.kind is Kind.UNKNOWN and (near := nearest(text)):
        return f"{text} (did you mean {near}?)"
    if item.trait is Trait.HATRED and not item.hated:
        return f"{text} (say of whom, as in Hates Skaven)"
    return text

"""The format of a downloaded record. The dice are drawn from its hash, so it never changes.

The rules' own classes may gain fields: only the ones named here are written and hashed. A field
added here must be left out at its default, so that older records keep their hashes.
"""

from types import SimpleNamespace
from typing import Annotated, TypeVar

import msgspec

from rules import _reading, terms

F = TypeVar("F")


class _Frozen(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Profile(_Frozen, frozen=True):
    M: int
    WS: int
    BS: int
    S: int
    T: int
    W: int
    I: int  # noqa: E741 (Initiative)
    A: int
    Ld: int


class Hero(_Frozen, frozen=True):
    name: str
    profile: Profile
    unit: str
    xp: int
    leader: bool
    hired_sword: bool
    items: tuple[str, ...]
    cost: int | None


_Figure = Annotated[int, msgspec.Meta(ge=-100, le=100)]


class _Effect(_Frozen, frozen=True, omit_defaults=True):
    word: str
    n: _Figure = 0
    what: tuple[str, ...] = ()
    becomes: str = ""
    strength: _Figure | None = None
    stunned_from: _Figure = 0
    out_from: _Figure = 0
    stats: tuple[tuple[str, _Figure], ...] = ()
    options: tuple[str, ...] = ()
    when: tuple[str, ...] = ()
    vs: tuple[str, ...] = ()
    not_vs: tuple[str, ...] = ()


class _Entry(_Frozen, frozen=True, omit_defaults=True):
    text: str
    kind: str
    proper_name: str = ""
    price: int = 0
    save: _Figure | None = None
    effects: tuple[_Effect, ...] = ()
    reminder: str = ""


class _Reading(_Frozen, frozen=True):
    entries: tuple[_Entry, ...]
    counts_as: tuple[str, ...]


class Duellist(_Frozen, frozen=True, omit_defaults=True):
    hero: Hero
    warband: str
    warband_type: str
    captain: bool
    drugs: tuple[str, ...]
    breaches: tuple[str, ...]
    hates_anyone: bool
    former_names: tuple[str, ...]
    former_warband_names: tuple[str, ...]
    reading: _Reading | None = None
    """From rules version 3."""


class Terms(_Frozen, frozen=True, omit_defaults=True):
    a: Duellist
    b: Duellist
    weapon: str
    shields: bool
    helmets: bool
    injuries: str
    stances: tuple[str, str] | None = None
    to_the_yield: bool = False


class Fate(_Frozen, frozen=True):
    hero: Hero
    status: str
    misses: int
    injuries: tuple[str, ...]


class Conduct(_Frozen, frozen=True):
    ambush: bool
    wiped_out: bool
    authorities: bool
    wizards: int


class Charge(_Frozen, frozen=True):
    conduct: Conduct
    scenarios: int
    blameless_before: bool
    threshold: int


class Roll(_Frozen, frozen=True):
    side: int
    what: str
    dice: tuple[int, ...]
    needs: int
    result: str


class _Sealed(_Frozen, frozen=True, tag_field="kind"):
    rules_version: int
    seal: str
    seed: str
    nonce: str
    fingerprints: dict[str, str]
    rolls: list[Roll]


class DuelRecord(_Sealed, frozen=True, tag="duel", omit_defaults=True):
    terms: Terms
    winner: str | None
    out_of_action: tuple[bool, bool]
    crowd: int
    fates: tuple[Fate, Fate]
    # `twisted-goat duel --json` adds these two for the reader. They prove nothing.
    story: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


class VerdictRecord(_Sealed, frozen=True, tag="verdict"):
    charge: Charge
    finding: str


class Throw(_Frozen, frozen=True):
    key: str
    what: str
    faces: tuple[int, ...]
    nonce: str


class AftermathRecord(_Frozen, frozen=True, tag_field="kind", tag="aftermath"):
    rules_version: int
    seal: str
    seed: str
    throws: tuple[Throw, ...]


def frozen(live: object, form: type[F]) -> F:
    """A value of the rules, cut down to the fields that a record holds."""
    return msgspec.convert(_with_field_names(live), form, from_attributes=True)


def _with_field_names(live: object) -> object:
    """The rules keep a reading in named tuples, which msgspec would take for plain lists."""
    if isinstance(live, _reading.Reading | _reading.Entry | _reading.DuelEffect):
        fields = live._asdict()
    elif isinstance(live, terms.Terms | terms.Duellist):
        fields = vars(live)
    elif isinstance(live, tuple):
        return [_with_field_names(value) for value in live]
    else:
        return live
    return SimpleNamespace(**{name: _with_field_names(value) for name, value in fields.items()})


def thawed(written: _Frozen, live: type[F]) -> F:
    """The rules' own value again, from what a record holds."""
    return msgspec.convert(_as_plain_data(written), live)


def _as_plain_data(written: object) -> object:
    """Dictionaries and lists. A reading's named tuples are loaded from lists."""
    if isinstance(written, _Reading | _Entry | _Effect):
        return [_as_plain_data(value) for value in msgspec.structs.astuple(written)]
    if isinstance(written, _Frozen):
        fields = msgspec.structs.asdict(written)
        return {name: _as_plain_data(value) for name, value in fields.items()}
    if isinstance(written, tuple):
        return [_as_plain_data(value) for value in written]
    return written

"""The format of a downloaded record. The dice are drawn from its hash, so it never changes.

The rules' own classes may gain fields: only the ones named here are written and hashed.
"""

from typing import TypeVar

import msgspec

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


class Duellist(_Frozen, frozen=True):
    hero: Hero
    warband: str
    warband_type: str
    captain: bool
    drugs: tuple[str, ...]
    breaches: tuple[str, ...]
    hates_anyone: bool
    former_names: tuple[str, ...]
    former_warband_names: tuple[str, ...]


class Terms(_Frozen, frozen=True):
    a: Duellist
    b: Duellist
    weapon: str
    shields: bool
    helmets: bool
    injuries: str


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
    return msgspec.convert(live, form, from_attributes=True)


def thawed(written: _Frozen, live: type[F]) -> F:
    """The rules' own value again, from what a record holds."""
    return msgspec.convert(msgspec.to_builtins(written), live)

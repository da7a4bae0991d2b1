"""Sealed dice, and the record that lets anyone replay them. docs/dice.md gives the format."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

import msgspec

from rules import RULES_VERSION
from rules.dice import Cup, Event, seal, stream
from rules.duel import Outcome, play
from rules.hero import BEST_STAT, Illegal, Malformed
from rules.injuries import Fate
from rules.terms import Duellist, Terms
from rules.watch import Charge, Finding, judge


class Mismatch(Exception):
    """The record does not replay. The message says where."""


def fingerprint(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()


def dice_for(seed: str, terms: Terms | Charge, nonce: str) -> Iterator[int]:
    return stream(seed, f"{fingerprint(terms)}:{nonce}")


@dataclass(frozen=True)
class _Roll:
    side: int
    what: str
    dice: tuple[int, ...]
    needs: int
    result: str


class _Sealed(msgspec.Struct, tag_field="kind"):
    rules_version: int
    seal: str
    seed: str
    nonce: str
    fingerprints: dict[str, str]
    rolls: list[_Roll]


class _DuelRecord(_Sealed, tag="duel"):
    terms: Terms
    winner: str | None
    out_of_action: tuple[bool, bool]
    crowd: int
    fates: tuple[Fate, Fate]


class _VerdictRecord(_Sealed, tag="verdict"):
    charge: Charge
    finding: Finding


class _Version(msgspec.Struct):
    rules_version: int


def _rolls(log: Sequence[Event]) -> list[_Roll]:
    return [_Roll(*event) for event in log if event.dice]


def winner_letter(outcome: Outcome) -> str | None:
    return None if outcome.result.winner is None else "ab"[outcome.result.winner]


def _duel(terms: Terms, outcome: Outcome, seed: str, nonce: str, version: int) -> _DuelRecord:
    prints = {"a": fingerprint(terms.a), "b": fingerprint(terms.b), "terms": fingerprint(terms)}
    sealed = version, seal(seed), seed, nonce, prints, _rolls(outcome.log)
    return _DuelRecord(
        *sealed,
        terms,
        winner_letter(outcome),
        outcome.result.out_of_action,
        outcome.crowd,
        outcome.fates,
    )


def duel_record(terms: Terms, outcome: Outcome, seed: str, nonce: str, version: int) -> bytes:
    return msgspec.json.format(msgspec.json.encode(_duel(terms, outcome, seed, nonce, version)))


def _verdict(
    charge: Charge, dice: Sequence[int], seed: str, nonce: str, version: int
) -> _VerdictRecord:
    cup = Cup(dice)
    finding = judge(cup, charge)
    prints = {"charge": fingerprint(charge)}
    return _VerdictRecord(
        version, seal(seed), seed, nonce, prints, _rolls(cup.log), charge, finding
    )


def verdict_record(
    charge: Charge, dice: Sequence[int], seed: str, nonce: str, version: int
) -> bytes:
    return msgspec.json.format(msgspec.json.encode(_verdict(charge, dice, seed, nonce, version)))


def verify(data: bytes) -> str:
    """Replay a record, and say what it proves."""
    try:
        data = data.decode("utf-8-sig").encode()
        version = msgspec.json.decode(data, type=_Version).rules_version
        if version != RULES_VERSION:
            raise Malformed(
                f"This record was made under rules version {version}, and this program plays"
                f" version {RULES_VERSION}. Verify it with the release that made it"
            )
        record: _DuelRecord | _VerdictRecord
        record = msgspec.json.decode(data, type=_DuelRecord | _VerdictRecord)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Malformed(f"This is no duel's or verdict's record: {error}") from None
    if seal(record.seed) != record.seal:
        raise Mismatch("The seed does not match the seal that the card showed")
    again = _replay(record)
    for number, (shown, thrown) in enumerate(zip_longest(record.rolls, again.rolls), 1):
        if shown != thrown:
            raise Mismatch(
                f"Roll {number} differs: the record has {_words(shown)},"
                f" but the seed and nonce give {_words(thrown)}"
            )
    for name in record.__struct_fields__:
        if getattr(record, name) != getattr(again, name):
            raise Mismatch(f"The record's {name} is not what its dice give")
    return f"Verified: every roll ({len(record.rolls)}) follows from seal {record.seal}"


def _replay(record: _DuelRecord | _VerdictRecord) -> _DuelRecord | _VerdictRecord:
    sealed = record.seed, record.nonce, RULES_VERSION
    if isinstance(record, _VerdictRecord):
        if fingerprint(record.charge) != record.fingerprints.get("charge"):
            raise Mismatch("The charge (conduct, scenarios or threshold) has been changed")
        faces = dice_for(record.seed, record.charge, record.nonce)
        return _verdict(record.charge, [next(faces), next(faces)], *sealed)
    for letter, duellist in (("a", record.terms.a), ("b", record.terms.b)):
        if fingerprint(duellist) != record.fingerprints.get(letter):
            change = _changed_stat(duellist, record.fingerprints.get(letter))
            raise Mismatch(f"Hero {letter}, {duellist.hero.name}, has been changed{change}")
    if fingerprint(record.terms) != record.fingerprints.get("terms"):
        raise Mismatch("The terms (weapon, shields, helmets or injuries) have been changed")
    try:
        outcome = play(record.terms, dice_for(record.seed, record.terms, record.nonce))
    except Illegal as error:
        raise Mismatch(str(error)) from None
    return _duel(record.terms, outcome, *sealed)


def _changed_stat(duellist: Duellist, original: str | None) -> str:
    hero = duellist.hero
    for stat, now in hero.profile.items():
        for was in range(BEST_STAT + 1):
            if fingerprint(replace(duellist, hero=hero.shifted(**{stat: was - now}))) == original:
                return f": his {stat} was {was}, not {now}"
    return ""


def _words(roll: _Roll | None) -> str:
    if roll is None:
        return "nothing"
    needs = f", needing {roll.needs}" if roll.needs else ""
    return f"{'+'.join(map(str, roll.dice))} for “{roll.what}”{needs}, read as “{roll.result}”"

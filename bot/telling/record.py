"""Sealed dice, and the record that lets anyone replay them. docs/dice.md gives the format."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, zip_longest

import msgspec

from bot.telling import record_format
from bot.telling._effect_words import entry_words
from bot.telling.duel_words import BREACH_WORDS, headline
from bot.telling.stance_words import stance_name
from bot.telling.watch import modifier_words
from rules import RULES_VERSION
from rules._reading import FIRST_VERSION_WITH_LISTS
from rules.code import inspect, taken
from rules.dice import Cup, Event, seal, stream
from rules.duel import Outcome, play
from rules.hero import BEST_STAT, Illegal, Malformed
from rules.readings import sealed, sealed_terms
from rules.terms import Duellist, Terms
from rules.watch import Charge, judge


class Mismatch(Exception):
    """The record does not replay. The message says where."""


def fingerprint(value: object) -> str:
    """The SHA-256 of a value's JSON, with its keys sorted."""
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()


def _fingerprint_of(live: Terms | Duellist | Charge) -> str:
    if isinstance(live, Terms):
        return fingerprint(_as_written(live))
    if isinstance(live, Duellist):
        return fingerprint(record_format.frozen(sealed(live), record_format.Duellist))
    return fingerprint(record_format.frozen(live, record_format.Charge))


def _as_written(terms: Terms) -> record_format.Terms:
    """Sealed, so that the record needs no list to be replayed."""
    return record_format.frozen(sealed_terms(terms), record_format.Terms)


def dice_for(seed: str, terms: Terms | Charge, nonce: str) -> Iterator[int]:
    """The dice of a duel or verdict. Other terms, or another nonce, give other dice."""
    return stream(seed, f"{_fingerprint_of(terms)}:{nonce}")


def dice_for_a_stance(seed: str, side: int) -> Iterator[int]:
    """The dice that draw a stance for a hero who has picked none."""
    return stream(seed, f"stance:{side}")


class _Version(msgspec.Struct):
    rules_version: int


_Record = record_format.DuelRecord | record_format.VerdictRecord


def _rolls(log: Sequence[Event]) -> list[record_format.Roll]:
    return [record_format.Roll(*event) for event in log if event.dice]


def winner_letter(outcome: Outcome) -> str | None:
    """`a` for the challenger, `b` for the challenged, or None for a draw."""
    return None if outcome.result.winner is None else "ab"[outcome.result.winner]


def _duel(
    terms: Terms, outcome: Outcome, seed: str, nonce: str, version: int
) -> record_format.DuelRecord:
    prints = {
        "a": _fingerprint_of(terms.a),
        "b": _fingerprint_of(terms.b),
        "terms": _fingerprint_of(terms),
    }
    return record_format.DuelRecord(
        rules_version=version,
        seal=seal(seed),
        seed=seed,
        nonce=nonce,
        fingerprints=prints,
        rolls=_rolls(outcome.log),
        terms=_as_written(terms),
        winner=winner_letter(outcome),
        out_of_action=outcome.result.out_of_action,
        crowd=outcome.crowd,
        fates=record_format.frozen(outcome.fates, tuple[record_format.Fate, record_format.Fate]),
    )


def duel_record(terms: Terms, outcome: Outcome, seed: str, nonce: str, version: int) -> bytes:
    """The JSON file from which `verify` replays a duel."""
    return msgspec.json.format(msgspec.json.encode(_duel(terms, outcome, seed, nonce, version)))


def _verdict(
    charge: Charge, dice: Sequence[int], seed: str, nonce: str, version: int
) -> record_format.VerdictRecord:
    cup = Cup(dice)
    finding = judge(cup, charge)
    return record_format.VerdictRecord(
        rules_version=version,
        seal=seal(seed),
        seed=seed,
        nonce=nonce,
        fingerprints={"charge": _fingerprint_of(charge)},
        rolls=_rolls(cup.log),
        charge=record_format.frozen(charge, record_format.Charge),
        finding=finding,
    )


def verdict_record(
    charge: Charge, dice: Sequence[int], seed: str, nonce: str, version: int
) -> bytes:
    """The JSON file from which `verify` replays a verdict."""
    return msgspec.json.format(msgspec.json.encode(_verdict(charge, dice, seed, nonce, version)))


def dice_after(seed: str, key: str, nonce: str) -> Iterator[int]:
    """For one throw of an aftermath."""
    return stream(seed, f"{key}:{nonce}")


def aftermath_record(throws: Sequence[object], seed: str, version: int) -> bytes:
    """The JSON file from which `verify` checks an aftermath's dice."""
    written = record_format.frozen(throws, tuple[record_format.Throw, ...])
    record = record_format.AftermathRecord(version, seal(seed), seed, written)
    return msgspec.json.format(msgspec.json.encode(record))


def _throw_again(record: record_format.AftermathRecord) -> list[str]:
    lines = []
    for number, throw in enumerate(record.throws, 1):
        due = tuple(islice(dice_after(record.seed, throw.key, throw.nonce), len(throw.faces)))
        if throw.nonce and due != throw.faces:
            raise Mismatch(f"Throw {number} has {throw.faces}, but the seed and nonce give {due}")
        source = f"nonce {throw.nonce}" if throw.nonce else "from the table, so not proved"
        lines.append(f"{throw.what} [{throw.key}]: {' '.join(map(str, throw.faces))} ({source})")
    judged = sum(bool(throw.nonce) for throw in record.throws)
    lead = f"Verified: every throw by the judge ({judged}) follows from the seed."
    return [lead, "Compare each line with Every roll.", *lines, f"Seal: {record.seal}"]


def _printable(lines: list[str]) -> str:
    """A record is anybody's file, and must not forge a line of the report."""
    return "\n".join("".join(filter(str.isprintable, line)) for line in lines)


def verify(data: bytes) -> str:
    """Replay a record, and say what it proves. Raises `Mismatch`, or `Malformed` for no record."""
    try:
        data = data.decode("utf-8-sig").encode()
        version = msgspec.json.decode(data, type=_Version).rules_version
        if not 1 <= version <= RULES_VERSION:
            raise Malformed(
                f"This record was made under rules version {version}, and this program knows"
                f" versions 1 to {RULES_VERSION}. Verify it with a newer release"
            )
        record: _Record | record_format.AftermathRecord
        record = msgspec.json.decode(data, type=_Record | record_format.AftermathRecord)
        if seal(record.seed) != record.seal:
            raise Mismatch("The seed does not match the seal that the card showed")
        if isinstance(record, record_format.AftermathRecord):
            return _printable(_throw_again(record))
        if isinstance(record, record_format.DuelRecord):
            again, facts = _refight(record)
        else:
            again, facts = _judge_again(record)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Malformed(
            f"This is no duel's or verdict's record, nor an aftermath's: {error}"
        ) from None
    for number, (shown, thrown) in enumerate(zip_longest(record.rolls, again.rolls), 1):
        if shown != thrown:
            raise Mismatch(
                f"Roll {number} differs: the record has {_words(shown)},"
                f" but the seed and nonce give {_words(thrown)}"
            )
    for name in record.__struct_fields__:
        if name not in ("story", "notes") and getattr(record, name) != getattr(again, name):
            raise Mismatch(f"The record's {name} is not what its dice give")
    lines = [
        f"Verified: every roll ({len(record.rolls)}) follows from the seed and all that is below.",
        "One seed can give any result on other terms, so compare each line with the card.",
        *facts,
        f"Rules version: {version}",
        f"Nonce: {record.nonce or 'none, so this was rolled offline and not by the bot'}",
        f"Seal: {record.seal}",
    ]
    return _printable(lines)


def _judge_again(record: record_format.VerdictRecord) -> tuple[_Record, list[str]]:
    if fingerprint(record.charge) != record.fingerprints.get("charge"):
        raise Mismatch("The charge (conduct, scenarios or threshold) has been changed")
    charge = record_format.thawed(record.charge, Charge)
    dice = list(islice(dice_for(record.seed, charge, record.nonce), 2))
    again = _verdict(charge, dice, record.seed, record.nonce, record.rules_version)
    return again, [
        f"Dice: {dice[0]} + {dice[1]}",
        f"Modifiers: {', '.join(modifier_words(charge)) or 'none'}",
        f"Finding: {again.finding}, with outlawry on {charge.threshold} or less",
    ]


def _refight(record: record_format.DuelRecord) -> tuple[_Record, list[str]]:
    terms = record_format.thawed(record.terms, Terms).under(record.rules_version)
    for letter, duellist in (("a", terms.a), ("b", terms.b)):
        if _fingerprint_of(duellist) != record.fingerprints.get(letter):
            change = _changed_stat(duellist, record.fingerprints.get(letter))
            raise Mismatch(f"Hero {letter}, {duellist.hero.name}, has been changed{change}")
    if _fingerprint_of(terms) != record.fingerprints.get("terms"):
        raise Mismatch(
            "The terms (weapon, shields, helmets, injuries or stances) have been changed"
        )
    try:
        outcome = play(terms, dice_for(record.seed, terms, record.nonce))
    except Illegal as error:
        raise Mismatch(str(error)) from None
    allowed = [name for name in ("shields", "helmets") if getattr(terms, name)]
    return _duel(terms, outcome, record.seed, record.nonce, record.rules_version), [
        f"Challenger: {_described(terms.a)}",
        *_rules_fought_by(terms, side=0),
        f"Challenged: {_described(terms.b)}",
        *_rules_fought_by(terms, side=1),
        f"Terms: {terms.weapon}, {' and '.join(allowed) or 'no shields or helmets'},"
        f" {'to the yield' if terms.to_the_yield else f'injuries {terms.injuries}'}",
        *_stances(terms),
        f"Result: {headline(terms, outcome)}",
    ]


def _stances(terms: Terms) -> list[str]:
    if terms.stances is None:
        return []
    a, b = map(stance_name, terms.stances)
    return [f"Stances: {a} for {terms.a.hero.name}, {b} for {terms.b.hero.name}"]


def _described(duellist: Duellist) -> str:
    hero = duellist.hero
    warband = f" of {duellist.warband}" if duellist.warband else ""
    extras = [
        *(f"takes {drug}" for drug in taken(duellist)),
        *(BREACH_WORDS[breach] for breach in duellist.breaches),
    ]
    return ", ".join([f"{hero.name}{warband}", str(hero.profile), *hero.items, *extras])


def _rules_fought_by(terms: Terms, side: int) -> list[str]:
    """What each entry that counted did. The record says that itself, so a reader must see it."""
    reading = terms.side(side).reading
    if reading is None or terms.rules_version < FIRST_VERSION_WITH_LISTS:
        return []
    lines = [f"  {entry.text}: {entry_words(entry)}" for entry in inspect(terms, side).in_force]
    if reading.counts_as:
        lines.append(f"  Counts as: {', '.join(reading.counts_as)}")
    return lines


def _changed_stat(duellist: Duellist, original: str | None) -> str:
    """Which one characteristic, put back, would give the original fingerprint; "" if none."""
    hero = duellist.hero
    for stat, now in hero.profile.items():
        for was in range(BEST_STAT + 1):
            if (
                _fingerprint_of(replace(duellist, hero=hero.shifted(**{stat: was - now})))
                == original
            ):
                return f": his {stat} was {was}, not {now}"
    return ""


def _words(roll: record_format.Roll | None) -> str:
    if roll is None:
        return "nothing"
    needs = f", needing {roll.needs}" if roll.needs else ""
    return f"{'+'.join(map(str, roll.dice))} for “{roll.what}”{needs}, read as “{roll.result}”"

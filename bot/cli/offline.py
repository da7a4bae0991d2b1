"""Duels, odds, rosters and records, with no Discord and no database."""

import json
import secrets
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from bot.rosters import lines
from bot.rosters.cells import tidy
from bot.rosters.checking import check
from bot.rosters.reading import LARGEST_FILE, read_roster, text_of
from bot.rosters.roster import Unreadable, roster_as_json
from bot.telling import record, story
from bot.telling.duel_words import estimate_words, fates, headline, names
from bot.telling.rolls import every_roll
from bot.telling.stance_words import mix_words, pairing_words
from rules import RULES_VERSION
from rules import odds as exact
from rules.best_play import BestPlay, best_play, draw_stance
from rules.chances import TooHeavy
from rules.code import inspect
from rules.duel import play
from rules.hero import Malformed
from rules.items import nearest
from rules.lists import BUNDLED, Catalogue, read_prices
from rules.stances import Stance
from rules.terms import Duellist, Terms, Weapon
from rules.traits import DRUGS


def _terms(options: Namespace) -> Terms:
    duellists = []
    for letter, line in (("A", options.a), ("B", options.b)):
        try:
            duellists.append(Duellist(lines.read_hero_line(line), drugs=DRUGS, hates_anyone=True))
        except Malformed as error:
            raise Malformed(f"{letter}: {error}") from None
    a, b = duellists
    terms = Terms(a, b, Weapon(options.weapon), shields=options.shields, helmets=options.helmets)
    typed = getattr(options, "stances", None)
    return terms if typed is None else _with_stances(terms, typed)


def _with_stances(terms: Terms, typed: str) -> Terms:
    words = [word.strip() for word in typed.lower().split(",")]
    if words == ["best"]:
        return replace(terms, with_stances=True)
    allowed = terms.weapon.stances
    if len(words) != 2 or any(word not in allowed for word in words):
        raise Malformed(
            f"--stances takes best, or A's and B's with a comma between. With this weapon each"
            f" is one of {', '.join(allowed)}"
        )
    return replace(terms, stances=(Stance(words[0]), Stance(words[1])))


def _inspection(terms: Terms) -> list[str]:
    notes = []
    for side, name in enumerate(names(terms)):
        kit = inspect(terms, side)
        if kit.set_aside:
            notes.append(f"{name}: the judge sets aside {', '.join(kit.set_aside)}.")
        for text, reminder in kit.reminders:
            notes.append(f"{name}: the judge does not roll for {text}. {reminder}")
        for text in kit.unknown:
            guess = f" Did you mean {near}?" if (near := nearest(text)) else ""
            notes.append(f"{name}: {text} is not recognised, and has no effect.{guess}")
    return notes


def _contents(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(LARGEST_FILE + 1)


def duel(options: Namespace) -> None:
    """Fight a duel between two hero lines."""
    terms = _terms(options)
    seed = secrets.token_hex(8) if options.seed is None else tidy(options.seed)
    if terms.with_stances:
        a, b = (draw_stance(terms, side, record.dice_for_a_stance(seed, side)) for side in (0, 1))
        terms = replace(terms, stances=(a, b))
    outcome = play(terms, record.dice_for(seed, terms, ""))
    told = story.tell(terms, outcome, names(terms))
    if options.json:
        # The record itself, so that `verify` reads this output too.
        fought = json.loads(record.duel_record(terms, outcome, seed, "", RULES_VERSION))
        print(json.dumps(fought | {"story": told, "notes": _inspection(terms)}, indent=2))
        return
    for line in (*_inspection(terms), *told):
        print(line)
    if options.rolls:
        print()
        for is_heading, line in every_roll(outcome.log, names(terms), terms):
            print(line if is_heading else f"  {line}")
    print(f"\n{headline(terms, outcome)}.")
    for name, words in zip(names(terms), fates(terms, outcome), strict=True):
        print(f"{name}: {'; '.join(words)}")
    if outcome.crowd:
        print(f"The crowd pays {outcome.crowd} gc.")
    print(f"Seed: {seed}")


def odds(options: Namespace) -> None:
    """Give two hero lines' exact chances."""
    terms = _terms(options)
    found = _solved(terms) if terms.with_stances else exact.odds_or_estimate(terms)
    notes = _inspection(terms)
    if options.json:
        figures = {name: value for name, value in vars(found).items() if name != "pairings"}
        print(json.dumps(figures | {"margin": found.margin, "notes": notes}, indent=2))
        return
    for note in notes:
        print(note)
    a, b = names(terms)
    if terms.stances:
        print(pairing_words(terms.stances, (a, b)))
    if isinstance(found, BestPlay):
        print(f"Best play for {a}: {mix_words(found.a_mix)}")
        print(f"Best play for {b}: {mix_words(found.b_mix)}")
    print(f"{a} wins {found.a_wins:.2%} and dies {found.a_dies:.2%}")
    print(f"{b} wins {found.b_wins:.2%} and dies {found.b_dies:.2%}")
    print(f"A draw: {found.draw:.2%}")
    if found.margin:
        print(f"This pair is too heavy to solve. That is {estimate_words(found.margin)}.")


def _solved(terms: Terms) -> BestPlay:
    try:
        return best_play(terms)
    except TooHeavy:
        raise Malformed(
            "This pair is too heavy for best play. Name two stances, for an estimate of them"
        ) from None


def roster(options: Namespace) -> None:
    """Show how a roster file is read, with its value and whatever breaks its list."""
    catalogue = _with_prices(options.prices) if getattr(options, "prices", None) else BUNDLED
    try:
        read = read_roster(_contents(options.file), catalogue)
    except Unreadable as error:
        template = " // ".join(error.template.splitlines())
        raise Malformed(f"{options.file}: {error}. Write hero lines instead: {template}") from None
    except Malformed as error:
        raise Malformed(f"{options.file}: {error}") from None
    if options.json:
        print(json.dumps(roster_as_json(read, catalogue), indent=2))
        return
    checked = check(read, catalogue)
    print(lines.write(read), end="")
    if checked.value is not None:
        print(f"# Value: {checked.value} gc, by the list for {checked.list_name}")
    for warning in (*read.warnings, *checked.warnings, *read.unrecognised()):
        print(f"# {warning}")


def _with_prices(file: Path) -> Catalogue:
    """The bundled lists, with the club's prices that are in this file."""
    try:
        return BUNDLED.with_prices(read_prices(text_of(_contents(file))))
    except Malformed as error:
        raise Malformed(f"{file}: {error}") from None


def verify(options: Namespace) -> None:
    """Replay the downloaded record of a duel, verdict or aftermath."""
    print(record.verify(_contents(options.file)))

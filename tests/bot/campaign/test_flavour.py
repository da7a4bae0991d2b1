import re
from collections import Counter

from bot.campaign.duelling import challenges, duels
from bot.campaign.organising import organiser
from bot.campaign.roster import warbands
from bot.telling import flavour_lines
from bot.telling.fates import tale
from bot.telling.flavour import Recalled, number
from rules.terms import Injuries, Weapon
from tests.bot.campaign.office import ORGANISER, Office

TABLES = (
    flavour_lines.OPENINGS,
    flavour_lines.ENTRANCES,
    flavour_lines.CLOSINGS,
    flavour_lines.EPITAPHS,
)
LIVELY = [line for table in TABLES for lines in table.values() for line in lines]
LIVELY += [line for _, *lines in flavour_lines.BLOWS.values() for line in lines]


def fight(office, weapon):
    """The lines of flavour on its card."""
    ref = office.do(1, challenges.challenge, challenges.Challenge(2)).ref
    office.do(2, duels.accept, ref, 2, weapon)
    for player in (1, 2):
        office.do(player, duels.ready, ref)
    duel, bout = office.books(lambda books: (books.duels.get(ref), books.bouts.get(ref)))
    told = tale(duel.terms, bout.outcome, "AB", Recalled(bout.flavour))
    words = " ".join([*told.story, told.closing])
    said = [n for n in LIVELY if any(n.format(a=a, b=b) in words for a, b in ("AB", "BA"))]
    assert len(said) >= len(bout.flavour)
    return said


def test_no_line_comes_twice_in_a_week_and_all_come_back_after_it(tmp_path):
    office = Office(tmp_path / "goat.db")
    office.do(1, warbands.found, "Nuns", "Sisters of Sigmar", 100, "Berta")
    office.do(2, warbands.found, "Beards", "Dwarf Treasure Hunters", 100, "Borin")
    office.do(ORGANISER, organiser.configure, {"injuries": Injuries.NONE}, "gentle", "a test")
    week = Counter()
    for n in range(30):
        week.update(fight(office, list(Weapon)[n % 3]))
        office.now += 5 * 3600
    assert max(week.values()) == 1
    entrances = {kind for kind, lines in flavour_lines.ENTRANCES.items() if set(lines) & set(week)}
    assert entrances == {"sisters", "dwarfs"}
    office.now += 8 * 86400
    assert set(fight(office, Weapon.SWORD)) & set(week)


def test_every_line_has_a_number_of_its_own():
    lines = [*LIVELY, *(line for lines in flavour_lines.VERDICTS.values() for line in lines)]
    assert len(set(map(number, lines))) == len(lines)


def test_only_the_lines_about_sisters_say_he_or_she():
    theirs = {*flavour_lines.ENTRANCES["sisters"], *flavour_lines.EPITAPHS["sisters"]}
    gendered = {line for line in LIVELY if re.search(r"\b(s?he|his|him|her)\b", line, re.I)}
    assert gendered <= theirs

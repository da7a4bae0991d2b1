"""What the sheet says beyond the roster itself."""

from bot.rosters.reading import read_roster
from bot.telling import sheet
from rules.lists import BUNDLED

UNDEAD = b"""Warband: Night
Type: Undead
Gold: 5
Vlad (Vampire): Heavy armour, Shield, Dodge
Nec (Necromancer): Lifestealer (difficulty 10)
Dregs (Dreg): Light armour
Dead (5 Zombies)
Dogs (1 Dire Wolf)
"""


def written(monkeypatch, roster):
    """All that is set on the sheet, in order."""
    texts = []
    set_text = sheet.ImageDraw.ImageDraw.text

    def spy(pen, at, text, *args, **kwargs):
        texts.append(text)
        set_text(pen, at, text, *args, **kwargs)

    monkeypatch.setattr(sheet.ImageDraw.ImageDraw, "text", spy)
    sheet.draw(roster)
    return texts


def test_it_gives_saves_the_rout_number_and_a_line_for_each_rule(monkeypatch):
    roster = read_roster(UNDEAD)
    texts = written(monkeypatch, roster)
    saves = [texts[n + 1] for n, text in enumerate(texts) if text == "Save"]
    assert saves == ["4+", "-", "6+", "-", "-"]
    assert "Rout tests begin at 3 out of action." in texts
    lines = sheet.rule_lines(roster)
    names = [line.partition(":")[0] for line in lines]
    assert len(set(names)) == len(names)
    assert {"Dodge", "Lifestealer", "No Pain"} <= set(names)
    assert f"Dodge: {BUNDLED.skill('Dodge').text}" in lines
    assert all(line in " ".join(texts) for line in lines)


def test_it_has_no_rule_that_nobody_in_the_warband_has():
    alone = read_roster(b"Type: Undead\nNec (Necromancer)")
    assert not [line for line in sheet.rule_lines(alone) if line.startswith("No Pain")]

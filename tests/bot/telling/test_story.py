import io

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PIL import Image

from bot.telling import poster, story
from bot.telling.rolls import every_roll
from bot.telling.words import percent
from rules.dice import stream
from rules.duel import objection, play
from rules.terms import Weapon
from tests.rules.arena import man, terms
from tests.rules.test_odds import duellists


@settings(max_examples=200)
@given(duellists, duellists, st.sampled_from(Weapon), st.integers())
def test_any_duel_is_told_briefly_and_every_die_is_listed(a, b, weapon, seed):
    agreed = terms(a, b, weapon)
    assume(not objection(agreed))
    outcome = play(agreed, stream(str(seed)))
    assert 2 <= len(story.tell(agreed, outcome, "AB")) <= 18
    assert all(every_roll([event], "AB") for event in outcome.log if event.dice)


def test_the_story_follows_the_dice():
    agreed = terms(man(I=4), man("Light armour"))
    outcome = play(agreed, [1, 4, 5, 1, 6, 4, 6, 1, 6, 4, 1, 3, 4, 1, 1, 4, 1, 1])
    first, second, third = story.tell(agreed, outcome, ["Orczy", "Ulf"])[1:4]
    assert any(words in first for words in ("turns", "parries", "beats"))
    assert "armour" in second
    assert third.endswith("Ulf drops, stunned.")


def test_a_long_shot_is_never_shown_as_impossible():
    assert [percent(p) for p in (0, 1e-6, 0.5, 0.9999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]


@pytest.mark.parametrize(
    "name", ["Żelazna Kompania Świętego Łazarza", "Святослав Непобедимый", "Éowyn d'Ærø", "W" * 64]
)
def test_names_are_printed_whole_and_fit_the_poster(name):
    font, lines = poster.fitted(poster.printable(name), 640, 150, 80, 800)
    assert "".join(lines).replace(" ", "") == name.replace(" ", "")
    assert max(map(font.getlength, lines)) <= 640
    assert len(lines) * font.size <= 150
    assert Image.open(io.BytesIO(poster.draw(name, [(name, 60)] * 12))).size == (800, 1100)


def test_what_the_font_lacks_is_left_out_rather_than_boxed():
    assert poster.printable("Goats 🐐 山") == "Goats 山"

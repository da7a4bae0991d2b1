"""A duel under a club's own list: its story, its every roll, and its record."""

import json

import pytest

from bot.telling.record import Mismatch, dice_for, duel_record, verify
from bot.telling.rolls import every_roll
from bot.telling.story import tell
from rules import RULES_VERSION
from rules.duel import play
from rules.hero import Malformed
from tests.rules.arena import man, terms
from tests.rules.own_list import from_list, gifted, list_text, rule

B_KILLS = [6, 5, 6]
AFTERWARDS = [4, 1, 1]


def told(a, b, faces, weapon="sword"):
    """The story as one text, and the lines of Every roll."""
    agreed = terms(a, b, weapon)
    outcome = play(agreed, [*faces, *AFTERWARDS])
    rolls = [line for _, line in every_roll(outcome.log, "AB", agreed)]
    return " ".join(tell(agreed, outcome, "AB")), rolls


def test_a_ward_is_told_by_its_name():
    story, rolls = told(man(I=9), gifted("word = 'ward', n = 6"), [1, 6, 5, 6, *B_KILLS])
    assert "B Knack: 6, needs 6+, avoided" in rolls
    assert "A is out of action" in story


def test_a_failed_test_of_nerve_is_told():
    dancer = gifted("word = 'foe_attacks', options = 'all', when = 'foe_fails_ld'")
    story, rolls = told(man(I=9), dancer, [1, 6, 6, *B_KILLS])
    assert "A fails a test against B's Knack." in story
    assert rolls[2:5] == [
        "A must test against Knack",
        "A Leadership: 6+6, needs 7 or less, fails",
        "A fails the test against Knack",
    ]


def test_a_free_hit_and_a_changed_injury_are_told():
    survivor = gifted("word = 'injury_as', what = 'out', becomes = 'down', when = 'turn1'")
    story, rolls = told(
        gifted("word = 'auto_hit', strength = 3", I=9), survivor, [6, 4, 6, 1, 4, 6]
    )
    assert "A wounds B with Knack: B is knocked down." in story
    assert "B has Knack, which changes the injury" in rolls


def test_going_first_and_initiative_from_a_rule_are_told():
    eager = gifted("word = 'strike_first', when = 'turn1'", "word = 'stat', stats = { I = 2 }")
    _, rolls = told(eager, man(), [1, 1, 3, 1, 6, 5, 6], "pistol")
    assert "A goes first, whatever the Initiative" in rolls
    assert "A to fire first: 3 + Initiative 5 = 8" in rolls


@pytest.mark.parametrize("name", ["@everyone **{a}** <@1>", "Turn", "Aftermath"])
def test_a_rules_name_stays_plain_words_and_is_not_taken_for_a_throw(name):
    effects = "word = 'ward', n = 6", "word = 'auto_hit', strength = 3"
    me = from_list(list_text(rule(*effects, name=name)))
    story, rolls = told(man(I=9), me, [1, 1, 6, 5, 6, 1, 4, 6])
    assert "A is out of action" in story
    assert [line for line in rolls if line.startswith("Turn")] == ["Turn 1: A's", "Turn 2: B's"]
    assert not set("@*<{") & set(story + "".join(rolls))


def record_with(ward):
    agreed = terms(gifted(f"word = 'ward', n = {ward}, when = 'sword'"), man())
    outcome = play(agreed, dice_for("seed", agreed, "7"))
    return json.loads(duel_record(agreed, outcome, "seed", "7", RULES_VERSION))


def test_the_record_needs_no_list_and_shows_what_each_rule_did():
    assert "  Knack: ward (n 5, when sword)" in verify(json.dumps(record_with(5)).encode())
    assert record_with(5)["fingerprints"]["a"] != record_with(4)["fingerprints"]["a"]


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"n": 2}, Mismatch),
        ({"n": 10**9}, Malformed),
        ({"word": "always_wins"}, Malformed),
        ({"when": ["tuesday"]}, Malformed),
        ({"stake": 500}, Malformed),
    ],
)
def test_a_changed_effect_is_found_out(change, error):
    record = record_with(5)
    record["terms"]["a"]["reading"]["entries"][0]["effects"][0].update(change)
    with pytest.raises(error):
        verify(json.dumps(record).encode())


def test_a_record_whose_reading_was_cut_out_does_not_verify():
    record = record_with(5)
    del record["terms"]["b"]["reading"]
    with pytest.raises(Mismatch):
        verify(json.dumps(record).encode())

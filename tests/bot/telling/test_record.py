import json
import re

import pytest

from bot.telling.record import Mismatch, dice_for, duel_record, verdict_record, verify
from rules import RULES_VERSION
from rules.dice import stream
from rules.duel import play
from rules.hero import Malformed
from rules.watch import Charge, Conduct
from tests.rules.arena import man, terms

AGREED = terms(man("Step Aside", name="Orczy"), man(name="Ulf"))
DUEL = duel_record(AGREED, play(AGREED, dice_for("seed", AGREED, "7")), "seed", "7", RULES_VERSION)
CHARGE = Charge(Conduct(ambush=True), 3, True)
FACES = dice_for("seed", CHARGE, "7")
VERDICT = verdict_record(CHARGE, [next(FACES), next(FACES)], "seed", "7", RULES_VERSION)


def changed(data, path, change):
    record = node = json.loads(data)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        node = node[step]
    node[last] = change(node[last])
    return json.dumps(record).encode()


def test_the_stream_is_the_documented_one():
    # printf ':0' | openssl dgst -sha256 -hmac seed, then each byte mod 6, plus 1
    faces = stream("seed")
    assert [next(faces) for _ in range(6)] == [1, 2, 4, 1, 3, 6]


@pytest.mark.parametrize("data", [DUEL, VERDICT], ids=["duel", "verdict"])
def test_a_record_verifies_however_it_is_laid_out(data):
    assert verify(json.dumps(json.loads(data), sort_keys=True).encode("utf-8-sig")).startswith(
        "Verified"
    )


@pytest.mark.parametrize(
    ("data", "path", "change", "where"),
    [
        (DUEL, "rolls.2.dice.0", lambda die: die % 6 + 1, "Roll 3 differs"),
        (DUEL, "rolls", lambda rolls: rolls[:-1], "the record has nothing"),
        (
            DUEL,
            "terms.b.hero.profile.WS",
            lambda _: 6,
            "Ulf, has been changed: his WS was 4, not 6",
        ),
        (DUEL, "terms.a.hero.items", lambda _: [], "Orczy, has been changed"),
        (DUEL, "terms.weapon", lambda _: "pistol", "terms"),
        (DUEL, "seed", str.upper, "seed does not match"),
        (DUEL, "nonce", lambda _: "8", "Roll"),
        (DUEL, "winner", lambda _: None, "winner"),
        (DUEL, "crowd", lambda gold: gold + 6, "crowd"),
        (VERDICT, "rolls.0.dice.1", lambda die: die % 6 + 1, "Roll 1 differs"),
        (VERDICT, "charge.conduct.ambush", lambda _: False, "charge"),
        (VERDICT, "finding", lambda _: "deputised", "finding"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_change_is_found_and_placed(data, path, change, where):
    with pytest.raises(Mismatch, match=where):
        verify(changed(data, path, change))


def test_another_rules_version_is_said_plainly():
    with pytest.raises(Malformed, match="made under rules version 99"):
        verify(changed(DUEL, "rules_version", lambda _: 99))


def test_it_prints_what_to_hold_against_the_card():
    told = verify(DUEL)
    winner, loser = ("Orczy", "Ulf") if json.loads(DUEL)["winner"] == "a" else ("Ulf", "Orczy")
    for fact in ("Orczy, M4 WS4", "Step Aside", "sword, shields and helmets", "Nonce: 7"):
        assert fact in told
    assert re.search(f"Result: {winner} \\w+ {loser}", told)
    assert "-1 laid an ambush" in verify(VERDICT)


def test_a_duel_rolled_offline_with_a_cards_seed_says_so():
    offline = duel_record(AGREED, play(AGREED, dice_for("seed", AGREED, "")), "seed", "", 1)
    assert "rolled offline" in verify(offline)


@pytest.mark.parametrize("path", ["terms", "terms.a.hero", "rolls.0", "fates.1"])
def test_a_key_that_the_dice_do_not_cover_is_refused(path):
    with pytest.raises(Malformed, match="unknown field `stake`"):
        verify(changed(DUEL, path, lambda node: node | {"stake": 500}))
    with pytest.raises(Malformed, match="unknown field `stake`"):
        verify(json.dumps(json.loads(DUEL) | {"stake": 500}).encode())

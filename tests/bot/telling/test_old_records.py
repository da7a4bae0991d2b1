"""A record of any rules version verifies in every later release."""

import json

import pytest

from bot.telling.record import verify
from rules import RULES_VERSION
from tests.rules.old_duels import FIXTURES, digest, fixture, terms_of


@pytest.mark.parametrize("kind", ["duel", "verdict"])
def test_a_record_downloaded_from_the_first_release_verifies(kind):
    assert verify((FIXTURES / f"{kind}-rules-1.json").read_bytes()).startswith("Verified")


@pytest.mark.parametrize("version", range(1, RULES_VERSION + 1))
def test_every_version_still_fights_as_it_did(version):
    cases = list(map(json.loads, fixture(version).read_text("utf-8").splitlines()))
    assert len(cases) > 200
    for case in cases:
        assert digest(terms_of(case, rules_version=version), version) == case["record"], case

"""Its victim rolls before each battle, and its carrier does not."""

import pytest

from tests.tavern import PLAIN, text


@pytest.mark.parametrize(
    ("kind", "unit", "listed"),
    [("Undead", "Necromancer", True), ("Carnival of Chaos", "Tainted One", False)],
)
async def test_it_is_listed_unless_it_is_his_blessing(empty, kind, unit, listed):
    t = empty
    sick = f"Pox ({unit}): {PLAIN}, Leader, Nurgle's Rot"
    await t.bring(t.anna, f"Warband: Night // Type: {kind} // Gold: 100", sick)
    await t.found(t.bruno, "Wolves", "Ulf")
    briefing = text(await t.card(t.anna, "battle before", opponent=t.bruno))
    assert ("Nurgle's Rot: Pox" in briefing) == listed
    assert ("against Toughness" in briefing) == listed

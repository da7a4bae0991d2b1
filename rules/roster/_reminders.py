"""The special rules that players must apply themselves, since no effect can say them."""

from collections.abc import Sequence

from rules.hero import Hero
from rules.lists import Catalogue, Step, rules_of
from rules.roster.henchmen import Group, everyone


def reminders(
    step: Step,
    heroes: Sequence[Hero],
    groups: Sequence[Group],
    warband_type: str,
    catalogue: Catalogue,
) -> list[str]:
    """The name and text of each such rule that these warriors have for this step."""
    lines = (
        f"{rule.name}: {rule.text}"
        for warrior, _, henchman in everyone(heroes, groups)
        for rule in rules_of(warrior, warband_type, catalogue, henchman)
        if rule.remind and rule.step is step
    )
    return list(dict.fromkeys(lines))

"""Earlier ways into the merging of a roster file."""

from collections.abc import Mapping, Sequence

from bot.campaign.importing.corrections import fields_of
from bot.campaign.importing.matching import pair_off
from bot.campaign.importing.merge import Merge, Wins, merge_warriors
from bot.store.changes import Change
from bot.store.roster import Warrior
from rules.hero import Hero


def match(
    listed: Sequence[Hero], known: Sequence[Warrior], answers: Mapping[str, int]
) -> tuple[dict[str, Warrior], tuple[str, Warrior] | None]:
    return pair_off(listed, known, answers)


def merge(
    listed: Sequence[Hero],
    known: Sequence[Warrior],
    matched: Mapping[str, Warrior],
    slip: Sequence[Change],
    file_wins: bool,
) -> Merge:
    """`slip` holds the lines that the file does not include yet."""
    return merge_warriors(
        [Warrior(0, hero) for hero in listed], known, matched, slip, Wins(file_wins)
    )


def roster_fields(hero: Hero) -> dict[str, object]:
    """What a correction can pin against a later import."""
    return dict(fields_of(hero))

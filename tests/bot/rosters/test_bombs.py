"""What is refused unread. `python -m benchmarks.files` measures the time and memory."""

import pytest

from bot.rosters.reading import read_roster
from rules.hero import Malformed
from tests.bot.rosters.bombs import BOMBS


@pytest.mark.parametrize(
    ("bomb", "why"),
    [
        ("32 MiB of JSON, zipped", "far too long"),
        ("8 MiB of JSON", "far too long"),
        ("a block of lines that could be lists", "too many entries"),
        ("many blocks of unknown gear", "too many entries"),
        ("a stray cell on every row", "far too large"),
        ("a PDF that unpacks to 64 MiB", "PDF is damaged"),
    ],
)
def test_it_is_refused_for_its_size(bomb, why):
    with pytest.raises(Malformed, match=why):
        read_roster(BOMBS[bomb]())

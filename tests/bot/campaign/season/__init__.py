"""Seasons of random play, held against a separate model.

`play` runs one, `acts` are what its players do, `model` works out what must follow from that, and
`checks` compares the books with it after every act.
"""

import pytest

pytest.register_assert_rewrite(f"{__name__}.checks", f"{__name__}.table", f"{__name__}.play")

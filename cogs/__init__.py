"""Discord only: parse, call one use case, render."""

import bot  # noqa: F401 (importing it makes this package's old module paths work)

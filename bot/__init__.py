"""The application: command line, use cases, storage and roster readers."""

from bot.compat import _finder

_finder.install()

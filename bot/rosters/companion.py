"""Kept for compatibility: mordheim-companion's JSON is read like any other builder's."""

from bot.rosters._json import read, recognises

__all__ = ["read", "recognises"]

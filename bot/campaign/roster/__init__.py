"""Keeping a whole roster here: mustering, trading, and the public line of edits."""

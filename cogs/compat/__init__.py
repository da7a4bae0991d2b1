"""Kept only so that an earlier release's buttons, and programs written against it, still work."""

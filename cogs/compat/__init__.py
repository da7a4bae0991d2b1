"""Kept only so that programs written against an earlier release still work."""

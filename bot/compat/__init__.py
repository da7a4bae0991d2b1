"""Kept only so that programs written against an earlier release still work.

Nothing in the product needs what is here. `moved.py` says where each released module and name
has gone, and `_finder.py` serves them under their old paths.
"""

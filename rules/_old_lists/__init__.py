"""KEPT FOR COMPATIBILITY: the lists as rules versions 1 and 2 knew them.

Duels, records and aftermaths of those versions replay on these tables, so nothing here may change
what it returns. Each module has the names of its namesake in `rules` or `rules.roster`. Today's
lists are in `rules.lists`.
"""

LAST_VERSION = 2

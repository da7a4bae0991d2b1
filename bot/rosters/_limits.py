"""The most that a roster may hold."""

MOST_HEROES = 50
MOST_GROUPS = 30
MOST_IN_A_GROUP = 99
MOST_SHARDS = 999
MOST_XP = 9999
MOST_GOLD = 1_000_000
LONGEST_NAME = 64
LONGEST_LINE = 4000
LONGEST_PROSE = 200_000
"""Characters in a roster of lines or blocks: room for every warrior's longest list."""
LARGEST_TEXT = 2 * 2**20

"""What the `fought` fixture's battle gives if nobody falls, and reading the result."""

# Five heroes and a win throw 1 to 6: 4 shards, which ten warriors sell for 65 gc.
QUIET_SALE = 65


def xp(t, warband="Reavers"):
    return [hero["xp"] for hero in t.heroes(warband).values()]

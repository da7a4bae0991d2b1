"""Duels: the challenge, its terms, the fight, the result and the champion's title."""

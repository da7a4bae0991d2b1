"""The game alone: standard library only, with no I/O, clock or global randomness."""

# Raise this whenever the same terms and dice could give another duel or verdict.
RULES_VERSION = 1

"""The game alone: standard library only, with no I/O, clock or global randomness."""

# Raise this whenever the same terms and dice could give another duel or verdict, and keep the
# old behaviour for the old number: its records must still verify.
RULES_VERSION = 3

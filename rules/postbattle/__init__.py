"""The sequence after a battle, from injuries to the sale of wyrdstone.

Start at `sequence.py`, which runs the steps in order. `band.py` holds what they work on, and
`player.py` is how they ask questions and throw dice. The keys given to questions, pages and throws
are stored with an open aftermath, so they must never change.
"""

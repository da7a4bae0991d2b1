"""The steps of reading a roster that has a block of lines for each warrior.

`pieces` says what each line is, `heads` finds where each warrior begins, and `bot.rosters.blocks`
hands what is in each block to a `Reading`.
"""

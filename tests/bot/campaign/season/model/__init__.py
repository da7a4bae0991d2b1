"""A second set of books, worked out from the events that stand and from what was done by hand.

It reads no journal and no recorded change. From the product it takes:

- every die, and every choice that a player or the judge made;
- the fates of a duel, which `tests/rules` checks;
- who was fielded in a battle, and the ratings, as the report recorded them;
- the roster that an aftermath began with, and which duels were for honour only;
- the price of a bounty or a fine, and the judge's price on a bet;
- the sheet with which a promoted henchman joins the heroes;
- the finds of five or six like exploration dice, which hardly ever fall.
"""

"""Bets on duels, in the pool or at the judge's prices, and wagers between players."""

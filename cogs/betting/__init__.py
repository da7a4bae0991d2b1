"""Bets, wagers and fixtures."""

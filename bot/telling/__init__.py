"""Duels and verdicts put into words and records, for Discord and the command line alike."""

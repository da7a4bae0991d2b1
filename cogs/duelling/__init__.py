"""The commands, buttons and cards of duels."""

"""The commands, buttons and cards of bets and wagers."""

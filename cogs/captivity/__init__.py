"""The commands, buttons and cards of captives and ransoms."""

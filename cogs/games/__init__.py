"""The commands, buttons and cards of battle reports, fixtures and the league."""

"""The judge's prices, wagers, fixtures and the league."""

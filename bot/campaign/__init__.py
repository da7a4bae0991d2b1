"""Use cases in the players' words. Each takes a `Club` and runs as one transaction."""

"""What the players of a random season do, a module for each feature."""

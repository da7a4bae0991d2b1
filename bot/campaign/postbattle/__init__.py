"""After a battle: each warband's aftermath, and its market."""

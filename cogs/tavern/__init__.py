"""/goat and what it leads to, and the Town Cryer."""

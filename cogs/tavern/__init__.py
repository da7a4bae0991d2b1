"""/goat and what it leads to: ledgers, the log, help and the Town Cryer."""

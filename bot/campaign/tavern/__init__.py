"""What a player looks at: his home card, ledgers, histories, the Town Cryer and the awards."""

"""What brings a club back each week: its home card, champion, house rules and Town Cryer."""

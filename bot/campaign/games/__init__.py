"""Games at the table: battle reports and their amendments, fixtures and the league."""

"""All SQL. Every query on a campaign is scoped by it."""

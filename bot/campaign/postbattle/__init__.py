"""After a battle: each warband's aftermath, its market, and amending the report."""

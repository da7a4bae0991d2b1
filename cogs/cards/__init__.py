"""What each card looks like. Nothing here talks to Discord or to the database."""

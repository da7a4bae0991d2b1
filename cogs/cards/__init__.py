"""What all cards and forms are built from. Nothing here talks to Discord or the database."""

"""Rosters kept in files: importing one, importing it again, and what to copy back."""

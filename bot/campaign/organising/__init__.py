"""What an organiser does: settings, decrees, voids and ending a season."""

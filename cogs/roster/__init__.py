"""The roster card, its forms, and mustering."""

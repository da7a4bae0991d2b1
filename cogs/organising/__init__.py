"""The organiser's commands and set-up page."""

"""The preview of an imported roster, and its buttons."""

"""Heroes held by another warband or sold to the pits, and their ransoms."""

"""An outlaw's way back, where the club allows one: a fine, or trial by combat."""

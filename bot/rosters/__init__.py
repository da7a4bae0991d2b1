"""One reader for each roster format; `reading.read_roster` tells them apart."""

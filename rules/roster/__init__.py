"""What a roster sheet holds beyond its heroes: henchmen, hired swords, prices and limits."""

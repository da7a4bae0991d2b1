"""The sequence after a battle, from injuries to the sale of wyrdstone."""

"""What a player can do in a turn, a file to a subject."""

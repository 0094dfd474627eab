"""What a seat can do in its turn, a file to a subject."""

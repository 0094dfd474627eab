"""What a challenge can ask for, and how it lays out its opening."""

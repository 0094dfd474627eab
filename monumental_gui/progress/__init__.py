"""What a player has earned, read from the records: stars, the ladder and the days of the daily game."""

"""The page of the daily game: the chosen day beside a calendar."""

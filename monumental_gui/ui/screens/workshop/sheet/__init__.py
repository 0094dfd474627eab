"""The page on which many cards are entered at once."""

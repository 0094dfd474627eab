"""What Monumental brings to a challenge: its measures, its words for a position, and the rivals' aim."""
